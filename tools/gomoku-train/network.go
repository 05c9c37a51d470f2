package main

import (
	"fmt"
	"io"
	"log"
	"math"
	"math/rand/v2"
	"slices"

	"chuhe/internal/ai/gomoku/network"
)

// parameter is one of the network's weights, with the places where the layers use it.
type parameter struct {
	value, momentum, variance float32
	scale, pace               float32 // of the stored number, and of the learning rate
	stored                    *int16
	uses, slopes              []*float32
}

// networkLearner is AdamW. The layers hold the weights as they will be stored, so that rounding costs nothing.
type networkLearner struct {
	pass
	weights    network.Weights
	parameters []parameter
	steps      int
}

func newNetworkLearner(random *rand.Rand) *networkLearner {
	l := &networkLearner{pass: pass{layers: new(layers), gradient: new(layers)}}
	add := func(stored *int16, scale, pace, noise float32, uses func(*layers) []*float32) {
		value := noise * float32(random.NormFloat64())
		l.parameters = append(l.parameters, parameter{value, 0, 0, scale, pace, stored, uses(l.layers), uses(l.gradient)})
	}
	w := &l.weights
	for u := range network.Units {
		for line := network.Line(1); line < network.NumLines; line++ {
			add(&w.Lines[line][u], network.UnitOne, 1, 0.05, func(m *layers) []*float32 {
				return []*float32{&m.rows[network.RowOf(line, 0)][u], &m.rows[network.RowOf(line, 1)][(u+network.Units/2)%network.Units]}
			})
		}
		for h := range network.Hidden {
			add(&w.Hidden[h][u], network.WeightOne, 0.2, 0.05, func(m *layers) []*float32 { return []*float32{&m.hidden[h][u]} })
		}
		add(&w.Policy[u], network.WeightOne, 3, 0.3, func(m *layers) []*float32 { return []*float32{&m.policy[u]} })
	}
	for h := range network.Hidden {
		add(&w.Bias[h], network.WeightOne, 1, 0, func(m *layers) []*float32 { return []*float32{&m.bias[h]} })
		add(&w.Output[h], network.WeightOne, 0.5, 0.2, func(m *layers) []*float32 { return []*float32{&m.output[h]} })
	}
	l.step(0)
	return l
}

func (l *networkLearner) step(rate float32) {
	const decay, warmUpSteps = 0.02, 200
	l.steps++
	rate *= min(float32(l.steps)/warmUpSteps, 1)
	for i := range l.parameters {
		p, slope := &l.parameters[i], float32(0)
		for _, s := range p.slopes {
			slope, *s = slope+*s, 0
		}
		// The small numbers keep the moments clear of slow subnormal ones.
		p.momentum += 0.1*(slope-p.momentum) + 1e-20
		p.variance += 0.005 * (slope*slope + 1e-6 - p.variance)
		p.value -= rate * (p.pace*p.momentum/float32(math.Sqrt(float64(p.variance))) + decay*p.value)
		*p.stored = int16(math.RoundToEven(float64(p.value * p.scale)))
		for _, use := range p.uses {
			*use = float32(*p.stored) / p.scale
		}
	}
}

// study passes over lessons at a rate that falls between two values, and describes the mean losses.
func (l *networkLearner) study(lessons []lesson, first, last float32) string {
	const batchSize = 512
	var squaredError, policyLoss, values, policies float64
	done := 0
	for batch := range slices.Chunk(lessons, batchSize) {
		for i := range batch {
			e, p := l.learn(&batch[i])
			squaredError, policyLoss = squaredError+e, policyLoss+p
			values, policies = values+math.Ceil(e), policies+min(float64(len(batch[i].ratings)), 1)
		}
		l.step(first + (last-first)*float32(done)/float32(len(lessons)))
		done += len(batch)
	}
	return fmt.Sprintf("squared error %.5f, policy loss %.4f", squaredError/values, policyLoss/policies)
}

// fitNetwork writes a network that corrects the linear models in use. It holds out the last of the positions.
func fitNetwork(w io.Writer, paths []string, epochs int) error {
	const rate, heldOutShare = 0.004, 32
	var lessons []lesson
	if err := readTurns(paths, func(t turn) { lessons = append(lessons, lessonOf(t)) }); err != nil {
		return err
	}
	split := len(lessons) * (heldOutShare - 1) / heldOutShare
	lessons, heldOut := lessons[:split], lessons[split:]
	random := rand.New(rand.NewPCG(1, 0))
	l := newNetworkLearner(random)
	linear := networkLearner{pass: pass{layers: new(layers), gradient: new(layers)}}
	log.Printf("%d positions; without a network, %s", len(lessons), linear.study(heldOut, 0, 0))
	for left := float32(epochs); left > 0; left-- {
		shuffle(random, lessons)
		fitted := l.study(lessons, rate*left/float32(epochs), rate*(left-1)/float32(epochs))
		log.Printf("%s; held out, %s", fitted, l.study(heldOut, 0, 0))
	}
	file, err := l.weights.MarshalBinary()
	if err == nil {
		_, err = w.Write(file)
	}
	return err
}
