// Package platform is all that the pages ask of the device.
package platform

import (
	"io"
	"os"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/driver/mobile"

	"chuhe/sound"
)

// Services is the device. Its methods belong to the UI goroutine.
type Services interface {
	// OpenFile and CreateFile let the player choose a file. chosen is called on any
	// goroutine, and not at all if the player cancels.
	OpenFile(chosen func(file io.ReadCloser, name string, err error))
	CreateFile(name string, chosen func(file io.WriteCloser, err error))

	Clipboard() string
	SetClipboard(text string)

	// KeepAwake stops the screen from locking, or lets it again.
	KeepAwake(awake bool)
	// Feedback lets the player hear that something has happened.
	Feedback(effect sound.Effect)

	// FontScale is how much larger than usual the system wants text to be.
	FontScale() float32
	// Handheld reports whether leaving the foreground means a locked screen or another
	// app, and not just a window without the focus.
	Handheld() bool
	// CanExit is false where apps may not close themselves.
	CanExit() bool
	Exit()
}

// System is the real device.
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
