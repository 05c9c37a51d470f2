package main

import "golang.org/x/sys/cpu"

func init() {
	// The assembly holds a vector in eight registers.
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA && units == 64 {
		forwardView, backwardView = forwardViewAVX2, backwardViewAVX2
	}
}

//go:noescape
func forwardViewAVX2(clipped, bias, output *vector, rows *table, inputs []uint16) (sum float32)

//go:noescape
func backwardViewAVX2(clipped, output, outputGradient, biasGradient *vector, rows *table, inputs []uint16, slope float32)
