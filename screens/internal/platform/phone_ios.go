package platform

import (
	"io"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/ios"
)

// phone is an iPhone or an iPad.
type phone struct {
	System
	changed func()
}

// New returns the device that the app is running on.
func New(system System) Device {
	ios.MixAudio()
	time.Local = ios.Zone()
	return &phone{System: system}
}

// Follow implements Device.
func (p *phone) Follow(app Follower) {
	p.System.Follow(app)
	started := false // Fyne may say so more than once
	p.App.Lifecycle().SetOnStarted(func() {
		if !started {
			started = true
			ios.Listen(func() { fyne.Do(app.CancelTouch) }, func() { fyne.Do(p.followSettings) })
			p.followSettings() // UIKit knows the text size only once it runs
		}
	})
}

func (p *phone) followSettings() {
	time.Local = ios.Zone()
	p.changed()
}

func (*phone) ShareText(text string, failed func(error)) { ios.ShareText(text, posted(failed)) }

func (*phone) ShareFile(name, _ string, content []byte, failed func(error)) {
	ios.ShareFile(name, content, posted(failed))
}

func (*phone) CreateFile(name string, chosen func(io.WriteCloser, error)) {
	ios.CreateFile(name, chosen)
}

var intensities = map[Haptic]float64{HapticPickUp: 0.4, HapticCapture: 0.8, HapticCheck: 1, HapticRefusal: 0.6}

func (*phone) OpenFile(chosen func(io.ReadCloser, string, error)) { ios.PickFile(chosen) }
func (*phone) CanShare() bool                                     { return true }
func (*phone) CanVibrate() bool                                   { return true }
func (*phone) Vibrate(kind Haptic)                                { ios.Tap(intensities[kind]) }
func (*phone) CanSpeak() bool                                     { return true }
func (*phone) Speak(text, languageTag string)                     { ios.Speak(text, languageTag) }
func (*phone) FontScale() float32                                 { return ios.FontScale() }
func (p *phone) OnSystemChange(handle func())                     { p.changed = handle }
