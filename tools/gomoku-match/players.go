package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"time"

	ai "chuhe/internal/ai/gomoku"
	"chuhe/internal/ai/gomoku/pattern"
	"chuhe/internal/gomocup"
	"chuhe/rules/gomoku"
)

type player interface {
	Start(size int, rule gomoku.Rule) error
	Move(*gomoku.Game) (gomoku.Point, error)
	Swap2(*gomoku.Game) (ai.Swap2Turn, error)
}

// builtIn is a player that needs no process.
type builtIn struct {
	move  func(*gomoku.Game) gomoku.Point
	swap2 func(*gomoku.Game) (ai.Swap2Turn, error)
}

func (builtIn) Start(int, gomoku.Rule) error { return nil }

func (b builtIn) Move(game *gomoku.Game) (gomoku.Point, error) { return b.move(game), nil }

func (b builtIn) Swap2(game *gomoku.Game) (ai.Swap2Turn, error) { return b.swap2(game) }

// levelPlayer plays as the app does, on a device of some nodes a second if speed is not 0.
func levelPlayer(level int, moveTime time.Duration, speed int64, random *rand.Rand) builtIn {
	now := time.Now
	if speed > 0 {
		now = ai.SimulatedClock(speed)
	}
	player, left := ai.NewPlayer(now, random), moveTime*ai.MovesPerClock
	return builtIn{
		func(game *gomoku.Game) gomoku.Point { return player.Choose(context.Background(), game, level, left) },
		func(game *gomoku.Game) (ai.Swap2Turn, error) {
			return player.Swap2(context.Background(), game, level, left)
		},
	}
}

// openPlayer takes the seat's number so that a level does not mirror itself.
func openPlayer(name string, seat int, limits gomocup.Limits, speed int64) (p player, stop func(), err error) {
	if name == "greedy" {
		return builtIn{ai.New(pattern.Trained, 0, time.Now).Greedy, func(*gomoku.Game) (ai.Swap2Turn, error) {
			return ai.Swap2Turn{}, errors.New("it cannot judge an opening")
		}}, func() {}, nil
	}
	for _, level := range ai.Ladder() {
		if name == fmt.Sprint("level", level) {
			return levelPlayer(level, limits.Time, speed, rand.New(rand.NewPCG(uint64(level), uint64(seat)))), func() {}, nil
		}
	}
	return startEngine(name, limits)
}

func startEngine(path string, limits gomocup.Limits) (p player, stop func(), err error) {
	command := exec.Command(path)
	command.Stderr = os.Stderr
	commands, err := command.StdinPipe()
	if err != nil {
		return nil, nil, err
	}
	answers, err := command.StdoutPipe()
	if err != nil {
		return nil, nil, err
	}
	if err := command.Start(); err != nil {
		return nil, nil, fmt.Errorf("%q is not greedy, level1 to level%d, or an engine: %w", path, len(ai.Ladder()), err)
	}
	kill := func() { _ = command.Process.Kill() }
	stop = func() {
		kill()
		_ = command.Wait() // it reports only the kill
	}
	return gomocup.NewClient(commands, watched{answers, limits.Time + 30*time.Second, kill}, limits), stop, nil
}

// watched is an engine's output. It kills an engine that stays silent for too long.
type watched struct {
	io.Reader
	timeout time.Duration
	kill    func()
}

func (w watched) Read(buffer []byte) (int, error) {
	defer time.AfterFunc(w.timeout, w.kill).Stop()
	return w.Reader.Read(buffer)
}
