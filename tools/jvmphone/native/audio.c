// AAudio with one stream of stereo floats at 48 kHz, of which only the loudest sample is kept.
#include <stdbool.h>
#include <unistd.h>

#include "device.h"

enum { ERROR_DISCONNECTED = -899 };

static _Atomic bool playing, disconnected;
static _Atomic float peak;

NATIVE(jboolean, isPlaying) { return playing; }
NATIVE(void, unplugHeadphones) { disconnected = true; }

NATIVE(jfloat, listen) {
	float loudest = peak;
	peak = 0;
	return loudest;
}

int32_t AAudio_createStreamBuilder(void **builder) { return 0; }
int32_t AAudioStreamBuilder_delete(void *builder) { return 0; }
void AAudioStreamBuilder_setFormat(void *builder, int32_t format) {}
void AAudioStreamBuilder_setChannelCount(void *builder, int32_t count) {}
void AAudioStreamBuilder_setSampleRate(void *builder, int32_t rate) {}
void AAudioStreamBuilder_setPerformanceMode(void *builder, int32_t mode) {}
void AAudioStreamBuilder_setBufferCapacityInFrames(void *builder, int32_t frames) {}
int32_t AAudioStream_setBufferSizeInFrames(void *stream, int32_t frames) { return frames; }

int32_t AAudioStreamBuilder_openStream(void *builder, void **stream) {
	disconnected = false;
	return 0;
}

int32_t AAudioStream_requestStart(void *stream) {
	playing = !disconnected;
	return disconnected ? ERROR_DISCONNECTED : 0;
}

int32_t AAudioStream_requestStop(void *stream) {
	playing = false;
	return 0;
}

int32_t AAudioStream_close(void *stream) { return AAudioStream_requestStop(stream); }

int32_t AAudioStream_write(void *stream, const float *samples, int32_t frames, int64_t timeout) {
	if (disconnected) return ERROR_DISCONNECTED;
	for (int i = 0; i < 2 * frames; i++) {
		if (samples[i] > peak) peak = samples[i];
	}
	usleep(frames * 1000 / 48);
	return frames;
}
