package sound

import (
	"sync"

	"chuhe/sound/internal/mixer"
)

// output is an audio device that pulls samples from the mixer between Start and Stop.
// Its methods may block, and are called from one goroutine.
type output interface {
	Start() error
	Stop()
	Close()
}

// Player plays effects over music. Its methods are safe for concurrent use and never wait
// for the audio device, which runs only while there is something to hear.
type Player struct {
	mixer   *mixer.Mixer
	changed chan struct{} // asks drive to look at the state again

	mu                 sync.Mutex
	music, sounding    Music // the tune asked for, and the one that the mixer has
	musicOn, effectsOn bool
	yielding           bool
	suspended, closed  bool
}

// Open returns a Player with music and effects enabled and no tune chosen. It returns at once.
// Without an audio device the Player works as usual and stays silent.
// A process should have one Player open at a time.
func Open() *Player {
	return open(newOutput)
}

func open(connect func(fill func([]float32)) output) *Player {
	p := &Player{changed: make(chan struct{}, 1), musicOn: true, effectsOn: true}
	p.mixer = mixer.New(p.wake)
	go p.drive(connect(p.mixer.Fill))
	return p
}

// Play starts an effect, unless effects are disabled or the Player is suspended.
func (p *Player) Play(effect Effect) {
	p.update(func() {
		if compose, known := effects[effect]; known && p.effectsOn && p.audible() {
			p.mixer.Play(compose())
		}
	})
}

// SetMusic cross-fades to a tune. Choosing the current tune again changes nothing.
func (p *Player) SetMusic(music Music) {
	p.update(func() {
		p.music = music
		p.syncMusic()
	})
}

// SetEnabled turns music and effects on or off, with immediate effect on what is sounding.
func (p *Player) SetEnabled(music, effects bool) {
	p.update(func() {
		p.musicOn, p.effectsOn = music, effects
		if !music {
			p.mixer.CutMusic()
		}
		if !effects {
			p.mixer.CutEffects()
		}
		p.syncMusic()
	})
}

// SetYielding fades the music out while a call or another app's sound has the speaker, and in again afterwards. Effects go on.
func (p *Player) SetYielding(yielding bool) {
	p.update(func() {
		p.yielding = yielding
		p.syncMusic()
	})
}

// Suspend silences the Player, as when the app goes to the background.
func (p *Player) Suspend() {
	p.update(func() { p.suspended = true })
}

// Resume undoes Suspend. The music goes on from where it was.
func (p *Player) Resume() {
	p.update(func() { p.suspended = false })
}

// Close silences the Player for good and releases the device. Later calls do nothing.
func (p *Player) Close() {
	p.update(func() { p.closed = true })
}

func (p *Player) audible() bool { return !p.suspended && !p.closed }

func (p *Player) syncMusic() {
	compose, known := tunes[p.music]
	want := p.music
	if !known || !p.musicOn || p.yielding {
		want = NoMusic
	}
	if want == p.sounding {
		return
	}
	p.sounding = want
	if want == NoMusic {
		p.mixer.SetMusic(nil)
		return
	}
	p.mixer.SetMusic(compose())
}

func (p *Player) update(change func()) {
	p.mu.Lock()
	change()
	p.mu.Unlock()
	p.wake()
}

func (p *Player) wake() {
	select {
	case p.changed <- struct{}{}:
	default:
	}
}

// drive starts and stops the device to follow the Player's state.
func (p *Player) drive(device output) {
	defer device.Close()
	running := false
	for range p.changed {
		p.mu.Lock()
		audible, closed := p.audible(), p.closed
		p.mu.Unlock()

		switch wanted := audible && p.mixer.Busy(); {
		case wanted && !running:
			running = device.Start() == nil
			if !running {
				p.mixer.Interrupt()
			}
		case !wanted && running:
			device.Stop()
			running = false
		}
		if !audible {
			p.mixer.Interrupt()
		}
		if closed {
			return
		}
	}
}
