package main

import "math"

// The kernels take nearly all the time. Each works on whole vectors.
var (
	gather   = gatherPlain
	scatter  = scatterPlain
	activate = activatePlain
	derive   = derivePlain
	adam     = adamPlain
)

// gatherPlain sets sum to start plus some of the rows.
func gatherPlain(sum, start *vector, rows []vector, indexes []uint16) {
	*sum = *start
	for _, i := range indexes {
		for u, weight := range &rows[i] {
			sum[u] += weight
		}
	}
}

// scatterPlain adds a vector to some of the rows.
func scatterPlain(v *vector, rows []vector, indexes []uint16) {
	for _, i := range indexes {
		for u := range v {
			rows[i][u] += v[u]
		}
	}
}

// activatePlain clips the units in place, and returns their share of the output.
func activatePlain(hidden, output *vector) (sum float32) {
	for u := range hidden {
		hidden[u] = min(max(hidden[u], 0), 1)
		sum += hidden[u] * hidden[u] * output[u]
	}
	return sum
}

// derivePlain adds to the output weights' gradient, and replaces the clipped units with theirs.
func derivePlain(hidden, output, outputGradient *vector, slope float32) {
	for u, unit := range hidden {
		outputGradient[u] += slope * unit * unit
		hidden[u] = 0
		if unit < 1 {
			hidden[u] = 2 * slope * unit * output[u]
		}
	}
}

const (
	meanKeep, powerKeep = 0.9, 0.995
	tiny                = 1e-12 // keeps the moments clear of slow subnormal numbers
)

// moments are a vector of parameters with Adam's running averages of its gradient.
type moments struct{ value, mean, power vector }

// adamPlain takes a step of AdamW, and replaces the gradient with that step.
func adamPlain(gradient *vector, m *moments, rate, decay float32) {
	for u, g := range gradient {
		m.mean[u] = meanKeep*m.mean[u] + (1-meanKeep)*g + tiny*tiny
		m.power[u] = powerKeep*m.power[u] + (1-powerKeep)*(g*g+tiny)
		gradient[u] = -rate * (m.mean[u]/float32(math.Sqrt(float64(m.power[u]))) + decay*m.value[u])
		m.value[u] += gradient[u]
	}
}
