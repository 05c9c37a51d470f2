package main

import "chuhe/internal/ai/nnue"

// table holds a row for each input.
type table [nnue.Inputs]vector

// The kernels, which take nearly all the time.
var (
	forwardView  = forwardViewPlain
	backwardView = backwardViewPlain
)

// forwardViewPlain computes one view's clipped units and returns its share of the output.
func forwardViewPlain(clipped, bias, output *vector, rows *table, inputs []uint16) (sum float32) {
	*clipped = *bias
	for _, input := range inputs {
		for u, weight := range &rows[input] {
			clipped[u] += weight
		}
	}
	for u := range clipped {
		clipped[u] = min(max(clipped[u], 0), 1)
		sum += clipped[u] * clipped[u] * output[u]
	}
	return sum
}

// backwardViewPlain adds one view's share of the gradient.
func backwardViewPlain(clipped, output, outputGradient, biasGradient *vector, rows *table, inputs []uint16, slope float32) {
	var slopes vector
	for u, unit := range clipped {
		outputGradient[u] += slope * unit * unit
		if unit < 1 {
			slopes[u] = 2 * slope * unit * output[u]
		}
		biasGradient[u] += slopes[u]
	}
	for _, input := range inputs {
		for u := range slopes {
			rows[input][u] += slopes[u]
		}
	}
}
