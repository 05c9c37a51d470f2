package main

import (
	"bytes"
	"context"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	ai "chuhe/internal/ai/gomoku"
	"chuhe/internal/ai/gomoku/network"
	"chuhe/internal/ai/gomoku/pattern"
	"chuhe/rules/gomoku"
)

const shortGame = "h8 i9:-200 i8:300 j8:-100 g8:500 h10:-300 g9:200 f8:-50 g7:400\n"

func shortGameLessons(t *testing.T) (path string, lessons []lesson) {
	path = filepath.Join(t.TempDir(), "games.txt")
	if err := os.WriteFile(path, []byte(shortGame), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := readTurns([]string{path}, func(t turn) { lessons = append(lessons, lessonOf(t)) }); err != nil {
		t.Fatal(err)
	}
	return path, lessons
}

func TestTheNetworkLearnsWhatTheEngineThenComputes(t *testing.T) {
	_, lessons := shortGameLessons(t)
	l, last := newNetworkLearner(rand.New(rand.NewPCG(1, 0))), &lessons[len(lessons)-1]
	firstError, firstLoss := l.learn(last)
	for range 150 {
		l.study(lessons, 0.01, 0.01)
	}
	if squaredError, loss := l.learn(last); squaredError > firstError/4 || loss > firstLoss/4 {
		t.Errorf("the error went from %v to %v, and the policy's loss from %v to %v", firstError, squaredError, firstLoss, loss)
	}

	plies, _, _ := parseGame(shortGame)
	game := newGame()
	for _, p := range plies[:len(plies)-1] {
		_ = game.Play(p.point)
	}
	var b pattern.Board
	b.Set(pattern.Trained.With(func() *network.Network { return network.New(&l.weights) }), game.Position(), game.Moves())
	total := l.hear(last)
	value, _ := l.value(&total)
	rating := b.Rate(nil, []pattern.Cell{pattern.CellOf(plies[len(plies)-1].point)})[0]
	for got, want := range map[int]float32{b.Evaluate(): last.value + value, int(rating): last.ratings[0] + l.policy.dot(&l.points[0])} {
		if math.Abs(float64(got)-float64(want*pattern.ScoreScale)) > 2 {
			t.Errorf("the engine has %d, and the trainer %v", got, want*pattern.ScoreScale)
		}
	}
}

func TestTheNetworkIsWrittenAsAFile(t *testing.T) {
	path, _ := shortGameLessons(t)
	var file bytes.Buffer
	var w network.Weights
	if err := fitNetwork(&file, []string{path}, 1); err != nil {
		t.Fatal(err)
	}
	if err := w.UnmarshalBinary(file.Bytes()); err != nil || w.Policy == (network.Vector{}) {
		t.Errorf("the policy is %v: %v", w.Policy, err)
	}
}

func TestTheNetworkInUseBeatsTheClassicSearch(t *testing.T) {
	p, lead := newPlayer(pattern.Trained, 1, 300), 0
	for range 20 {
		opening := p.opening(pattern.ScoreScale/2, p.nodes)
		for _, colour := range []gomoku.Stone{gomoku.Black, gomoku.White} {
			game := opening.Clone()
			for !game.Outcome().Over() && len(game.Moves()) < maxPlies {
				engine := p.engineWith(ai.DefaultTuning())
				_ = game.Play(engine.Search(context.Background(), game, ai.Params{Nodes: p.nodes, Classic: game.Position().Turn() != colour}).Move)
			}
			lead += map[gomoku.Stone]int{colour: 1, colour.Other(): -1}[game.Outcome().Winner]
		}
	}
	if lead < 8 {
		t.Errorf("it leads by %d in 40 games", lead)
	}
}
