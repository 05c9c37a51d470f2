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

func scoreOf(m *model, line *rules.Line) float64 {
	s, p := sampleOf(line, 0), new(pass)
	p.set(&s)
	return float64(m.forward(p) * nnue.ScoreScale)
}

func TestTheEngineComputesWhatTheTrainerDoes(t *testing.T) {
	m, err := startingModel("../../internal/ai/nnue/chuhe.net", rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		t.Fatal(err)
	}
	network := nnue.New(m.quantize())
	for line := wander(60); line.Len() > 0; line.Pop() {
		var a nnue.Accumulator
		network.Reset(&a, line)
		if got, want := float64(network.Evaluate(&a, line.Turn())), scoreOf(m, line); !near(got, want, 2) {
			t.Fatalf("%s: %v in the engine, %v in the trainer", line.Position().FEN(), got, want)
		}
	}
}

func TestGradientMatchesTheSlopeOfTheLoss(t *testing.T) {
	m, err := startingModel("", rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		t.Fatal(err)
	}
	samples, g, p := []sample{sampleOf(wander(9), 0.9)}, newModel(), new(pass)
	m.loss(samples, g)
	p.set(&samples[0])
	check := func(weight *float32, gradient float32) {
		const step = 0.002
		*weight += step
		above := m.loss(samples, nil)
		*weight -= 2 * step
		slope := (above - m.loss(samples, nil)) / (2 * step)
		*weight += step
		if !near(float64(gradient), slope, 1e-3) {
			t.Fatalf("the gradient is %v, and the slope %v", gradient, slope)
		}
	}
	placement, relation := int(p.placements(0)[3]), int(p.relations(1)[0])
	for table, rows := range [numTables][]int{
		placementTable: {placement}, relationTable: {relation}, biasTable: {0}, tempoTable: {p.matchups[0]},
		outputTable: {p.matchups[0], nnue.Matchups + p.matchups[1]}, directTable: {placement, nnue.Placements + relation},
	} {
		for _, row := range rows {
			for u, gradient := range g[table].row(row) {
				check(&m[table].row(row)[u], gradient)
			}
		}
	}
}

func TestTheFastestKernelsTrainAsThePlainOnesDo(t *testing.T) {
	train := func() *model {
		m, err := startingModel("", rand.New(rand.NewPCG(1, 0)))
		if err != nil {
			t.Fatal(err)
		}
		o := newOptimizer(m, 1)
		for range 2 {
			o.step([]sample{sampleOf(wander(9), 0.9), sampleOf(wander(40), 0.2)}, 0.1)
		}
		return o.model
	}
	fast := train()
	g, s, a, d, m := gather, scatter, activate, derive, adam
	defer func() { gather, scatter, activate, derive, adam = g, s, a, d, m }()
	gather, scatter, activate, derive, adam = gatherPlain, scatterPlain, activatePlain, derivePlain, adamPlain
	for table, plain := range train() {
		for i, weight := range plain.weights {
			if !near(float64(fast[table].weights[i]), float64(weight), 1e-4) {
				t.Fatalf("table %d, weight %d: %v, and %v in plain Go", table, i, fast[table].weights[i], weight)
			}
		}
	}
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
	m, err := startingModel(s.out, rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		t.Fatal(err)
	}
	if score := scoreOf(m, wander(0)); !near(score, 300, 100) {
		t.Errorf("the start scores %v", score)
	}
	if err := run(s, nil, io.Discard); err == nil {
		t.Error("it trains on no games")
	}
}
