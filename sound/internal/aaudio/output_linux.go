//go:build cgo

package aaudio

import "time"

const (
	chunkFrames = 512
	retryDelay  = 250 * time.Millisecond
)

// Output is the default audio device. Start, Stop and Close must not be called concurrently.
type Output struct {
	path string
	rate int
	fill func([]float32)

	lib        *library
	stream     *stream       // nil until opened and after a failure; pump owns it while it runs
	quit, done chan struct{} // nil unless pump runs
}

// New returns an Output that calls fill for interleaved stereo samples, and plays them
// through the library at path. It touches no device.
func New(path string, rate int, fill func([]float32)) *Output {
	return &Output{path: path, rate: rate, fill: fill}
}

// Start opens the device if need be, and begins to pull samples.
func (o *Output) Start() (err error) {
	if o.lib == nil {
		if o.lib, err = load(o.path); err != nil {
			return err
		}
	}
	if err := o.connect(); err != nil {
		return err
	}
	o.quit, o.done = make(chan struct{}), make(chan struct{})
	go o.pump()
	return nil
}

// Stop halts the device, so that it costs nothing until the next Start.
func (o *Output) Stop() {
	if o.quit == nil {
		return
	}
	close(o.quit)
	<-o.done
	o.quit, o.done = nil, nil
	if o.stream != nil {
		o.stream.stop()
	}
}

// Close stops and releases the device.
func (o *Output) Close() {
	o.Stop()
	o.disconnect()
}

// connect leaves a started stream in o.stream, or none.
func (o *Output) connect() (err error) {
	if o.stream != nil && o.stream.start() == nil {
		return nil
	}
	o.disconnect() // Headphones can be pulled while a stream is stopped, too.
	if o.stream, err = o.lib.open(o.rate); err != nil {
		return err
	}
	if err = o.stream.start(); err != nil {
		o.disconnect()
	}
	return err
}

func (o *Output) disconnect() {
	if o.stream != nil {
		o.stream.close()
		o.stream = nil
	}
}

// pump writes until Stop. A stream dies when its device goes away, as when headphones
// are pulled, and a new one then plays on whichever device took over.
func (o *Output) pump() {
	defer close(o.done)
	chunk := make([]float32, 2*chunkFrames)
	var pending []float32
	for {
		select {
		case <-o.quit:
			return
		default:
		}
		if len(pending) == 0 {
			o.fill(chunk)
			pending = chunk
		}
		written, err := o.stream.write(pending)
		pending = pending[written:]
		if err != nil && !o.reconnect() {
			return
		}
	}
}

// reconnect replaces the stream, and reports false if Stop came first.
func (o *Output) reconnect() bool {
	o.disconnect()
	for {
		// Routing takes a moment to settle, and a device that always fails must not make us spin.
		select {
		case <-o.quit:
			return false
		case <-time.After(retryDelay):
		}
		if o.connect() == nil {
			return true
		}
	}
}
