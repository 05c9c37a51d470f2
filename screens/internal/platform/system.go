package platform

import (
	"errors"
	"io"
	"os"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/lang"

	"chuhe/internal/access"
	"chuhe/internal/prefs"
	"chuhe/sound"
)

// System is the device as far as Fyne reaches it, which is all of a desktop. A phone's Services embed it.
type System struct {
	App    fyne.App
	Window fyne.Window
	Sound  *sound.Player
}

// OpenFile uses the phone's own picker, which needs no storage permission, or Fyne's on a desktop.
func (s System) OpenFile(chosen func(io.ReadCloser, string, error)) {
	s.showPicker(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			chosen(nil, "", err)
		} else if file != nil {
			chosen(file, file.URI().Name(), nil)
		}
	}, s.Window))
}

// CreateFile implements Services.
func (s System) CreateFile(name string, chosen func(io.WriteCloser, error)) {
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if err != nil || file != nil {
			chosen(file, err)
		}
	}, s.Window)
	picker.SetFileName(name)
	s.showPicker(picker)
}

func (s System) showPicker(picker *dialog.FileDialog) {
	picker.Show()
	if s.Window.Canvas().Overlays().Top() != nil { // Fyne's own, which starts too small
		picker.Resize(s.Window.Canvas().Size())
	}
}

// Clipboard implements Services.
func (s System) Clipboard() string { return s.App.Clipboard().Content() }

// SetClipboard implements Services.
func (s System) SetClipboard(text string) { s.App.Clipboard().SetContent(text) }

// KeepAwake implements Services.
func (s System) KeepAwake(awake bool) { s.App.Driver().SetDisableScreenBlanking(awake) }

// Feedback implements Services.
func (s System) Feedback(effect sound.Effect) { s.Sound.Play(effect) }

// FontScale is 1, since Fyne does not tell the system's setting.
func (System) FontScale() float32 { return 1 }

// Handheld implements Services.
func (s System) Handheld() bool { return s.App.Driver().Device().IsMobile() }

// CanExit implements Services.
func (System) CanExit() bool { return runtime.GOOS != "ios" }

// Exit implements Services.
func (s System) Exit() {
	driver, isMobile := s.App.Driver().(mobile.Driver)
	switch {
	case !s.CanExit():
	case runtime.GOOS == "android" && isMobile:
		driver.GoBack()
	case isMobile:
		os.Exit(0) // the mobile driver ignores Quit, in a desktop's window too
	default:
		s.App.Quit()
	}
}

// Follow implements Device.
func (s System) Follow(app Follower) {
	s.App.Lifecycle().SetOnEnteredForeground(func() { app.SetForeground(true) })
	s.App.Lifecycle().SetOnExitedForeground(func() { app.SetForeground(false) })
}

// Theme implements Services.
func (System) Theme() prefs.Theme { return "" }

// Locale implements Services.
func (System) Locale() string { return lang.SystemLocale().String() }

// The rest of Services is what only a phone has.

func (System) CanShare() bool { return false }

func (System) ShareText(_ string, failed func(error)) { failed(errors.ErrUnsupported) }

func (System) ShareFile(_, _ string, _ []byte, failed func(error))     { failed(errors.ErrUnsupported) }
func (System) OnReceive(func(Received))                                {}
func (System) CanVibrate() bool                                        { return false }
func (System) Vibrate(Haptic)                                          {}
func (System) ScreenReaderOn() bool                                    { return false }
func (System) SetAccessible(access.Screen, func(int32, access.Action)) {}
func (System) Announce(string)                                         {}
func (System) CanSpeak() bool                                          { return false }
func (System) Speak(_, _ string)                                       {}
func (System) OnSystemChange(func())                                   {}
