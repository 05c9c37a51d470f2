package main

import "chuhe/internal/ai/nnue"

const (
	warmUpSteps = 100
	outputLimit = float32(nnue.MaxOutput) / nnue.OutputOne
)

// optimizer is AdamW on factors.
type optimizer struct {
	model, gradient *model
	factors         []*factor
	decay           float32
	sum             vector
	steps           int
}

// newOptimizer trains a model in place. Decay pulls the weights back to where they start.
func newOptimizer(m *model, decay float32) *optimizer {
	o := &optimizer{model: m, gradient: newModel(), factors: allFactors(), decay: decay}
	for _, f := range o.factors {
		f.moments = newMoments(m[f.table].width)
	}
	return o
}

// step learns from a batch, and returns its loss.
func (o *optimizer) step(batch []sample, rate float32) float64 {
	for _, t := range o.gradient {
		clear(t.weights)
	}
	loss := o.model.loss(batch, o.gradient)
	o.steps++
	rate *= min(float32(o.steps)/warmUpSteps, 1)
	for _, f := range o.factors {
		sum := o.sum[:len(f.value)]
		clear(sum)
		gather(sum, o.gradient[f.table].weights, f.rows)
		adam(sum, &f.moments, rate, o.decay*f.decay)
		scatter(sum, o.model[f.table].weights, f.rows)
	}
	outputs := o.model[outputTable].weights
	for i, weight := range outputs {
		if weight > outputLimit || weight < -outputLimit {
			outputs[i] = min(max(weight, -outputLimit), outputLimit)
		}
	}
	return loss
}
