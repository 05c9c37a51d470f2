// A stand-in for libaaudio.so. It appends what happens to DIR/events and what it plays to DIR/samples.
// Creating DIR/unplug disconnects the stream once, and while DIR/absent exists none can be opened.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { DISCONNECTED = -899, INVALID_STATE = -895, UNAVAILABLE = -889 };

typedef struct { int32_t format, channels, rate, mode, capacity; } Builder;
typedef struct { int started, disconnected; } Stream;

#define EVENT(...) do { FILE *f = fopen(DIR "/events", "a"); fprintf(f, __VA_ARGS__); fclose(f); } while (0)

static int disconnected(Stream *s) {
	if (unlink(DIR "/unplug") == 0) s->disconnected = 1;
	return s->disconnected;
}

int32_t AAudio_createStreamBuilder(Builder **b) {
	*b = calloc(1, sizeof **b);
	return 0;
}

void AAudioStreamBuilder_setFormat(Builder *b, int32_t v) { b->format = v; }
void AAudioStreamBuilder_setChannelCount(Builder *b, int32_t v) { b->channels = v; }
void AAudioStreamBuilder_setSampleRate(Builder *b, int32_t v) { b->rate = v; }
void AAudioStreamBuilder_setPerformanceMode(Builder *b, int32_t v) { b->mode = v; }
void AAudioStreamBuilder_setBufferCapacityInFrames(Builder *b, int32_t v) { b->capacity = v; }

int32_t AAudioStreamBuilder_openStream(Builder *b, Stream **s) {
	if (access(DIR "/absent", F_OK) == 0) {
		EVENT("refuse ");
		return UNAVAILABLE;
	}
	*s = calloc(1, sizeof **s);
	EVENT("open(%d,%d,%d,%d,%d) ", b->format, b->channels, b->rate, b->mode, b->capacity);
	return 0;
}

int32_t AAudioStreamBuilder_delete(Builder *b) {
	free(b);
	EVENT("delete ");
	return 0;
}

int32_t AAudioStream_setBufferSizeInFrames(Stream *s, int32_t frames) { return frames; }

int32_t AAudioStream_requestStart(Stream *s) {
	if (disconnected(s)) return DISCONNECTED;
	s->started = 1;
	EVENT("start ");
	return 0;
}

int32_t AAudioStream_requestStop(Stream *s) {
	s->started = 0;
	EVENT("stop ");
	return 0;
}

int32_t AAudioStream_close(Stream *s) {
	free(s);
	EVENT("close ");
	return 0;
}

// Like a device whose buffer is nearly full, it makes the caller wait and takes only part.
int32_t AAudioStream_write(Stream *s, const float *samples, int32_t frames, int64_t timeout) {
	if (disconnected(s)) return DISCONNECTED;
	if (!s->started || timeout <= 0) return INVALID_STATE;
	if (frames > 200) frames = 200;
	usleep(1000);
	FILE *f = fopen(DIR "/samples", "a");
	fwrite(samples, 2 * sizeof *samples, frames, f);
	fclose(f);
	return frames;
}
