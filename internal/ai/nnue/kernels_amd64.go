package nnue

import "golang.org/x/sys/cpu"

func update(dst, src, add, sub, taken *row) {
	if cpu.X86.HasAVX2 {
		updateAVX2(dst, src, add, sub, taken)
	} else {
		updatePlain(dst, src, add, sub, taken)
	}
}

func activate(s *sums, table *relationTable, relations []uint16, red, black *row) int64 {
	if cpu.X86.HasAVX2 {
		return activateAVX2(s, table, relations, red, black)
	}
	return activatePlain(s, table, relations, red, black)
}

//go:noescape
func updateAVX2(dst, src, add, sub, taken *row)

//go:noescape
func activateAVX2(s *sums, table *relationTable, relations []uint16, red, black *row) int64
