package apptest

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"sync"
	"time"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/sound"
)

// System is a platform.Services and an app.Speaker that remembers what it was asked.
type System struct {
	// File is the file that was made last, which is also the one that is picked.
	File    *File
	Copied  string
	Awake   bool
	IsPhone bool
	Fonts   float32 // the system's font scale, unless it is 0
	NoExit  bool
	Exited  bool

	Effects            []sound.Effect
	Tune               sound.Music
	MusicOn, EffectsOn bool
	Suspended          bool
}

func (s *System) OpenFile(chosen func(io.ReadCloser, string, error)) {
	chosen(s.File, s.File.Name, nil)
}

func (s *System) CreateFile(name string, chosen func(io.WriteCloser, error)) {
	s.File = &File{Name: name}
	chosen(s.File, nil)
}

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

// ScriptedEngine moves only when Phone.Reply gives it a move, unless it is Free. Hints and draws are the real engine's.
type ScriptedEngine struct {
	play.Engine
	Free  bool
	moves chan game.Move
}

// Move implements play.Engine.
func (e *ScriptedEngine) Move(ctx context.Context, board game.Board, level int, left time.Duration) game.Move {
	if e.Free {
		return e.Engine.Move(ctx, board, level, left)
	}
	select {
	case move := <-e.moves:
		if ctx.Err() != nil {
			e.moves <- move // it was meant for the search that replaced this one
		}
		return move
	case <-ctx.Done():
		return ""
	}
}

// GateCoach lets the coach's engine search once for each value in gate, and freely once that is closed.
func (p *Phone) GateCoach(gate chan struct{}) { p.Device.Coach = gatedEngine{p.Device.Coach, gate} }

type gatedEngine struct {
	coach.Engine
	gate chan struct{}
}

func (e gatedEngine) Search(ctx context.Context, params ai.Params) ai.Result {
	select {
	case <-e.gate:
	case <-ctx.Done():
	}
	return e.Engine.Search(ctx, params)
}
