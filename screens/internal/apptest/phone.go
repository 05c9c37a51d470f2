// Package apptest runs the whole app in a test, with a fake clock, disk and speaker,
// and uses it as a player would.
package apptest

import (
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"chuhe/internal/ai"
	"chuhe/internal/clock/clocktest"
	"chuhe/internal/game"
	"chuhe/internal/opponent"
	"chuhe/internal/prefs"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
	"chuhe/screens/internal/app"
	"chuhe/screens/internal/shell"
)

// Main is the TestMain of a package that uses a Phone. Its tests share one Fyne app,
// so that the fonts are parsed once, and so none may run in parallel.
func Main(m *testing.M) {
	test.NewApp()
	os.Exit(m.Run())
}

// Phone is the app on a test's goroutine, which stands for the UI's.
type Phone struct {
	*shell.Env
	T   testing.TB
	App *app.App
	// Device may be given other engines or another network before the page that uses them is opened.
	Device *app.Device
	Window fyne.Window

	Disk   *storetest.Disk
	Time   *clocktest.Fake
	System *System
	Rival  *ScriptedEngine
	Posted chan func()
}

// New starts a fresh install in English, and returns it on the menu.
func New(t testing.TB) *Phone { return Start(t, &storetest.Disk{}, "en-GB") }

// Start starts the app on a disk, and returns it on the menu.
func Start(t testing.TB, disk *storetest.Disk, locale string) *Phone {
	t.Helper()
	p := StartOn(t, disk, locale)
	p.Disk = disk
	return p
}

// StartOn takes any disk, and so leaves the field Disk unset.
func StartOn(t testing.TB, disk store.Disk, locale string) *Phone {
	t.Helper()
	p := Unstarted(t, disk, locale)
	p.App = app.New(p.Device)
	p.Env = p.App.Env
	p.App.ShowMenu()
	p.Settle()
	t.Cleanup(func() {
		p.Nav.Home()
		p.Nav.Deactivate()
		p.Profile.Wait()
	})
	return p
}

// Unstarted returns a phone that has only its Device.
func Unstarted(t testing.TB, disk store.Disk, locale string) *Phone {
	p := &Phone{
		T: t, Time: &clocktest.Fake{}, System: &System{File: &File{}, IsPhone: true, Language: locale}, Posted: make(chan func(), 1<<14),
		Rival:  &ScriptedEngine{Engine: opponent.New(1), moves: make(chan game.Move, 64)},
		Window: fyne.CurrentApp().NewWindow(""),
	}
	p.Window.Resize(fyne.NewSize(360, 740))
	t.Cleanup(p.Window.Close)
	p.Device = &app.Device{
		Fyne: fyne.CurrentApp(), Window: p.Window, Platform: p.System, Speaker: p.System, Store: store.New(disk), Cache: &storetest.Disk{},
		Clock: p.Time, Random: rand.New(rand.NewPCG(1, 2)), Post: func(f func()) { p.Posted <- f },
		Opponent: p.Rival, Analyst: opponent.New(1), Coach: &ai.Engine{HashMB: 1}, ReviewNodes: 1500,
	}
	return p
}

// Restart is kill -9 and a new start: the new phone has only what was on the disk.
func (p *Phone) Restart() *Phone { return Start(p.T, p.Disk.Snapshot(), p.System.Language) }

// Settle finishes the writes and runs what has been posted. It does not wait for searches: see WaitFor.
func (p *Phone) Settle() {
	for p.Profile.Wait(); len(p.Posted) > 0; p.Profile.Wait() {
		(<-p.Posted)()
	}
}

// WaitFor runs what is posted until done. The limit only turns a hang into a failure.
func (p *Phone) WaitFor(what string, done func() bool) {
	p.T.Helper()
	hang := time.After(2 * time.Minute)
	for p.Settle(); !done(); p.Settle() {
		select {
		case f := <-p.Posted:
			f()
		case <-hang:
			p.T.Fatalf("still waiting for %s; the screen shows %q", what, p.Texts())
		}
	}
}

// Pass moves the clock on, in steps short enough for one timer to set the next.
func (p *Phone) Pass(d time.Duration) {
	for ; d > 0; d -= time.Second {
		p.Time.Advance(min(d, time.Second))
		p.Settle()
	}
}

// SetForeground sends the app to the background, or brings it back.
func (p *Phone) SetForeground(foreground bool) { p.App.SetForeground(foreground) }

// ChangeSettings is a short cut past the settings page.
func (p *Phone) ChangeSettings(change func(*prefs.Settings)) {
	p.Profile.Settings.Change(change)
	p.Settle()
}

// Top returns the page on top, which must be a T.
func Top[T shell.Page](p *Phone) T {
	p.T.Helper()
	page, ok := p.Nav.Top().(T)
	if !ok {
		p.T.Fatalf("the page is a %T, not a %T; the screen shows %q", p.Nav.Top(), page, p.Texts())
	}
	return page
}
