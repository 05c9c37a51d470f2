package main

import "golang.org/x/sys/cpu"

// The assembly works on blocks of this many weights. Narrower rows are left to plain Go.
const block = 32

// vectorBytes is read by activateAVX2 and deriveAVX2.
//
//lint:ignore U1000 the assembly uses it
const vectorBytes = 4 * units

// adamConstants are read by adamAVX2.
//
//lint:ignore U1000 the assembly uses it
var adamConstants = [...]float32{meanKeep, 1 - meanKeep, powerKeep, 1 - powerKeep, tiny, tiny * tiny}

func init() {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return
	}
	gather, scatter, activate, derive = byWidth(gatherAVX2, gatherPlain), byWidth(scatterAVX2, scatterPlain), activateAVX2, deriveAVX2
	adam = func(gradient []float32, m *moments, rate, decay float32) {
		if len(gradient)%block == 0 {
			adamAVX2(gradient, m, rate, decay)
		} else {
			adamPlain(gradient, m, rate, decay)
		}
	}
}

type rowKernel = func(v, table []float32, rows []uint16)

func byWidth(fast, plain rowKernel) rowKernel {
	return func(v, table []float32, rows []uint16) {
		if len(v)%block == 0 {
			fast(v, table, rows)
		} else {
			plain(v, table, rows)
		}
	}
}

//go:noescape
func gatherAVX2(v, table []float32, rows []uint16)

//go:noescape
func scatterAVX2(v, table []float32, rows []uint16)

//go:noescape
func activateAVX2(hidden, output *vector) (sum float32)

//go:noescape
func deriveAVX2(hidden, output, outputGradient *vector, slope float32)

//go:noescape
func adamAVX2(gradient []float32, m *moments, rate, decay float32)
