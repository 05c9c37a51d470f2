package sound

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"chuhe/sound/internal/synth"
)

// speaker is an output that plays only when a test listens to it.
type speaker struct {
	fill func([]float32)
	slow chan struct{} // if not nil, Start waits for it

	mu                       sync.Mutex
	missing, running, closed bool
}

func (s *speaker) set(field *bool, value bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	*field = value
}

func (s *speaker) is(field *bool) bool {
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	return *field
}

func (s *speaker) Start() error {
	if s.slow != nil {
		<-s.slow
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.missing {
		return errors.New("no device")
	}
	s.running = true
	return nil
}

func (s *speaker) Stop()  { s.set(&s.running, false) }
func (s *speaker) Close() { s.set(&s.closed, true) }

func (s *speaker) listen(seconds float64) clip {
	c := make(clip, 2*int(seconds*synth.Rate))
	if s.is(&s.running) {
		s.fill(c)
	}
	return c
}

func withPlayer(t *testing.T, s *speaker, test func(*testing.T, *Player, *speaker)) {
	synctest.Test(t, func(t *testing.T) {
		p := open(func(fill func([]float32)) output {
			s.fill = fill
			return s
		})
		defer p.Close()
		test(t, p, s)
	})
}

func TestDeviceRunsOnlyAroundASound(t *testing.T) {
	withPlayer(t, &speaker{}, func(t *testing.T, p *Player, s *speaker) {
		p.Play(Effect(99))
		p.SetMusic(Music(99))
		if s.is(&s.running) {
			t.Error("the device runs with nothing to play")
		}
		p.Play(Move)
		if s.listen(0.005).peak() < 0.2 {
			t.Error("the move is not heard within 5 ms")
		}
		s.listen(1)
		if !s.is(&s.running) {
			t.Error("the device stopped before the next move could come")
		}
		s.listen(2)
		if s.is(&s.running) {
			t.Error("the device still runs 3 s after the move")
		}
		p.Play(Capture)
		if s.listen(0.005).peak() < 0.2 {
			t.Error("the device did not wake for the next effect")
		}
	})
}

func TestSameTuneGoesOnUndisturbed(t *testing.T) {
	withPlayer(t, &speaker{}, func(t *testing.T, p *Player, s *speaker) {
		p.SetMusic(MenuMusic)
		s.listen(1)
		p.SetMusic(MenuMusic)
		p.SetEnabled(true, true)
		if !slices.Equal(s.listen(0.5), record(tunes[MenuMusic](), 2).between(1, 1.5)) {
			t.Error("choosing the tune again changed it")
		}
	})
}

func TestTunesCrossFade(t *testing.T) {
	withPlayer(t, &speaker{}, func(t *testing.T, p *Player, s *speaker) {
		p.SetMusic(MenuMusic)
		before := s.listen(1).between(0.9, 1)
		p.SetMusic(GameMusic)
		if after := s.listen(2).between(0, 0.1); after.rms() < before.rms()/2 {
			t.Errorf("the old tune fell from %g to %g at once", before.rms(), after.rms())
		}
		if !slices.Equal(s.listen(0.5), record(tunes[GameMusic](), 3).between(2, 2.5)) {
			t.Error("after 2 s the new tune is not alone")
		}
		p.SetMusic(NoMusic)
		s.listen(4)
		if s.is(&s.running) {
			t.Error("the device still runs 4 s after the music was ended")
		}
	})
}

func TestSwitchesActAtOnceAndApart(t *testing.T) {
	withPlayer(t, &speaker{}, func(t *testing.T, p *Player, s *speaker) {
		p.SetMusic(MenuMusic)
		p.Play(Win)
		before := s.listen(0.8).between(0.75, 0.8)
		p.SetEnabled(false, false)
		p.Play(Move)
		after := s.listen(0.2)
		if after.between(0.015, 0.2).peak() != 0 {
			t.Error("there is sound 15 ms after it was turned off")
		}
		if slices.Concat(before, after).roughness() > 1.5*before.roughness() {
			t.Error("turning the sound off clicks")
		}

		p.SetEnabled(false, true)
		p.SetMusic(GameMusic)
		p.Play(Move)
		if c := s.listen(1); c.peak() < 0.3 || c.between(0.5, 1).peak() != 0 {
			t.Error("with effects alone, want the move and then silence")
		}

		p.SetEnabled(true, false)
		p.Play(Move)
		if !slices.Equal(s.listen(1).between(0.3, 1), record(tunes[GameMusic](), 1).between(0.3, 1)) {
			t.Error("with music alone, want the tune chosen while it was off")
		}
	})
}

func TestMusicYieldsAndEffectsDoNot(t *testing.T) {
	withPlayer(t, &speaker{}, func(t *testing.T, p *Player, s *speaker) {
		p.SetMusic(MenuMusic)
		s.listen(1)
		p.SetYielding(true)
		p.SetMusic(GameMusic)
		s.listen(5)
		if peak := s.listen(2).peak(); peak > 0.001 {
			t.Errorf("the music peaks at %g during a call", peak)
		}
		p.Play(Move)
		if s.listen(1).peak() < 0.2 {
			t.Error("the move is not heard")
		}
		s.listen(2)
		p.SetYielding(false)
		if s.listen(5).peak() < 0.02 {
			t.Error("the music did not come back")
		}
	})
}

func TestSilentInTheBackground(t *testing.T) {
	withPlayer(t, &speaker{}, func(t *testing.T, p *Player, s *speaker) {
		p.SetMusic(MenuMusic)
		s.listen(1)
		p.Play(Win)
		p.Suspend()
		p.Play(Loss)
		if s.is(&s.running) {
			t.Error("the device runs in the background")
		}
		p.Resume()
		if !slices.Equal(s.listen(1).between(0.5, 1), record(tunes[MenuMusic](), 2).between(1.5, 2)) {
			t.Error("after Resume, want the tune from where it was, and no stale effect")
		}
	})
}

func TestManyEffectsAtOnceDoNotClip(t *testing.T) {
	withPlayer(t, &speaker{}, func(t *testing.T, p *Player, s *speaker) {
		for range 1000 {
			p.Play(Capture)
		}
		if peak := s.listen(0.3).peak(); peak < 0.8 || peak >= 1 {
			t.Errorf("peak %g, want just under 1", peak)
		}
	})
}

func TestMissingDeviceIsTriedAgainWithoutStaleEffects(t *testing.T) {
	withPlayer(t, &speaker{missing: true}, func(t *testing.T, p *Player, s *speaker) {
		p.Play(Win)
		synctest.Wait()
		s.set(&s.missing, false)
		p.Play(Stone)
		if !slices.Equal(s.listen(0.05), record(effects[Stone](), 1).between(0, 0.05)) {
			t.Error("want the new effect alone")
		}
	})
}

// If a call waited for the device, synctest would report a deadlock.
func TestNoCallWaitsForASlowDevice(t *testing.T) {
	withPlayer(t, &speaker{}, func(t *testing.T, p *Player, s *speaker) {
		s.slow = make(chan struct{})
		p.SetMusic(MenuMusic)
		synctest.Wait()
		p.Play(Move)
		p.Suspend()
		p.Resume()
		p.Close()
		close(s.slow)
		p.Play(Move)
		if s.is(&s.running) || !s.is(&s.closed) {
			t.Error("Close did not stop and release the device")
		}
	})
}
