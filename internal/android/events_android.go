package android

import (
	"io"
	"sync"
	"time"
)

// Event is news from Android: Settings, Resumed, MusicYields, TouchCancelled or Received.
type Event interface{ event() }

// Settings are the system's. They are zero if they could not be read.
type Settings struct {
	Density      float32 // pixels to a dp
	FontScale    float32
	Dark         bool
	Locale       string // a BCP 47 tag
	Zone         string // such as Asia/Shanghai
	ZoneOffset   time.Duration
	ScreenReader bool
	CanSpeak     bool
}

// Resumed is whether the activity is in front of all others.
type Resumed bool

// MusicYields is whether a call or another app's sound has the speaker.
type MusicYields bool

// TouchCancelled means that the system has taken the touch in progress for a gesture of its own.
type TouchCancelled struct{}

// Received is a file or a text from another app, or the error that kept a file from opening.
type Received struct {
	File io.ReadCloser
	Name string
	Text string
	Err  error
}

func (Settings) event()       {}
func (Resumed) event()        {}
func (MusicYields) event()    {}
func (TouchCancelled) event() {}
func (Received) event()       {}

var events struct {
	sync.Mutex
	handle   func(Event)
	early    []Event
	settings Settings
}

// Listen sets the handler of events, and gives it those that came before. It is called in order, on any goroutine, and must not wait.
func Listen(handle func(Event)) {
	events.Lock()
	defer events.Unlock()
	events.handle = handle
	for _, event := range events.early {
		handle(event)
	}
	events.early = nil
}

// CurrentSettings returns the latest Settings, which are known before main starts.
func CurrentSettings() Settings {
	events.Lock()
	defer events.Unlock()
	return events.settings
}

func emit(event Event) {
	events.Lock()
	defer events.Unlock()
	if settings, ok := event.(Settings); ok {
		events.settings = settings
	}
	if events.handle == nil {
		events.early = append(events.early, event)
		return
	}
	events.handle(event)
}
