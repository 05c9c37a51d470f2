//go:build cgo

package aaudio

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// opened is what the stand-in logs for a started stream of stereo floats at 48 kHz in low-latency mode.
const opened = "open(2,2,48000,12,2048) delete start "

// standIn is an Output that plays 0, 1, 2, ... through the library of testdata/standin.c.
type standIn struct {
	*Output
	t   *testing.T
	dir string
}

func newStandIn(t *testing.T, flags ...string) standIn {
	t.Parallel()
	dir := t.TempDir()
	path := filepath.Join(dir, "libaaudio.so")
	flags = append(flags, "-shared", "-fPIC", fmt.Sprintf("-DDIR=%q", dir), "-o", path, "testdata/standin.c")
	if out, err := exec.Command("cc", flags...).CombinedOutput(); err != nil {
		t.Fatalf("compiling the stand-in: %v\n%s", err, out)
	}
	var next float32
	output := New(path, 48000, func(samples []float32) {
		for i := range samples {
			samples[i] = next
			next++
		}
	})
	t.Cleanup(output.Close)
	return standIn{output, t, dir}
}

func (s standIn) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(s.dir, name)) // It is absent until the first event.
	return string(data)
}

func (s standIn) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s standIn) create(name string) { s.must(os.WriteFile(filepath.Join(s.dir, name), nil, 0o644)) }

func (s standIn) await(what string, done func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("no %s; events: %s", what, s.read("events"))
		}
	}
}

func (s standIn) awaitSound() {
	s.t.Helper()
	from := len(s.read("samples"))
	s.await("sound", func() bool { return len(s.read("samples")) > from+3*8*chunkFrames })
}

func (s standIn) awaitEvent(event string) {
	s.t.Helper()
	s.await(event, func() bool { return strings.Contains(s.read("events"), event) })
}

func (s standIn) wantEvents(want string) {
	s.t.Helper()
	if got := s.read("events"); got != want {
		s.t.Errorf("events: %s\nwant:   %s", got, want)
	}
}

func TestEverySampleArrivesInOrderAcrossADisconnection(t *testing.T) {
	s := newStandIn(t)
	s.must(s.Start())
	s.awaitSound()
	s.create("unplug")
	s.awaitEvent("close")
	s.awaitSound()
	s.Close()

	s.wantEvents(opened + "close " + opened + "stop close ")
	played := []byte(s.read("samples"))
	for i := range len(played) / 4 {
		if got := math.Float32frombits(binary.NativeEndian.Uint32(played[4*i:])); got != float32(i) {
			t.Fatalf("sample %d is %g", i, got)
		}
	}
}

func TestStoppedStreamIsReusedUnlessItWasDisconnected(t *testing.T) {
	s := newStandIn(t)
	s.must(s.Start())
	s.Stop()
	s.must(s.Start())
	s.awaitSound()
	s.Stop()
	s.create("unplug")
	s.must(s.Start())
	s.awaitSound()
	s.wantEvents(opened + "stop start stop close " + opened)
}

func TestSoundReturnsWithTheDevice(t *testing.T) {
	s := newStandIn(t)
	s.must(s.Start())
	s.create("absent")
	s.create("unplug")
	s.awaitEvent("refuse")
	s.must(os.Remove(filepath.Join(s.dir, "absent")))
	s.awaitSound()
}

func TestStopEndsTheSearchForADevice(t *testing.T) {
	s := newStandIn(t)
	s.must(s.Start())
	s.create("absent")
	s.create("unplug")
	s.awaitEvent("refuse")
	s.Stop()
	if err := s.Start(); err == nil || !strings.Contains(err.Error(), "-889") {
		t.Errorf("Start without a device gave %v, want AAudio's error", err)
	}
}

func TestUnusableLibraryIsNamed(t *testing.T) {
	s := newStandIn(t, "-DAAudioStream_write=renamed")
	if err := s.Start(); err == nil || !strings.Contains(err.Error(), "lacks AAudioStream_write") {
		t.Errorf("got %v, want the missing function", err)
	}
	if err := New("libnone.so", 48000, nil).Start(); err == nil || !strings.Contains(err.Error(), "cannot load libnone.so") {
		t.Errorf("got %v, want the missing library", err)
	}
}
