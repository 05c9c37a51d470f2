package app

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/clock"
	"chuhe/internal/coach/review"
	"chuhe/internal/lan"
	"chuhe/internal/opponent"
	"chuhe/internal/prefs"
	"chuhe/internal/store"
	"chuhe/screens/internal/pages/homepage"
	"chuhe/screens/internal/platform"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
	"chuhe/sound"
)

// postToUI is a variable so that a build with the tag probe can time what is posted.
var postToUI = fyne.Do

// Run shows the app on the real device, imports the files, and returns when it has been closed and all is saved.
func Run(fyneApp fyne.App, saves *store.Store, player *sound.Player, network lan.Network, files []string) {
	window := fyneApp.NewWindow("")
	window.Resize(fyne.NewSize(420, 780))
	computer := opponent.New(rand.Uint64())
	system := platform.New(platform.System{App: fyneApp, Window: window, Sound: player})
	device := &Device{
		Fyne: fyneApp, Window: window, Platform: system, Speaker: player,
		Store: saves, Cache: cacheFolder(), Network: network, Clock: clock.System{}, Random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())),
		Post:     postToUI,
		Opponent: computer, Analyst: computer, Coach: computer, Pace: 600 * time.Millisecond, ReviewNodes: review.DefaultNodes,
	}
	if folder, ok := saves.Disk().(store.Folder); ok {
		// Any other error means a file system without locks, on which the app runs all the same.
		unlock, err := store.Lock(string(folder))
		if errors.Is(err, store.ErrLocked) {
			ShowLocked(device, string(folder))
			window.ShowAndRun()
			return
		}
		if err == nil {
			defer unlock()
		}
	}
	a := New(device)
	system.Follow(platform.Follower{SetForeground: a.SetForeground, CancelTouch: a.Env.Nav.CancelTouch, DragArea: a.Env.Nav.DragArea})
	fyneApp.Settings().AddListener(func(fyne.Settings) { a.Env.Nav.FollowTheme() })
	window.SetCloseIntercept(a.Quit)
	window.SetOnDropped(a.dropped)
	a.ShowWelcome()
	if len(files) > 0 {
		// Until Fyne has started, it runs what is posted on the goroutine that posts it.
		fyneApp.Lifecycle().SetOnStarted(sync.OnceFunc(func() { a.Env.Post(func() { a.OpenFiles(files...) }) }))
	}
	window.ShowAndRun()
	a.Env.Profile.Wait()
}

// cacheFolder is one that the system may empty. On Android, Fyne makes the app's cache its temporary folder.
func cacheFolder() store.Folder {
	root, err := os.UserCacheDir()
	if err != nil || runtime.GOOS == "android" {
		root = os.TempDir()
	}
	return store.Folder(filepath.Join(root, "chuhe", "endings"))
}

// ShowLocked fills the window of a copy whose data folder another copy is using. It changes no file.
func ShowLocked(d *Device, folder string) {
	settings := prefs.File.Peek(d.Store)
	w := words.New(settings, d.Platform.Locale())
	d.Fyne.Settings().SetTheme(themeOf(settings, d.Platform, false))
	d.Window.SetTitle(w.Text("menu.name"))
	d.Window.SetPadded(false)
	notice := ui.Stack()
	build := func(fyne.Settings) { ui.Replace(notice, homepage.Locked(w, folder, d.Platform.Exit)) }
	build(nil)
	d.Fyne.Settings().AddListener(build) // Fyne learns the system's theme only once it runs
	d.Window.SetContent(ui.Window(func(fyne.Size) {}, notice))
}
