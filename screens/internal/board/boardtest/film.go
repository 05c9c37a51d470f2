package boardtest

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
)

// Film is a driver whose animations run only as far as they are told to. Fyne's test driver ends each at once.
type Film struct {
	fyne.Driver
	running []*reel
}

type reel struct {
	animation *fyne.Animation
	elapsed   time.Duration
}

type filmApp struct {
	fyne.App
	film *Film
}

func (a filmApp) Driver() fyne.Driver { return a.film }

// NewFilm takes over the present app's animations until the test ends.
func NewFilm(t testing.TB) *Film {
	app := fyne.CurrentApp()
	film := &Film{Driver: app.Driver()}
	fyne.SetCurrentApp(filmApp{app, film})
	t.Cleanup(func() { fyne.SetCurrentApp(app) })
	return film
}

// StartAnimation implements fyne.Driver.
func (f *Film) StartAnimation(a *fyne.Animation) { f.running = append(f.running, &reel{animation: a}) }

// StopAnimation implements fyne.Driver.
func (f *Film) StopAnimation(a *fyne.Animation) {
	f.running = slices.DeleteFunc(f.running, func(r *reel) bool { return r.animation == a })
}

// Advance shows one frame, so much later than the last.
func (f *Film) Advance(d time.Duration) {
	for _, r := range slices.Clone(f.running) {
		r.elapsed += d
		if r.elapsed >= r.animation.Duration {
			f.StopAnimation(r.animation)
		}
		r.animation.Tick(min(1, float32(r.elapsed)/float32(r.animation.Duration)))
	}
}

// Still reports whether nothing is being animated.
func (f *Film) Still() bool { return len(f.running) == 0 }
