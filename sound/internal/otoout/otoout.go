// Package otoout plays a stream of stereo samples through oto.
package otoout

import (
	"encoding/binary"
	"math"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	frameBytes = 2 * 4
	// The queue between the mixer and the device is all latency, so it starts short and grows
	// by one chunk whenever it runs dry: some phones take far more at once than others.
	chunkFrames    = 512
	maxQueueFrames = 16 * chunkFrames
	// A device fills its own buffer in a burst as it starts, which says nothing about the queue.
	startupChunks = 16
)

// shared is the one context that oto allows a process.
var shared struct {
	once    sync.Once
	context *oto.Context
	err     error
}

func sharedContext(rate int) (*oto.Context, error) {
	shared.once.Do(func() {
		var ready chan struct{}
		shared.context, ready, shared.err = oto.NewContext(&oto.NewContextOptions{
			SampleRate:   rate,
			ChannelCount: 2,
			Format:       oto.FormatFloat32LE,
			BufferSize:   deviceBuffer(),
		})
		if shared.err == nil {
			<-ready
			shared.err = shared.context.Err()
		}
	})
	return shared.context, shared.err
}

func deviceBuffer() time.Duration {
	switch runtime.GOOS {
	case "darwin", "ios":
		// oto cuts this in four there, and iOS takes about 23 ms at a time.
		return 80 * time.Millisecond
	case "linux":
		// Each wait inside ALSA sets Go's monitor thread polling, which costs more than the music does.
		return 64 * time.Millisecond
	default:
		return 32 * time.Millisecond
	}
}

// Output is the default audio device. Start, Stop and Close must not be called concurrently.
type Output struct {
	rate    int
	context *oto.Context
	player  *oto.Player
	source  source
}

// New returns an Output that calls fill for interleaved stereo samples. It touches no device.
func New(rate int, fill func([]float32)) *Output {
	// A device takes half of its buffer at a time.
	queueFrames := int(deviceBuffer().Seconds()*float64(rate)/2) + chunkFrames
	return &Output{rate: rate, source: source{fill: fill, queueFrames: queueFrames}}
}

// Start opens the device if need be, and begins to pull samples.
func (o *Output) Start() error {
	context, err := sharedContext(o.rate)
	if err != nil {
		return err
	}
	o.source.chunks.Store(0)
	if o.player == nil {
		o.context, o.player = context, context.NewPlayer(&o.source)
		o.source.queue = o.player
		o.player.SetBufferSize(o.source.queueFrames * frameBytes)
	}
	o.player.Play()
	return context.Resume()
}

// Stop halts the device, so that it costs nothing until the next Start.
func (o *Output) Stop() {
	if o.player != nil {
		o.player.Pause()
		_ = o.context.Suspend() // It fails only if the device has, which is silent too.
	}
}

// Close stops the device. oto cannot release it.
func (o *Output) Close() { o.Stop() }

// queue is the buffer of an oto.Player.
type queue interface {
	BufferedSize() int
	SetBufferSize(bytes int)
}

// source is the endless reader that oto plays.
type source struct {
	fill   func([]float32)
	queue  queue
	chunks atomic.Int64 // read since the device last started

	mu          sync.Mutex // oto may read from two goroutines
	queueFrames int
	samples     [2 * chunkFrames]float32
}

func (s *source) Read(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.chunks.Add(1) > startupChunks && s.queue.BufferedSize() == 0 {
		s.queueFrames = min(s.queueFrames+chunkFrames, maxQueueFrames)
		s.queue.SetBufferSize(s.queueFrames * frameBytes)
	}
	samples := s.samples[:2*min(len(p)/frameBytes, chunkFrames)]
	s.fill(samples)
	for i, sample := range samples {
		binary.LittleEndian.PutUint32(p[4*i:], math.Float32bits(sample))
	}
	return 4 * len(samples), nil
}
