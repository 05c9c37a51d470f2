package network

//go:noescape
func apply(s *State, rows *[Taken + 1]Vector, steps []Step)

//go:noescape
func dots(products []int32, vectors []Vector, picks []Point, by *Vector)
