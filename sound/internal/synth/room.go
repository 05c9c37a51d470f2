package synth

const (
	roomLife    = 1.9  // seconds for the echoes to fall by 60 dB
	roomDamping = 0.42 // the share of each new sample in a wall's low-pass filter
	// A trace of offset keeps dying echoes from becoming denormal numbers, which are slow.
	antiDenormal = 1e-15
)

// The lengths are primes, so that echoes seldom coincide.
var wallDelays = [8]int{887, 1129, 1381, 1657, 1949, 2281, 2633, 3019}

// room is a reverberator: a feedback delay network with a Householder matrix.
type room struct {
	walls [len(wallDelays)]wall
	level float32
}

type wall struct {
	line     []float32
	at       int
	gain     float32
	filtered float32
}

func newRoom(level float64) *room {
	r := &room{level: float32(level / 2)}
	for i, delay := range wallDelays {
		r.walls[i] = wall{line: make([]float32, delay), gain: float32(decayPerSample(roomLife / float64(delay)))}
	}
	return r
}

// reverberate adds the room's echoes to block.
func (r *room) reverberate(block *Block) {
	for i := 0; i < len(block); i += 2 {
		var sum float32
		for j := range r.walls {
			w := &r.walls[j]
			w.filtered += (w.line[w.at]*w.gain - w.filtered) * roomDamping
			sum += w.filtered
		}
		feedback := antiDenormal - sum*2/float32(len(r.walls))
		for j := range r.walls {
			w := &r.walls[j]
			w.line[w.at] = w.filtered + feedback + block[i+j%2]/2
			if w.at++; w.at == len(w.line) {
				w.at = 0
			}
		}
		w := &r.walls
		block[i] += r.level * (w[0].filtered - w[3].filtered + w[5].filtered - w[6].filtered)
		block[i+1] += r.level * (w[1].filtered - w[2].filtered + w[4].filtered - w[7].filtered)
	}
}
