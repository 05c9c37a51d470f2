package nnue

import "golang.org/x/sys/cpu"

func update(dst, src, add, sub, taken *lanes) {
	if cpu.X86.HasAVX2 {
		updateAVX2(dst, src, add, sub, taken)
	} else {
		updatePlain(dst, src, add, sub, taken)
	}
}

func activate(mover, other *half, weights *lanes) int64 {
	if cpu.X86.HasAVX2 {
		return activateAVX2(mover, other, weights)
	}
	return activatePlain(mover, other, weights)
}

//go:noescape
func updateAVX2(dst, src, add, sub, taken *lanes)

//go:noescape
func activateAVX2(mover, other *half, weights *lanes) int64
