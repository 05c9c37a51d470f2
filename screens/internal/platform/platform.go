// Package platform is all that the pages ask of the device.
package platform

import (
	"io"

	"fyne.io/fyne/v2"

	"chuhe/internal/access"
	"chuhe/internal/prefs"
	"chuhe/sound"
)

// Services is the device. Its methods belong to the UI goroutine, and so do the functions that they are given, unless they say otherwise.
type Services interface {
	// OpenFile and CreateFile let the player choose a file. chosen is called on any
	// goroutine, and not at all if the player cancels.
	OpenFile(chosen func(file io.ReadCloser, name string, err error))
	CreateFile(name string, chosen func(file io.WriteCloser, err error))

	// CanShare reports whether the system has a sheet that passes things to other apps.
	CanShare() bool
	// ShareText and ShareFile show that sheet, or call failed. What the player does there is not known.
	ShareText(text string, failed func(error))
	ShareFile(name, mediaType string, content []byte, failed func(error))
	// OnReceive sets the handler of what other apps open or share with this one.
	// Whatever came earlier, as at a cold start, is posted to it.
	OnReceive(handle func(Received))

	Clipboard() string
	SetClipboard(text string)

	// KeepAwake stops the screen from locking, or lets it again.
	KeepAwake(awake bool)
	// Feedback lets the player hear that something has happened.
	Feedback(effect sound.Effect)
	CanVibrate() bool
	Vibrate(kind Haptic)

	ScreenReaderOn() bool
	// SetAccessible tells the screen reader what is showing. act is called on any goroutine.
	SetAccessible(screen access.Screen, act func(id int32, action access.Action))
	// Announce has the screen reader, if it is on, say a text.
	Announce(text string)
	CanSpeak() bool
	// Speak says a text aloud, after what is being said, in the language of a BCP 47 tag.
	Speak(text, languageTag string)

	// FontScale is how much larger than usual the system wants text to be.
	FontScale() float32
	// Theme is the system's, or empty where Fyne keeps up with that itself.
	Theme() prefs.Theme
	// Locale is the system's language, as a BCP 47 tag.
	Locale() string
	// OnSystemChange sets the one handler that is told when the system's font scale, theme,
	// language, time zone or screen reader has changed.
	OnSystemChange(handle func())

	// Handheld reports whether leaving the foreground means a locked screen or another
	// app, and not just a window without the focus.
	Handheld() bool
	// CanExit is false where apps may not close themselves.
	CanExit() bool
	Exit()
}

// Device is Services on a real system, which also drives the app.
type Device interface {
	Services
	// Follow is called once, after the window has its content and before it is shown.
	Follow(app Follower)
}

// Follower is what the system tells the app and asks of it, on the UI goroutine.
type Follower struct {
	SetForeground func(foreground bool)
	// CancelTouch is for a touch that the system has taken for a gesture of its own.
	CancelTouch func()
	// DragArea is where the system should take none.
	DragArea func() (fyne.Position, fyne.Size)
}

// Received is what another app has handed over: a file, or else a text, or else the error that kept a file from opening.
type Received struct {
	File io.ReadCloser // the handler closes it
	Name string        // of the file; it may be empty, or lack an extension
	Text string
	Err  error
}

// Haptic is something that the player can feel.
type Haptic int

// The haptics.
const (
	HapticPickUp Haptic = iota
	HapticCapture
	HapticCheck
	HapticRefusal
)
