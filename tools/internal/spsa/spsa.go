// Package spsa tunes a search's margins by simultaneous perturbation: it moves them all
// at once, up or down at random, plays that against the opposite, and steps towards the winner.
package spsa

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
)

const (
	// By the end, each margin is tried this share of its first value above and below.
	lastPerturbation = 0.2
	// By the end, a game that is won moves each margin by this share of its perturbation.
	lastRate = 0.01
	// These are Spall's exponents, by which the step and the perturbation shrink.
	stepDecay, perturbationDecay = 0.602, 0.101
)

// Tuner tunes a struct whose fields are all positive ints. Several goroutines may step it at once.
type Tuner[T any] struct {
	mu            sync.Mutex
	first, values []float64
	random        *rand.Rand
	begun, steps  int
}

// New returns a tuner that is to take so many steps.
func New[T any](start T, steps int) *Tuner[T] {
	fields := reflect.ValueOf(start)
	values := make([]float64, fields.NumField())
	for i := range values {
		values[i] = float64(fields.Field(i).Int())
	}
	return &Tuner[T]{first: values, values: slices.Clone(values), random: rand.New(rand.NewPCG(1, 0)), steps: steps}
}

// Step asks play for the wins less the losses of one set of margins against another, and learns from it.
func (t *Tuner[T]) Step(play func(plus, minus T) (int, error)) error {
	t.mu.Lock()
	t.begun++
	k, n := float64(t.begun), float64(t.steps)
	spread := math.Pow(n/k, perturbationDecay)
	rate := lastRate * math.Pow(1.1*n/(0.1*n+k), stepDecay) / (spread * spread)
	shift, plus, minus := make([]float64, len(t.values)), slices.Clone(t.values), slices.Clone(t.values)
	for i := range shift {
		shift[i] = float64(2*t.random.IntN(2)-1) * spread * lastPerturbation * t.first[i]
		plus[i], minus[i] = plus[i]+shift[i], minus[i]-shift[i]
	}
	t.mu.Unlock()

	lead, err := play(rounded[T](plus), rounded[T](minus))

	t.mu.Lock()
	defer t.mu.Unlock()
	for i := range shift {
		t.values[i] = max(t.values[i]+rate*float64(lead)*shift[i], 1)
	}
	return err
}

// Margins returns the best margins so far.
func (t *Tuner[T]) Margins() T {
	t.mu.Lock()
	defer t.mu.Unlock()
	return rounded[T](t.values)
}

func rounded[T any](values []float64) (margins T) {
	for i, value := range values {
		reflect.ValueOf(&margins).Elem().Field(i).SetInt(int64(max(math.Round(value), 1)))
	}
	return margins
}
