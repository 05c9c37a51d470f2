//go:build !amd64 && !arm64

package nnue

func update(dst, src, add, sub, taken *row) { updatePlain(dst, src, add, sub, taken) }

func activate(s *sums, table *relationTable, relations []uint16, red, black *row) int64 {
	return activatePlain(s, table, relations, red, black)
}
