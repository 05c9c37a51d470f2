package terms

// guess returns the weights before any tuning.
func guess() (w [Count][2]int) {
	copy(w[material:], [][2]int{{0, 0}, {130, 110}, {130, 100}, {380, 430}, {930, 950}, {440, 390}, {40, 90}})
	for i := range 50 {
		rank, file := i/5, i%5
		w[place+i] = [2]int{-45*rank - 15*(4-file), -10*rank - 5*(4-file)}
		w[place+50+i] = [2]int{[3]int{0, 10, -5}[rank%3], 0}
		w[place+100+i] = [2]int{[5]int{-10, 0, 0, 0, 20}[file], 2 * file}
		horse := [10]int{-20, -15, 0, 8, 20, 28, 40, 45, 35, 0}[rank] + [5]int{-15, 0, 10, 10, 5}[file]
		w[place+150+i] = [2]int{horse, horse}
		w[place+200+i] = [2]int{[10]int{-12, 0, 0, 5, 15, 15, 20, 12, 15, 12}[rank] + [5]int{-10, 6, 3, 12, 8}[file], 0}
		w[place+250+i] = [2]int{[5]int{0, 0, 2, 8, 20}[file], 3 * file}
		soldier := [10]int{0, 0, 0, 0, 12, 50, 65, 70, 65, -10}[rank] + file*[10]int{0, 0, 0, 5, 5, 8, 14, 18, 20, 5}[rank]
		w[place+300+i] = [2]int{soldier, soldier}
	}
	w[place+150+9] = [2]int{-60, -30}
	for n := range 18 {
		horse := [9]int{-55, -30, -12, 0, 8, 15, 21, 26, 30}[min(n, 8)]
		w[mobility+n], w[mobility+18+n], w[mobility+36+n] = [2]int{horse, horse}, [2]int{5*n - 40, 3*n - 25}, [2]int{n - 8, n - 8}
	}
	for guard := range 9 {
		advisors, elephants := 2-guard/3, 2-guard%3
		for kind, gain := range []int{14*advisors + 4*elephants, 16*advisors + 4*elephants, 4*advisors + 14*elephants, 8 * advisors} {
			w[assault+kind*18+guard] = [2]int{gain / 2, 0}
			w[assault+kind*18+9+guard] = [2]int{gain + 5, gain / 2}
		}
	}
	w[aim+1], w[aim+5], w[aim+8], w[aim+10], w[aim+14] = [2]int{15, 5}, [2]int{15, 10}, [2]int{40, 5}, [2]int{20, 5}, [2]int{30, 10}
	for distance := 2; distance < 10; distance++ {
		w[hollow+distance] = [2]int{170, 30}
	}
	w[tempo] = [2]int{15, 8}
	return w
}
