package aaudio

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>

// Go cannot call a C function pointer, so each signature has a trampoline.
static int32_t create(void *f, void **made) { return ((int32_t (*)(void **))f)(made); }
static int32_t derive(void *f, void *from, void **made) { return ((int32_t (*)(void *, void **))f)(from, made); }
static int32_t request(void *f, void *object) { return ((int32_t (*)(void *))f)(object); }
static void configure(void *f, void *object, int32_t value) { ((void (*)(void *, int32_t))f)(object, value); }
static int32_t resize(void *f, void *object, int32_t value) { return ((int32_t (*)(void *, int32_t))f)(object, value); }
static int32_t send_frames(void *f, void *stream, const float *samples, int32_t frames, int64_t timeout) {
	return ((int32_t (*)(void *, const void *, int32_t, int64_t))f)(stream, samples, frames, timeout);
}
*/
import "C"

import (
	"fmt"
	"time"
	"unsafe"
)

const (
	formatFloat    = 2
	modeLowLatency = 12
	// bufferFrames lets the writing goroutine be about 40 ms late. AAudio clamps it to what the device allows.
	bufferFrames = 2048
	writeTimeout = 100 * time.Millisecond
)

// library holds AAudio's entry points.
type library struct {
	createBuilder, deleteBuilder, openStream     unsafe.Pointer
	setFormat, setChannels, setRate, setMode     unsafe.Pointer
	setCapacity                                  unsafe.Pointer
	setBufferSize, start, stop, write, closeDown unsafe.Pointer
}

func load(path string) (*library, error) {
	cPath := C.CString(path)
	defer C.free(unsafe.Pointer(cPath))
	handle := C.dlopen(cPath, C.RTLD_LAZY)
	if handle == nil {
		return nil, fmt.Errorf("aaudio: cannot load %s", path)
	}
	var lib library
	for name, entry := range map[string]*unsafe.Pointer{
		"AAudio_createStreamBuilder":                    &lib.createBuilder,
		"AAudioStreamBuilder_delete":                    &lib.deleteBuilder,
		"AAudioStreamBuilder_openStream":                &lib.openStream,
		"AAudioStreamBuilder_setFormat":                 &lib.setFormat,
		"AAudioStreamBuilder_setChannelCount":           &lib.setChannels,
		"AAudioStreamBuilder_setSampleRate":             &lib.setRate,
		"AAudioStreamBuilder_setPerformanceMode":        &lib.setMode,
		"AAudioStreamBuilder_setBufferCapacityInFrames": &lib.setCapacity,
		"AAudioStream_setBufferSizeInFrames":            &lib.setBufferSize,
		"AAudioStream_requestStart":                     &lib.start,
		"AAudioStream_requestStop":                      &lib.stop,
		"AAudioStream_write":                            &lib.write,
		"AAudioStream_close":                            &lib.closeDown,
	} {
		cName := C.CString(name)
		*entry = C.dlsym(handle, cName)
		C.free(unsafe.Pointer(cName))
		if *entry == nil {
			C.dlclose(handle)
			return nil, fmt.Errorf("aaudio: %s lacks %s", path, name)
		}
	}
	return &lib, nil
}

// stream is an open AAudio stream of stereo floats.
type stream struct {
	lib    *library
	handle unsafe.Pointer
}

func (lib *library) open(rate int) (*stream, error) {
	var builder, handle unsafe.Pointer
	if err := check("create a builder", C.create(lib.createBuilder, &builder)); err != nil {
		return nil, err
	}
	defer C.request(lib.deleteBuilder, builder)
	C.configure(lib.setFormat, builder, formatFloat)
	C.configure(lib.setChannels, builder, 2)
	C.configure(lib.setRate, builder, C.int32_t(rate))
	C.configure(lib.setMode, builder, modeLowLatency)
	C.configure(lib.setCapacity, builder, bufferFrames)
	if err := check("open a stream", C.derive(lib.openStream, builder, &handle)); err != nil {
		return nil, err
	}
	C.resize(lib.setBufferSize, handle, bufferFrames)
	return &stream{lib, handle}, nil
}

func (s *stream) start() error { return check("start", C.request(s.lib.start, s.handle)) }
func (s *stream) stop()        { C.request(s.lib.stop, s.handle) }
func (s *stream) close()       { C.request(s.lib.closeDown, s.handle) }

// write returns how many of the samples the device took before writeTimeout.
func (s *stream) write(samples []float32) (int, error) {
	frames := C.send_frames(s.lib.write, s.handle, (*C.float)(&samples[0]), C.int32_t(len(samples)/2), C.int64_t(writeTimeout))
	return 2 * max(int(frames), 0), check("write", frames)
}

func check(action string, result C.int32_t) error {
	if result < 0 {
		return fmt.Errorf("aaudio: cannot %s: error %d", action, int(result))
	}
	return nil
}
