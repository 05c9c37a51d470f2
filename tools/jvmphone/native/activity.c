// The life of a native activity, its configuration and the log, as libandroid and liblog have them.
#include <android/configuration.h>
#include <android/native_activity.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>

#include "device.h"

ANativeActivity *activity;
static int density, log_descriptor;

// Fyne leads descriptors 1 and 2 into the log, so the log needs one of its own.
__attribute__((constructor)) static void open_log(void) { log_descriptor = dup(1); }

int __android_log_write(int priority, const char *tag, const char *text) { return dprintf(log_descriptor, "%s: %s\n", tag, text); }

int __android_log_vprint(int priority, const char *tag, const char *format, va_list args) {
	char text[1024];
	vsnprintf(text, sizeof text, format, args);
	return __android_log_write(priority, tag, text);
}

int __android_log_print(int priority, const char *tag, const char *format, ...) {
	va_list args;
	va_start(args, format);
	int written = __android_log_vprint(priority, tag, format, args);
	va_end(args);
	return written;
}

AConfiguration *AConfiguration_new(void) { return NULL; }
void AConfiguration_delete(AConfiguration *configuration) {}
void AConfiguration_fromAssetManager(AConfiguration *configuration, AAssetManager *assets) {}
int32_t AConfiguration_getOrientation(AConfiguration *configuration) { return ACONFIGURATION_ORIENTATION_ANY; }
int32_t AConfiguration_getDensity(AConfiguration *configuration) { return density; }

// Nothing looks inside the queue.
#define QUEUE ((AInputQueue *)&density)

NATIVE(void, create, jobject object, jstring library, jint dpi) {
	const char *path = (*env)->GetStringUTFChars(env, library, NULL);
	ANativeActivity_createFunc *create = dlsym(dlopen(path, RTLD_LAZY), "ANativeActivity_onCreate");
	(*env)->ReleaseStringUTFChars(env, library, path);
	density = dpi;
	activity = calloc(1, sizeof *activity);
	activity->callbacks = calloc(1, sizeof *activity->callbacks);
	activity->env = env;
	activity->clazz = (*env)->NewGlobalRef(env, object);
	(*env)->GetJavaVM(env, &activity->vm);
	create(activity, NULL, 0);
	activity->callbacks->onInputQueueCreated(activity, QUEUE);
}

NATIVE(void, resume) { activity->callbacks->onResume(activity); }
NATIVE(void, configure) { activity->callbacks->onConfigurationChanged(activity); }

NATIVE(void, destroy) {
	activity->callbacks->onInputQueueDestroyed(activity, QUEUE);
	activity->callbacks->onDestroy(activity);
}
