package network

func applyPlain(s *State, rows *[Taken + 1]Vector, steps []Step) {
	for _, step := range steps {
		sums, units := &s.sums[step.Point], &s.units[step.Point]
		a, b, c, d := &rows[step.To[0]], &rows[step.To[1]], &rows[step.From[0]], &rows[step.From[1]]
		for i := range sums {
			sums[i] += a[i] + b[i] - c[i] - d[i]
			unit := min(max(sums[i], 0), UnitOne)
			s.total[i] += unit - units[i]
			units[i] = unit
		}
	}
}

// dotsPlain multiplies some of the vectors by another.
func dotsPlain(products []int32, vectors []Vector, picks []Point, by *Vector) {
	for i, pick := range picks {
		sum := int32(0)
		for unit, value := range &vectors[pick] {
			sum += int32(value) * int32(by[unit])
		}
		products[i] = sum
	}
}
