#pragma once
#include <sys/types.h>

typedef struct ANativeWindow ANativeWindow;

typedef struct ARect {
	int32_t left, top, right, bottom;
} ARect;

int32_t ANativeWindow_getWidth(ANativeWindow *window);
int32_t ANativeWindow_getHeight(ANativeWindow *window);
int32_t ANativeWindow_setBuffersGeometry(ANativeWindow *window, int32_t width, int32_t height, int32_t format);
