//go:build !amd64 && !arm64

package network

func apply(s *State, rows *[Taken + 1]Vector, steps []Step) { applyPlain(s, rows, steps) }

func dots(products []int32, vectors []Vector, picks []Point, by *Vector) {
	dotsPlain(products, vectors, picks, by)
}
