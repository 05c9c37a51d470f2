// Package screens is the app that a player sees: one file for each page, and
// the navigator that moves between them. Pages hold no game logic.
package screens

import (
	"math/rand/v2"
	"os"
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/lang"

	"chuhe/internal/clock"
	"chuhe/internal/coach"
	"chuhe/internal/coach/review"
	"chuhe/internal/ladder"
	"chuhe/internal/lan"
	"chuhe/internal/library"
	"chuhe/internal/opponent"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/internal/store"
	"chuhe/res"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// speaker is the part of sound.Player that the pages use.
type speaker interface {
	Play(sound.Effect)
	SetMusic(sound.Music)
	SetEnabled(music, effects bool)
	Suspend()
	Resume()
}

// device is all that the app takes from outside, so that tests can stand in for it.
type device struct {
	fyne     fyne.App
	store    *store.Store
	sound    speaker
	engine   play.Engine
	analyst  analyst
	searcher coach.Engine
	files    filePicker
	clock    clock.Clock
	random   *rand.Rand
	locale   string
	// post runs a function on the UI goroutine. All work in the background comes back through it.
	post func(func())
	// exit leaves the app. It is nil where apps may not do that.
	exit func()
	// pace is the least time that the computer takes over a move.
	pace time.Duration
	// network says how far the traffic of a nearby game may go.
	network lan.Network
	// handheld means that leaving the foreground is a locked screen or another app, not a window without the focus.
	handheld bool
	// reviewNodes is the effort that a review spends on a move.
	reviewNodes int64
}

// app is the state that the pages share. It belongs to the UI goroutine.
type app struct {
	device
	navigator
	overlays
	learning

	window   fyne.Window
	language res.Language
	writes   store.Queue
	imports  store.Queue
	library  *library.Library
	// unkept are games that the library has yet to take. Only jobs among the writes touch it.
	unkept []library.Entry

	settings   prefs.Settings
	results    ladder.Results
	inProgress play.Saved
	nearby     prefs.Nearby
	// problems were met while loading, and wait for the menu to show them.
	problems []error
	// saveFailing keeps a full disk from raising a message at every move.
	saveFailing bool
	// toldOfLibrary is set once what is wrong with the library's files has been shown.
	toldOfLibrary bool
}

// postToUI is a variable so that a build with the tag probe can time what is posted.
var postToUI = fyne.Do

// Run shows the app and returns when it has been closed and all is saved.
func Run(fyneApp fyne.App, saves *store.Store, player *sound.Player, network lan.Network) {
	computer := opponent.New(rand.Uint64())
	a := newApp(device{
		fyne:     fyneApp,
		store:    saves,
		sound:    player,
		engine:   computer,
		analyst:  computer,
		searcher: computer,
		files:    systemPicker{},
		clock:    clock.System{},
		random:   rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())),
		locale:   lang.SystemLocale().String(),
		post:     postToUI,
		exit:     exitFor(fyneApp),
		pace:     600 * time.Millisecond,
		network:  network,
		handheld: fyneApp.Driver().Device().IsMobile(),

		reviewNodes: review.DefaultNodes,
	})
	fyneApp.Lifecycle().SetOnEnteredForeground(func() { a.setForeground(true) })
	fyneApp.Lifecycle().SetOnExitedForeground(func() { a.setForeground(false) })
	fyneApp.Settings().AddListener(func(fyne.Settings) { a.followTheme() })
	a.window.SetCloseIntercept(a.quit)
	a.window.Resize(fyne.NewSize(420, 780))
	a.open(&welcomePage{app: a})
	a.window.ShowAndRun()
	a.writes.Wait()
}

func newApp(d device) *app {
	a := &app{device: d, library: library.New(d.store, d.clock.Now)}
	a.settings = load(a, prefs.File)
	a.results = load(a, ladder.File)
	a.inProgress = load(a, play.InProgress)
	a.loadLearning()
	a.nearby = load(a, prefs.NearbyFile)
	a.applySettings()

	a.window = a.fyne.NewWindow(a.text("menu.name"))
	a.window.SetPadded(false)
	a.toastTimer = a.newTimer()
	a.pageLayer, a.sheetLayer, a.toastLayer = ui.Stack(), ui.Stack(), ui.Stack()
	a.window.SetContent(ui.Window(a.pageLayer, a.sheetLayer, a.toastLayer))
	a.window.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) {
		if ui.IsBackKey(event) {
			a.back()
		}
	})
	return a
}

func (a *app) newTimer() clock.Timer { return clock.Timer{Clock: a.clock, Post: a.post} }

// setForeground stops the page and the sound while the app is out of sight.
func (a *app) setForeground(foreground bool) {
	a.inBackground = !foreground
	a.updateActivity()
	if room := a.openRoom(); room != nil {
		room.setForeground(foreground)
	}
	if foreground {
		a.sound.Resume()
		return
	}
	a.sound.Suspend()
	a.writes.Wait() // a phone may freeze or kill the app as soon as this returns
}

func (a *app) quit() {
	a.deactivate()
	a.writes.Wait()
	if a.exit != nil {
		a.exit()
	}
}

func exitFor(fyneApp fyne.App) func() {
	driver, isMobile := fyneApp.Driver().(mobile.Driver)
	switch {
	case runtime.GOOS == "ios":
		return nil
	case runtime.GOOS == "android" && isMobile:
		return driver.GoBack
	case isMobile:
		return func() { os.Exit(0) } // the mobile driver ignores Quit, in a desktop's window too
	default:
		return fyneApp.Quit
	}
}
