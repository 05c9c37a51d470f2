package synth

const (
	roomLife = 1.9 // seconds for the echoes to fall by 60 dB
	// A trace of offset keeps dying echoes from becoming denormal numbers, which are slow.
	antiDenormal = 1e-15
)

// The lengths are primes, so that echoes seldom coincide.
var lineDelays = [8]int{887, 1129, 1381, 1657, 1949, 2281, 2633, 3019}

// room is a reverberator: a feedback delay network with a Householder matrix.
// Every delay is longer than a block, so a whole block of echoes is known in advance.
type room struct {
	lines [len(lineDelays)]delayLine
	level float32
}

type delayLine struct {
	line    []float32
	at      int
	gain    float32
	samples [1 + BlockFrames]float32 // the last of the previous block, and this block
}

func newRoom(level float64) *room {
	r := &room{level: float32(level / 2)}
	for i, delay := range lineDelays {
		r.lines[i] = delayLine{line: make([]float32, delay), gain: float32(decayPerSample(roomLife / float64(delay)))}
	}
	return r
}

// echo reads a block from the line, a little quieter and duller than it went in.
func (d *delayLine) echo(out *[BlockFrames]float32) {
	d.samples[0] = d.samples[BlockFrames]
	n := copy(d.samples[1:], d.line[d.at:])
	copy(d.samples[1+n:], d.line)
	half := d.gain / 2
	for i := range out {
		out[i] = (d.samples[i] + d.samples[i+1]) * half
	}
}

// feed writes a block in the place of the one just read.
func (d *delayLine) feed(in *[BlockFrames]float32) {
	n := copy(d.line[d.at:], in[:])
	copy(d.line, in[n:])
	d.at = (d.at + BlockFrames) % len(d.line)
}

// reverberate adds the room's echoes to block.
func (r *room) reverberate(block *Block) {
	var e [len(lineDelays)][BlockFrames]float32
	for j := range r.lines {
		r.lines[j].echo(&e[j])
	}
	for i := range BlockFrames {
		e0, e1, e2, e3, e4, e5, e6, e7 := e[0][i], e[1][i], e[2][i], e[3][i], e[4][i], e[5][i], e[6][i], e[7][i]
		feedback := antiDenormal - (e0+e1+e2+e3+e4+e5+e6+e7)/4
		left, right := feedback+block[2*i]/2, feedback+block[2*i+1]/2
		e[0][i], e[2][i], e[4][i], e[6][i] = e0+left, e2+left, e4+left, e6+left
		e[1][i], e[3][i], e[5][i], e[7][i] = e1+right, e3+right, e5+right, e7+right
		block[2*i] += r.level * (e0 - e3 + e5 - e6)
		block[2*i+1] += r.level * (e1 - e2 + e4 - e7)
	}
	for j := range r.lines {
		r.lines[j].feed(&e[j])
	}
}
