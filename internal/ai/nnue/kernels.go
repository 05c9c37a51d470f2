package nnue

// updatePlain sets dst to src + add - sub - taken.
func updatePlain(dst, src, add, sub, taken *lanes) {
	for side := range dst {
		d, s, a, b, t := &dst[side], &src[side], &add[side], &sub[side], &taken[side]
		for i := range d {
			d[i] = s[i] + a[i] - b[i] - t[i]
		}
	}
}

// activatePlain clips each unit to 0..UnitOne, squares it and weighs it. With
// weights within MaxOutput no term overflows.
func activatePlain(mover, other *half, weights *lanes) (sum int64) {
	for i := range mover {
		m, o := min(max(int32(mover[i]), 0), UnitOne), min(max(int32(other[i]), 0), UnitOne)
		sum += int64(m*m*int32(weights[0][i]) + o*o*int32(weights[1][i]))
	}
	return sum
}
