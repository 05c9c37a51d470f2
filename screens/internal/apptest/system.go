package apptest

import (
	"bytes"
	"cmp"
	"io"
	"sync"

	"chuhe/internal/access"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/platform"
	"chuhe/sound"
)

// System is a platform.Services and an app.Speaker that remembers what it was asked.
type System struct {
	// File is the file that was made last, which is also the one that is picked.
	File     *File
	Copied   string
	Awake    bool
	IsPhone  bool
	Fonts    float32 // the system's font scale, unless it is 0
	NoExit   bool
	Exited   bool
	Language string      // the system's
	Look     prefs.Theme // the system's

	// Sharing and vibrating are offered if IsPhone is set.
	Shared   []Shared
	ShareErr error // makes sharing fail
	Haptics  []platform.Haptic

	ReaderOn  bool
	Screen    access.Screen // as the screen reader has it
	Act       func(id int32, action access.Action)
	Announced []string
	HasVoice  bool
	Spoken    []Speech

	Effects            []sound.Effect
	Tune               sound.Music
	MusicOn, EffectsOn bool
	Suspended          bool

	receive func(platform.Received)
	changed func()
}

// Shared is a text, or else a file, that went to the system's sheet.
type Shared struct {
	Text            string
	Name, MediaType string
	Content         []byte
}

// Speech is a text that was spoken.
type Speech struct{ Text, Language string }

// Receive hands the app something from another app. Call it on the UI goroutine.
func (s *System) Receive(received platform.Received) { s.receive(received) }

// Changed tells the app that a setting of the system has changed. Call it on the UI goroutine.
func (s *System) Changed() { s.changed() }

func (s *System) ShareText(text string, failed func(error)) { s.share(Shared{Text: text}, failed) }

func (s *System) ShareFile(name, mediaType string, content []byte, failed func(error)) {
	s.share(Shared{Name: name, MediaType: mediaType, Content: content}, failed)
}

func (s *System) share(shared Shared, failed func(error)) {
	if s.ShareErr != nil {
		failed(s.ShareErr)
		return
	}
	s.Shared = append(s.Shared, shared)
}

func (s *System) SetAccessible(screen access.Screen, act func(int32, access.Action)) {
	s.Screen, s.Act = screen, act
}

func (s *System) OpenFile(chosen func(io.ReadCloser, string, error)) {
	chosen(s.File, s.File.Name, nil)
}

func (s *System) CreateFile(name string, chosen func(io.WriteCloser, error)) {
	s.File = &File{Name: name}
	chosen(s.File, nil)
}

func (s *System) CanShare() bool                           { return s.IsPhone }
func (s *System) OnReceive(handle func(platform.Received)) { s.receive = handle }
func (s *System) CanVibrate() bool                         { return s.IsPhone }
func (s *System) Vibrate(kind platform.Haptic)             { s.Haptics = append(s.Haptics, kind) }
func (s *System) ScreenReaderOn() bool                     { return s.ReaderOn }
func (s *System) Announce(text string)                     { s.Announced = append(s.Announced, text) }
func (s *System) CanSpeak() bool                           { return s.HasVoice }
func (s *System) Speak(text, language string)              { s.Spoken = append(s.Spoken, Speech{text, language}) }
func (s *System) OnSystemChange(handle func())             { s.changed = handle }

func (s *System) Theme() prefs.Theme             { return s.Look }
func (s *System) Locale() string                 { return s.Language }
func (s *System) Clipboard() string              { return s.Copied }
func (s *System) SetClipboard(text string)       { s.Copied = text }
func (s *System) KeepAwake(awake bool)           { s.Awake = awake }
func (s *System) Feedback(effect sound.Effect)   { s.Effects = append(s.Effects, effect) }
func (s *System) FontScale() float32             { return cmp.Or(s.Fonts, 1) }
func (s *System) Handheld() bool                 { return s.IsPhone }
func (s *System) CanExit() bool                  { return !s.NoExit }
func (s *System) Exit()                          { s.Exited = true }
func (s *System) SetMusic(tune sound.Music)      { s.Tune = tune }
func (s *System) SetEnabled(music, effects bool) { s.MusicOn, s.EffectsOn = music, effects }
func (s *System) Suspend()                       { s.Suspended = true }
func (s *System) Resume()                        { s.Suspended = false }

// File is a file in memory. An import may read it while an export is still writing it.
type File struct {
	Name string
	// Gate, unless it is nil, holds up reading until it is closed.
	Gate chan struct{}

	mu      sync.Mutex
	content bytes.Buffer
}

func (f *File) Read(data []byte) (int, error) {
	if f.Gate != nil {
		<-f.Gate
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.content.Read(data)
}

func (f *File) Write(data []byte) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.content.Write(data)
}

func (f *File) Close() error { return nil }
