// The window's surface, which is a buffer of Mesa's with no display. The egl functions here hide libEGL's.
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES2/gl2.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>

#include "device.h"

enum {
	SIDE = 1024,                // of the buffer, which holds the window either way up
	FRAME_MICROSECONDS = 40000, // few frames, since software draws them
};

static struct ANativeWindow {
	int width, height;
} *window;

static unsigned char frame[SIDE][SIDE][4]; // from the bottom row up

int32_t ANativeWindow_getWidth(ANativeWindow *w) { return w->width; }
int32_t ANativeWindow_getHeight(ANativeWindow *w) { return w->height; }
int32_t ANativeWindow_setBuffersGeometry(ANativeWindow *w, int32_t width, int32_t height, int32_t format) { return 0; }

EGLDisplay eglGetDisplay(EGLNativeDisplayType type) { return eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL); }

EGLBoolean eglChooseConfig(EGLDisplay display, const EGLint *wanted, EGLConfig *configs, EGLint size, EGLint *count) {
	const EGLint buffer[] = {EGL_RENDERABLE_TYPE, EGL_OPENGL_ES2_BIT, EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RED_SIZE, 8, EGL_ALPHA_SIZE, 8, EGL_NONE};
	return ((PFNEGLCHOOSECONFIGPROC)dlsym(RTLD_NEXT, "eglChooseConfig"))(display, buffer, configs, size, count);
}

EGLSurface eglCreateWindowSurface(EGLDisplay display, EGLConfig config, EGLNativeWindowType native, const EGLint *attributes) {
	return eglCreatePbufferSurface(display, config, (EGLint[]){EGL_WIDTH, SIDE, EGL_HEIGHT, SIDE, EGL_NONE});
}

EGLBoolean eglSwapBuffers(EGLDisplay display, EGLSurface surface) {
	glReadPixels(0, 0, SIDE, window->height, GL_RGBA, GL_UNSIGNED_BYTE, frame);
	usleep(FRAME_MICROSECONDS);
	return EGL_TRUE;
}

NATIVE(void, showSurface, jint width, jint height) {
	ANativeWindow *next = malloc(sizeof *next); // never freed, so that no two have one address
	*next = (ANativeWindow){width, height};
	window = next;
	activity->callbacks->onNativeWindowCreated(activity, window);
}

NATIVE(void, resizeSurface, jint width, jint height) {
	*window = (ANativeWindow){width, height};
	activity->callbacks->onNativeWindowRedrawNeeded(activity, window);
}

NATIVE(void, hideSurface) { activity->callbacks->onNativeWindowDestroyed(activity, window); }

NATIVE(jint, pixel, jint x, jint y) {
	const unsigned char *pixel = frame[window->height - 1 - y][x];
	return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}
