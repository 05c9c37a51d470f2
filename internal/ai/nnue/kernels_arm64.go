package nnue

// Every 64-bit ARM processor has NEON.

//go:noescape
func update(dst, src, add, sub, taken *lanes)

//go:noescape
func activate(mover, other *half, weights *lanes) int64
