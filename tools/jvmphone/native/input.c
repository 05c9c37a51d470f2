// The input queue, which holds one event at a time, and its looper.
#include <android/input.h>
#include <android/keycodes.h>
#include <pthread.h>
#include <stdbool.h>

#include "device.h"

enum { PREDISPATCHED = 2 };

static struct AInputEvent {
	int type, action;
	float x, y;
	bool before_keyboard;
} event;

static enum { FINISHED, WAITING, TAKEN } state;
static int outcome;
static bool woken;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;

static void unlock(void) {
	pthread_cond_broadcast(&changed);
	pthread_mutex_unlock(&lock);
}

NATIVE(jint, input, jint type, jint action, jfloat x, jfloat y, jboolean before_keyboard) {
	pthread_mutex_lock(&lock);
	event = (AInputEvent){type, action, x, y, before_keyboard};
	state = WAITING;
	pthread_cond_broadcast(&changed);
	while (state != FINISHED) pthread_cond_wait(&changed, &lock);
	unlock();
	return outcome;
}

ALooper *ALooper_prepare(int options) { return (ALooper *)&lock; }

void ALooper_wake(ALooper *looper) {
	pthread_mutex_lock(&lock);
	woken = true;
	unlock();
}

int ALooper_pollOnce(int timeout, int *descriptor, int *events, void **data) {
	pthread_mutex_lock(&lock);
	while (!woken && state != WAITING) pthread_cond_wait(&changed, &lock);
	int result = woken ? ALOOPER_POLL_WAKE : 0;
	woken = false;
	unlock();
	return result;
}

void AInputQueue_attachLooper(AInputQueue *queue, ALooper *looper, int id, ALooper_callbackFunc callback, void *data) {}
void AInputQueue_detachLooper(AInputQueue *queue) {}

int32_t AInputQueue_getEvent(AInputQueue *queue, AInputEvent **next) {
	pthread_mutex_lock(&lock);
	bool found = state == WAITING;
	if (found) state = TAKEN;
	unlock();
	*next = &event;
	return found ? 0 : -1;
}

void AInputQueue_finishEvent(AInputQueue *queue, AInputEvent *finished, int handled) {
	pthread_mutex_lock(&lock);
	state = FINISHED;
	outcome = handled;
	unlock();
}

int32_t AInputQueue_preDispatchEvent(AInputQueue *queue, AInputEvent *offered) {
	if (!offered->before_keyboard) return 0;
	AInputQueue_finishEvent(queue, offered, PREDISPATCHED);
	return 1;
}

int32_t AInputEvent_getType(const AInputEvent *e) { return e->type; }
int32_t AInputEvent_getDeviceId(const AInputEvent *e) { return -1; }
int32_t AKeyEvent_getAction(const AInputEvent *e) { return e->action; }
int32_t AKeyEvent_getKeyCode(const AInputEvent *e) { return AKEYCODE_BACK; }
int32_t AKeyEvent_getMetaState(const AInputEvent *e) { return 0; }
int32_t AMotionEvent_getAction(const AInputEvent *e) { return e->action; }
size_t AMotionEvent_getPointerCount(const AInputEvent *e) { return 1; }
int32_t AMotionEvent_getPointerId(const AInputEvent *e, size_t pointer) { return 0; }
float AMotionEvent_getX(const AInputEvent *e, size_t pointer) { return e->x; }
float AMotionEvent_getY(const AInputEvent *e, size_t pointer) { return e->y; }
