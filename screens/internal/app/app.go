// Package app puts the pages together. It is the only package that knows them all.
package app

import (
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/clock"
	"chuhe/internal/coach"
	"chuhe/internal/game"
	"chuhe/internal/lan"
	"chuhe/internal/play"
	"chuhe/internal/profile"
	"chuhe/internal/store"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/kinds/gomoku"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/pages/homepage"
	"chuhe/screens/internal/pages/learnpage"
	"chuhe/screens/internal/pages/librarypage"
	"chuhe/screens/internal/pages/studypage"
	"chuhe/screens/internal/platform"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/words"
	"chuhe/sound"
)

// Speaker is the part of sound.Player that follows the settings and the pages. Effects go through the platform.
type Speaker interface {
	SetMusic(sound.Music)
	SetEnabled(music, effects bool)
	Suspend()
	Resume()
}

// Device is all that the app takes from outside, so that tests can stand in for it.
type Device struct {
	Fyne     fyne.App
	Window   fyne.Window
	Platform platform.Services
	Speaker  Speaker
	Store    *store.Store
	// Cache keeps what can be worked out again, where no backup takes it.
	Cache   store.Disk
	Network lan.Network
	Clock   clock.Clock
	Random  *rand.Rand
	// Post runs a function on the UI goroutine.
	Post func(func())

	Opponent play.Engine
	Analyst  studypage.Analyst
	Coach    coach.Engine
	// Pace is the least time that the computer takes over a move.
	Pace time.Duration
	// ReviewNodes is the effort that a review spends on a move.
	ReviewNodes int64
}

// App belongs to the UI goroutine.
type App struct {
	Env *shell.Env

	device  *Device
	kinds   kinds.Registry
	welcome shell.Page
	menu    shell.Page
	library *librarypage.Opener
	tablet  bool // the window is as large as one
}

// New reads the player's data and fills the window. It opens no page: see ShowWelcome and ShowMenu.
func New(d *Device) *App {
	env := &shell.Env{Clock: d.Clock, Post: d.Post}
	env.Platform = withHaptics{Services: d.Platform, settings: env.Settings}
	a := &App{Env: env, device: d, kinds: kinds.Registry{xiangqi.New(env), gomoku.New(env)}}
	var problems []error
	env.Profile, problems = profile.Open(profile.Env{
		Store: d.Store, Clock: d.Clock, Post: d.Post, Labels: a.labels,
		OnError: func(err error) { env.Dialogs.Toast(env.Words.StorageProblem(err)) },
	})
	env.Go = routes{app: a}
	a.menu, a.library = homepage.New(env, a.kinds, learnpage.Course, problems), librarypage.NewOpener(env, a.kinds)
	a.applySettings()
	shell.Install(env, d.Window, d.Speaker.SetMusic, a.resized)
	env.Profile.Settings.OnChange = a.followSettings
	d.Platform.OnSystemChange(a.followSystem)
	env.Profile.Retry(nil)
	return a
}

// ShowWelcome opens the first page, which leads to the menu.
func (a *App) ShowWelcome() {
	a.welcome = homepage.NewWelcome(a.Env, a.menu)
	a.begin(a.welcome)
}

// ShowMenu opens the menu without the welcome.
func (a *App) ShowMenu() { a.begin(a.menu) }

func (a *App) begin(first shell.Page) {
	a.Env.Nav.Open(first)
	a.Env.Platform.OnReceive(a.receive)
}

func (a *App) applySettings() {
	settings := a.Env.Settings()
	a.device.Speaker.SetEnabled(settings.Playing())
	a.Env.Words = words.New(settings, a.Env.Platform.Locale())
	if title := a.Env.Text("menu.name"); title != a.device.Window.Title() {
		a.device.Window.SetTitle(title)
	}
	a.applyTheme()
}

func (a *App) followSettings() {
	before := a.Env.Words.Language()
	a.applySettings()
	if a.Env.Words.Language() != before {
		a.Env.Nav.Rebuild()
	}
	a.Env.Nav.FollowTheme()
}

// followSystem is called when one of the system's settings has changed.
func (a *App) followSystem() {
	a.followSettings()
	a.Env.Reader.Look() // it may just have been turned on
}

// SetForeground stops the page and the sound while the app is out of sight. Either way it tries
// again what is unsaved, since the player may have been away to make room.
func (a *App) SetForeground(foreground bool) {
	a.Env.Nav.SetForeground(foreground)
	if foreground {
		a.device.Speaker.Resume()
		a.followTheme() // the system's text size may have changed
		a.Env.Profile.Retry(nil)
		return
	}
	a.device.Speaker.Suspend()
	a.Env.Profile.Flush() // a phone may freeze or kill the app as soon as this returns
}

// Quit saves what it can, and leaves.
func (a *App) Quit() {
	a.Env.Nav.Deactivate()
	a.Env.Profile.Flush()
	a.Env.Platform.Exit()
}

// labels names a game for the library.
func (a *App) labels(setup play.Setup) profile.Labels {
	w := a.Env.Words
	kind, err := a.kinds.Of(setup.Variant.Kind)
	if err != nil || setup.TwoPlayers() {
		return profile.Labels{Event: w.Text("menu.two_players")}
	}
	labels := profile.Labels{Players: [2]string{kinds.SeatName(w, kind, setup, game.First), kinds.SeatName(w, kind, setup, game.Second)}}
	for _, seat := range setup.Seats {
		switch seat.Kind {
		case play.Computer:
			labels.Event = kinds.LevelNumber(w, kind.ID(), seat.Level)
		case play.Remote:
			return profile.Labels{Event: w.Text("lan.title"), Players: [2]string{setup.Seats[game.First].Name, setup.Seats[game.Second].Name}}
		}
	}
	return labels
}
