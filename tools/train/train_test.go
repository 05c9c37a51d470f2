package main

import (
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chuhe/internal/ai/nnue"
	"chuhe/rules"
	"chuhe/tools/internal/corpus"
)

func near(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }

// wander returns the line of a seeded random game.
func wander(plies int) *rules.Line {
	line, random := rules.NewLine(rules.Start()), rand.New(rand.NewPCG(1, 0))
	for range plies {
		moves := line.Position().LegalMoves()
		line.Push(moves[random.IntN(len(moves))])
	}
	return line
}

func TestTheEngineComputesWhatTheTrainerDoes(t *testing.T) {
	m, err := startingModel("../../internal/ai/nnue/chuhe.net", nil)
	if err != nil {
		t.Fatal(err)
	}
	network := nnue.New(m.quantize())
	for line := wander(60); line.Len() > 0; line.Pop() {
		var a nnue.Accumulator
		network.Reset(&a, line)
		s := sampleOf(line, 0)
		if got, want := float64(network.Evaluate(&a, line.Turn())), float64(m.forward(&s, new(pass))*nnue.ScoreScale); !near(got, want, 1.5) {
			t.Fatalf("%s: %v in the engine, %v in the trainer", line.Position().FEN(), got, want)
		}
	}
}

func TestGradientMatchesTheSlopeOfTheLoss(t *testing.T) {
	check := func(t *testing.T) {
		m, g := freshModel(rand.New(rand.NewPCG(1, 0))), new(model)
		samples := []sample{sampleOf(wander(9), 0.9)}
		m.loss(samples, g)
		input, phase := samples[0].inputs[3], samples[0].phase
		for u := range units {
			for _, weight := range []func(*model) *float32{
				func(m *model) *float32 { return &m.input[input][u] },
				func(m *model) *float32 { return &m.bias[u] },
				func(m *model) *float32 { return &m.output[phase][u%2][u] },
				func(m *model) *float32 { return &m.direct[input] },
			} {
				const step = 0.002
				*weight(m) += step
				above := m.loss(samples, nil)
				*weight(m) -= 2 * step
				slope := (above - m.loss(samples, nil)) / (2 * step)
				if *weight(m) += step; !near(float64(*weight(g)), slope, 1e-3) {
					t.Fatalf("unit %d: the gradient is %v, and the slope %v", u, *weight(g), slope)
				}
			}
		}
	}
	t.Run("fastest kernels", check)
	forward, backward := forwardView, backwardView
	defer func() { forwardView, backwardView = forward, backward }()
	forwardView, backwardView = forwardViewPlain, backwardViewPlain
	t.Run("plain kernels", check)
}

func TestTargetsBlendInTheResult(t *testing.T) {
	game := corpus.Game{Start: rules.Start(), Result: rules.RedWins, Plies: make([]corpus.Ply, 3)}
	if got := targets(game, 0.5); got[0] != 0.5625 || got[1] != 0.375 || got[2] != 0.75 {
		t.Errorf("got %v", got)
	}
}

func TestTrainingLearnsTheScores(t *testing.T) {
	dir := t.TempDir()
	games, s := filepath.Join(dir, "games.txt"), settings{out: filepath.Join(dir, "out.net"), epochs: 2, batch: 1, rate: 0.001}
	game := rules.Start().FEN() + ";draw;h2e2:300\n"
	if err := os.WriteFile(games, []byte(strings.Repeat(game, heldOutEvery)), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := run(s, []string{games}, io.Discard); err != nil {
		t.Fatal(err)
	}
	m, err := startingModel(s.out, nil)
	if err != nil {
		t.Fatal(err)
	}
	start := sampleOf(wander(0), 0)
	if score := m.forward(&start, new(pass)) * nnue.ScoreScale; !near(float64(score), 300, 100) {
		t.Errorf("the start scores %v", score)
	}
	if err := run(s, nil, io.Discard); err == nil {
		t.Error("it trains on no games")
	}
}
