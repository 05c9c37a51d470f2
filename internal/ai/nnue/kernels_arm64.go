package nnue

// Every 64-bit ARM processor has NEON.

//go:noescape
func update(dst, src, add, sub, taken *row)

//go:noescape
func activate(s *sums, table *relationTable, relations []uint16, red, black *row) int64
