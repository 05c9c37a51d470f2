package main

import "golang.org/x/sys/cpu"

// vectorBytes is for the assembly, which works on 64 units at a time.
const vectorBytes = 4 * units

// adamConstants are read by adamAVX2.
//
//lint:ignore U1000 the assembly uses it
var adamConstants = [...]float32{meanKeep, 1 - meanKeep, powerKeep, 1 - powerKeep, tiny, tiny * tiny}

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA && vectorBytes%256 == 0 {
		gather, scatter, activate, derive, adam = gatherAVX2, scatterAVX2, activateAVX2, deriveAVX2, adamAVX2
	}
}

//go:noescape
func gatherAVX2(sum, start *vector, rows []vector, indexes []uint16)

//go:noescape
func scatterAVX2(v *vector, rows []vector, indexes []uint16)

//go:noescape
func activateAVX2(hidden, output *vector) (sum float32)

//go:noescape
func deriveAVX2(hidden, output, outputGradient *vector, slope float32)

//go:noescape
func adamAVX2(gradient *vector, m *moments, rate, decay float32)
