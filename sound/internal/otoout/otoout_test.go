package otoout

import (
	"bytes"
	"testing"
)

type fakeQueue struct{ buffered, size int }

func (q *fakeQueue) BufferedSize() int       { return q.buffered }
func (q *fakeQueue) SetBufferSize(bytes int) { q.size = bytes }

func TestSourceGivesWholeFramesOfLittleEndianFloats(t *testing.T) {
	s := &New(48000, func(samples []float32) { copy(samples, []float32{1, -0.5}) }).source
	p := make([]byte, frameBytes+3)
	n, err := s.Read(p)
	if want := []byte{0, 0, 0x80, 0x3f, 0, 0, 0, 0xbf}; err != nil || !bytes.Equal(p[:n], want) {
		t.Errorf("read % x, %v; want % x", p[:n], err, want)
	}
}

func TestQueueGrowsOnlyWhenItRunsDry(t *testing.T) {
	s := &New(48000, func([]float32) {}).source
	first := s.queueFrames
	q := &fakeQueue{size: first * frameBytes}
	s.queue = q
	for _, step := range []struct {
		when                  string
		buffered, reads, want int
	}{
		{"as the device starts", 0, startupChunks, first},
		{"while it keeps up", frameBytes, 100, first},
		{"after running dry", 0, 1, first + chunkFrames},
		{"however often it runs dry", 0, 100, maxQueueFrames},
	} {
		q.buffered = step.buffered
		for range step.reads {
			if n, err := s.Read(make([]byte, q.size)); n != chunkFrames*frameBytes || err != nil {
				t.Fatalf("%s: read %d bytes, %v", step.when, n, err)
			}
		}
		if got := q.size / frameBytes; got != step.want {
			t.Errorf("%s: the queue has %d frames, want %d", step.when, got, step.want)
		}
	}
}
