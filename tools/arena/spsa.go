package main

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"

	"chuhe/internal/ai"
	"chuhe/rules"
	"chuhe/tools/internal/elo"
)

const (
	// By the end, each margin is tried this share of its first value above and below.
	lastPerturbation = 0.2
	// By the end, a game that is won moves each margin by this share of its perturbation.
	lastRate = 0.01
	// These are Spall's exponents, by which the step and the perturbation shrink.
	stepDecay, perturbationDecay = 0.602, 0.101
	reportEvery                  = 100 // pairs
)

// spsa tunes values by simultaneous perturbation: it moves them all at once, up or
// down at random, plays that against the opposite, and steps towards the winner.
type spsa struct {
	mu            sync.Mutex
	first, values []float64
	random        *rand.Rand
	begun, steps  int
}

func newSPSA(values []float64, steps int) *spsa {
	return &spsa{first: values, values: slices.Clone(values), random: rand.New(rand.NewPCG(1, 0)), steps: steps}
}

// step asks play for the wins less the losses of one set of values against another, and learns from it.
func (s *spsa) step(play func(plus, minus []float64) (int, error)) error {
	s.mu.Lock()
	s.begun++
	k, n := float64(s.begun), float64(s.steps)
	spread := math.Pow(n/k, perturbationDecay)
	rate := lastRate * math.Pow(1.1*n/(0.1*n+k), stepDecay) / (spread * spread)
	shift, plus, minus := make([]float64, len(s.values)), slices.Clone(s.values), slices.Clone(s.values)
	for i := range shift {
		shift[i] = float64(2*s.random.IntN(2)-1) * spread * lastPerturbation * s.first[i]
		plus[i], minus[i] = plus[i]+shift[i], minus[i]-shift[i]
	}
	s.mu.Unlock()

	lead, err := play(plus, minus)

	s.mu.Lock()
	defer s.mu.Unlock()
	for i := range shift {
		s.values[i] = max(s.values[i]+rate*float64(lead)*shift[i], 1)
	}
	return err
}

// settings writes the present values as a player's settings.
func (s *spsa) settings() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	text, tuning := builtInName, reflect.ValueOf(tuningOf(s.values))
	for i := range s.values {
		text += fmt.Sprintf(",%s=%v", tuning.Type().Field(i).Name, tuning.Field(i))
	}
	return text
}

func valuesOf(t ai.Tuning) []float64 {
	fields := reflect.ValueOf(t)
	values := make([]float64, fields.NumField())
	for i := range values {
		values[i] = float64(fields.Field(i).Int())
	}
	return values
}

func tuningOf(values []float64) (t ai.Tuning) {
	for i, value := range values {
		reflect.ValueOf(&t).Elem().Field(i).SetInt(int64(max(math.Round(value), 1)))
	}
	return t
}

// tune plays the match's games between variants of its first player, and reports the tuned margins.
func (m *match) tune() error {
	if m.specs[0].path != builtInName || m.specs[0].nodes == 0 {
		return errors.New("-spsa tunes the player " + builtInName + ", and needs -nodes")
	}
	start, err := newBuiltIn(m.specs[0])
	if err != nil {
		return err
	}
	tuner := newSPSA(valuesOf(start.engine.Tuning), (m.games+1)/2)
	err = m.atEachTable(func(uint64) error { return m.tuneAtTable(tuner) })
	fmt.Fprintf(m.report, "tuned: %s\n", tuner.settings())
	return err
}

func (m *match) tuneAtTable(tuner *spsa) error {
	a, b := &builtIn{spec: m.specs[0]}, &builtIn{spec: m.specs[0]}
	a.engine.HashMB, b.engine.HashMB = builtInHashMB, builtInHashMB
	for number, opening := m.nextOpening(); opening != nil; number, opening = m.nextOpening() {
		err := tuner.step(func(plus, minus []float64) (int, error) {
			a.engine.Tuning, b.engine.Tuning = tuningOf(plus), tuningOf(minus)
			pair, err := playPair(opening, [2]player{a, b})
			return int(pair[0].scoreOf(rules.Red) + pair[1].scoreOf(rules.Black) - 2*elo.Draw), err
		})
		if err != nil {
			return err
		}
		if number%reportEvery == 0 {
			m.mu.Lock()
			fmt.Fprintf(m.report, "%d games: %s\n", 2*number, tuner.settings())
			m.mu.Unlock()
		}
	}
	return nil
}
