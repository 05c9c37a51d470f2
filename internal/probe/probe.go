// Package probe is what a tool may ask an app that was built with the tag probe. Each Question
// on the app's standard input gets one Answer on its standard output, both in JSON.
package probe

import "time"

// Target is something on the screen. The zero Target is nothing.
type Target struct {
	// Button and Label are keys of res/text, or else the very words. A button must be enabled.
	Button, Label string
	// Point is a point of a xiangqi board that takes touches, such as "h2".
	Point string
}

// Question asks where a target is, scrolling to it if need be. What lies under a sheet is not found,
// and neither is what has appeared too recently to take a finger.
type Question struct {
	Target
	// Touch has the app tap the target itself, which is much quicker than a finger.
	Touch bool
	// Collect has the app repaint, collect garbage and report its Heap.
	Collect bool
}

// Answer describes the target and the app.
type Answer struct {
	Found bool
	X, Y  int // the target's centre, in pixels

	// Work is the processor time that the UI goroutine has spent so far on the probe's
	// touches and on functions posted to it, and Posts is the number of those functions.
	Work  time.Duration
	Posts int

	Heap       uint64 // bytes
	Goroutines int
}
