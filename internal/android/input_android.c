#include <android/input.h>
#include <dlfcn.h>
#include <stddef.h>

#include "_cgo_export.h"

// Fyne takes every motion but a press and a release for a moving finger. So a cancelled touch would never end, and
// the hovering by which TalkBack explores the screen would drag whatever scrolls.
//
// Fyne offers each event to this function of libandroid first. Its call binds to the definition here, which
// hands those motions back to Android's views, and leaves every other event to the real function.
__attribute__((visibility("hidden"))) int32_t AInputQueue_preDispatchEvent(AInputQueue *queue, AInputEvent *event) {
	static int32_t (*real)(AInputQueue *, AInputEvent *);
	if (AInputEvent_getType(event) != AINPUT_EVENT_TYPE_MOTION) {
		if (real == NULL) real = dlsym(dlopen("libandroid.so", RTLD_LAZY), "AInputQueue_preDispatchEvent");
		return real == NULL ? 0 : real(queue, event);
	}
	switch (AMotionEvent_getAction(event) & AMOTION_EVENT_ACTION_MASK) {
	case AMOTION_EVENT_ACTION_DOWN:
	case AMOTION_EVENT_ACTION_POINTER_DOWN:
	case AMOTION_EVENT_ACTION_MOVE:
	case AMOTION_EVENT_ACTION_POINTER_UP:
	case AMOTION_EVENT_ACTION_UP:
		return 0;
	case AMOTION_EVENT_ACTION_CANCEL:
		touchCancelled();
	}
	AInputQueue_finishEvent(queue, event, 0);
	return 1;
}
