package main

import "math"

// The kernels take nearly all the time. The rows of a table are as wide as the slice that goes with it.
var (
	gather   = gatherPlain
	scatter  = scatterPlain
	activate = activatePlain
	derive   = derivePlain
	adam     = adamPlain
)

// gatherPlain adds some rows of a table to sum.
func gatherPlain(sum, table []float32, rows []uint16) {
	for _, row := range rows {
		for u, weight := range table[int(row)*len(sum):][:len(sum)] {
			sum[u] += weight
		}
	}
}

// scatterPlain adds v to some rows of a table.
func scatterPlain(v, table []float32, rows []uint16) {
	for _, row := range rows {
		for u, change := range v {
			table[int(row)*len(v)+u] += change
		}
	}
}

// sumOf is gather for a table one weight wide.
func sumOf(table []float32, rows []uint16) (sum float32) {
	for _, row := range rows {
		sum += table[row]
	}
	return sum
}

// addTo is scatter for a table one weight wide.
func addTo(table []float32, rows []uint16, change float32) {
	for _, row := range rows {
		table[row] += change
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

// moments are a row of parameters with Adam's running averages of its gradient.
type moments struct{ value, mean, power []float32 }

func newMoments(width int) moments {
	all := make([]float32, 3*width)
	return moments{all[:width], all[width : 2*width], all[2*width:]}
}

// adamPlain takes a step of AdamW, and replaces the gradient with that step.
func adamPlain(gradient []float32, m *moments, rate, decay float32) {
	for u, g := range gradient {
		m.mean[u] = meanKeep*m.mean[u] + (1-meanKeep)*g + tiny*tiny
		m.power[u] = powerKeep*m.power[u] + (1-powerKeep)*(g*g+tiny)
		gradient[u] = -rate * (m.mean[u]/float32(math.Sqrt(float64(m.power[u]))) + decay*m.value[u])
		m.value[u] += gradient[u]
	}
}
