//go:build !amd64 && !arm64

package nnue

func update(dst, src, add, sub, taken *lanes) { updatePlain(dst, src, add, sub, taken) }

func activate(mover, other *half, weights *lanes) int64 { return activatePlain(mover, other, weights) }
