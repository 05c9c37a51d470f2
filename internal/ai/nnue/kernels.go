package nnue

// updatePlain sets dst to src + add - sub - taken.
func updatePlain(dst, src, add, sub, taken *row) {
	for i := range dst {
		dst[i] = src[i] + add[i] - sub[i] - taken[i]
	}
}

// activatePlain adds some rows of a table to a copy of the sums, clips each unit to 0..UnitOne,
// squares it, and weighs it by its side's row. With weights within MaxOutput no term overflows.
func activatePlain(s *sums, table *relationTable, relations []uint16, red, black *row) (sum int64) {
	for view, weights := range [Views]*row{red, red, black, black} {
		units := s[view]
		for _, relation := range relations {
			for block := range table[relation] {
				for i, weight := range &table[relation][block][view] {
					units[block*blockUnits+i] += weight
				}
			}
		}
		for i, unit := range &units {
			clipped := min(max(int32(unit), 0), UnitOne)
			sum += int64(clipped * clipped * int32(weights[i]))
		}
	}
	return sum
}
