package phone

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// The app plays stereo floats at 48 kHz, and the speaker takes them at that pace, in the periods that it asks for.
	period      = 32 * time.Millisecond
	periodBytes = 1536 * 2 * 4
)

// speaker is an ALSA device that is really a pipe.
type speaker struct {
	config string // for ALSA_CONFIG_PATH
	pipe   *os.File

	mu   sync.Mutex
	peak float64
}

func newSpeaker(dir string) (*speaker, error) {
	s, path := &speaker{config: filepath.Join(dir, "alsa.conf")}, filepath.Join(dir, "speaker")
	config := fmt.Sprintf("pcm.default { type file; slave.pcm { type null }; format raw; file %q }\n", path)
	err := os.WriteFile(s.config, []byte(config), 0o644)
	if err == nil {
		err = unix.Mkfifo(path, 0o600)
	}
	if err == nil {
		// Being a writer too keeps the pipe open from one app to the next.
		s.pipe, err = os.OpenFile(path, os.O_RDWR, 0)
	}
	if err != nil {
		return nil, fmt.Errorf("making the speaker: %w", err)
	}
	go s.play()
	return s, nil
}

func (s *speaker) close() { s.pipe.Close() }

func (s *speaker) play() {
	samples, ticker := make([]byte, periodBytes), time.NewTicker(period)
	defer ticker.Stop()
	for range ticker.C {
		if _, err := io.ReadFull(s.pipe, samples); err != nil {
			return
		}
		s.mu.Lock()
		for i := 0; i < len(samples); i += 4 {
			s.peak = max(s.peak, math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(samples[i:])))))
		}
		s.mu.Unlock()
	}
}

// Listen returns the highest level played since the last call, from 0 to 1.
func (s *speaker) Listen() (peak float64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	peak, s.peak = s.peak, 0
	return peak
}
