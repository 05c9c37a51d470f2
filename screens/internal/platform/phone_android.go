package platform

import (
	"cmp"
	"image/color"
	"io"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"chuhe/internal/access"
	"chuhe/internal/android"
	"chuhe/internal/prefs"
)

// phone is Android. Whatever package android could not find out is left to System.
type phone struct {
	System
	app      Follower
	content  *content
	settings android.Settings
	changed  func()
	receive  func(Received)

	// The app is in the foreground while it has a surface and is not paused.
	hasSurface, paused, foreground bool
}

// New returns the device that the app is running on.
func New(system System) Device {
	system.Sound.Suspend() // until it is known whether another app is playing
	p := &phone{System: system, settings: android.CurrentSettings(), receive: func(Received) {}}
	followZone(p.settings)
	return p
}

// Follow implements Device.
func (p *phone) Follow(app Follower) {
	p.app, p.content = app, newContent(p.Window, app.DragArea)
	p.content.setDensity(p.settings.Density)
	p.Window.SetContent(p.content)
	p.System.Follow(Follower{SetForeground: func(hasSurface bool) {
		p.hasSurface = hasSurface
		if hasSurface {
			fyne.Do(p.followForeground) // behind the events that are waiting
		} else {
			p.followForeground()
		}
	}})
	// Until Fyne has started, fyne.Do runs a function on the caller's goroutine.
	p.App.Lifecycle().SetOnStarted(func() {
		android.Listen(func(event android.Event) { fyne.Do(func() { p.handle(event) }) })
	})
	p.App.Settings().AddListener(func(fyne.Settings) { colourBars() })
	colourBars()
}

func (p *phone) handle(event android.Event) {
	switch event := event.(type) {
	case android.Settings:
		p.settings = event
		followZone(event)
		p.content.setDensity(event.Density)
		p.changed()
	case android.Resumed:
		p.paused = !bool(event)
		p.followForeground()
	case android.MusicYields:
		p.Sound.SetYielding(bool(event))
	case android.TouchCancelled:
		p.app.CancelTouch()
	case android.Received:
		p.receive(Received(event))
	}
}

func (p *phone) followForeground() {
	if foreground := p.hasSurface && !p.paused; foreground != p.foreground {
		p.foreground = foreground
		p.app.SetForeground(foreground)
	}
}

// followZone replaces Fyne's zone, which is the offset at the launch for ever.
func followZone(settings android.Settings) {
	if settings.Zone == "" || settings.Zone == time.Local.String() {
		return
	}
	zone, err := time.LoadLocation(settings.Zone)
	if err != nil {
		zone = time.FixedZone(settings.Zone, int(settings.ZoneOffset.Seconds()))
	}
	time.Local = zone
}

func colourBars() {
	page := color.GrayModel.Convert(theme.Color(theme.ColorNameBackground)).(color.Gray)
	android.SetDark(page.Y < 128)
}

func (p *phone) OpenFile(chosen func(io.ReadCloser, string, error)) {
	android.PickFile(func(picked android.Received) { chosen(picked.File, picked.Name, picked.Err) })
}

func (p *phone) CreateFile(name string, chosen func(io.WriteCloser, error)) {
	android.CreateFile(name, chosen)
}

func (p *phone) ShareText(text string, failed func(error)) { android.ShareText(text, posted(failed)) }

func (p *phone) ShareFile(name, mediaType string, content []byte, failed func(error)) {
	android.ShareFile(name, mediaType, content, posted(failed))
}

var haptics = map[Haptic]android.Haptic{
	HapticPickUp: android.Tick, HapticCapture: android.Confirm, HapticCheck: android.Thud, HapticRefusal: android.Reject,
}

func (p *phone) SetAccessible(screen access.Screen, act func(int32, access.Action)) {
	android.SetAccessible(screen, act)
}

func (p *phone) Theme() prefs.Theme {
	switch {
	case p.settings.Density == 0: // the configuration could not be read
		return p.System.Theme()
	case p.settings.Dark:
		return prefs.Dark
	}
	return prefs.Light
}

func (p *phone) Locale() string {
	if p.settings.Locale == "" {
		return p.System.Locale()
	}
	return p.settings.Locale
}

func (p *phone) CanShare() bool                  { return true }
func (p *phone) OnReceive(handle func(Received)) { p.receive = handle }
func (p *phone) KeepAwake(awake bool)            { android.KeepAwake(awake) }
func (p *phone) CanVibrate() bool                { return true }
func (p *phone) Vibrate(kind Haptic)             { android.Vibrate(haptics[kind]) }
func (p *phone) ScreenReaderOn() bool            { return p.settings.ScreenReader }
func (p *phone) Announce(text string)            { android.Announce(text) }
func (p *phone) CanSpeak() bool                  { return p.settings.CanSpeak }
func (p *phone) Speak(text, languageTag string)  { android.Speak(text, languageTag) }
func (p *phone) FontScale() float32              { return cmp.Or(p.settings.FontScale, 1) }
func (p *phone) OnSystemChange(handle func())    { p.changed = handle }
