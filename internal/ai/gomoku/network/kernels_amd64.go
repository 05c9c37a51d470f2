package network

import "golang.org/x/sys/cpu"

func apply(s *State, rows *[Taken + 1]Vector, steps []Step) {
	if cpu.X86.HasAVX2 {
		applyAVX2(s, rows, steps)
	} else {
		applyPlain(s, rows, steps)
	}
}

func dots(products []int32, vectors []Vector, picks []Point, by *Vector) {
	if cpu.X86.HasAVX2 {
		dotsAVX2(products, vectors, picks, by)
	} else {
		dotsPlain(products, vectors, picks, by)
	}
}

//go:noescape
func applyAVX2(s *State, rows *[Taken + 1]Vector, steps []Step)

//go:noescape
func dotsAVX2(products []int32, vectors []Vector, picks []Point, by *Vector)
