package main

import (
	"context"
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
}

// builtIn is a player that needs no process.
type builtIn func(*gomoku.Game) gomoku.Point

func (builtIn) Start(int, gomoku.Rule) error { return nil }

func (choose builtIn) Move(game *gomoku.Game) (gomoku.Point, error) { return choose(game), nil }

func openPlayer(name string, limits gomocup.Limits) (p player, stop func(), err error) {
	newEngine := func() *ai.Engine { return ai.New(pattern.Trained, 1<<20, time.Now) }
	if name == "greedy" {
		return builtIn(newEngine().Greedy), func() {}, nil
	}
	for level := 1; level <= ai.MaxLevel; level++ {
		if name == fmt.Sprint("level", level) {
			random := rand.New(rand.NewPCG(uint64(level), 0))
			return builtIn(func(game *gomoku.Game) gomoku.Point {
				return newEngine().Play(context.Background(), game, level, limits.Time, random)
			}), func() {}, nil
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
		return nil, nil, fmt.Errorf("%q is not greedy, level1 to level%d, or an engine: %w", path, ai.MaxLevel, err)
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
	patience time.Duration
	kill     func()
}

func (w watched) Read(buffer []byte) (int, error) {
	defer time.AfterFunc(w.patience, w.kill).Stop()
	return w.Reader.Read(buffer)
}
