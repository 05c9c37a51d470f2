package ai

import "chuhe/rules"

// flaws make a search err as a person does. The zero value has none.
type flaws struct {
	// seed is new for each move.
	seed uint64
	// variety is the most by which a move at the root is marked down at random, so
	// that the choice among nearly equal moves differs from game to game.
	variety Score
	// noise is the most by which a position is misjudged.
	noise Score
	// blindness is the chance in 100 of not seeing a plain move in a line of
	// thought. Moves that people find harder to see are missed more often.
	blindness int
}

// roll returns a number below n that depends only on the seed and the subject.
func (f *flaws) roll(subject uint64, n int) int {
	return int(mix(subject^f.seed) >> 32 * uint64(n) >> 32)
}

// mix scrambles a number. The high bits come out the most random.
func mix(x uint64) uint64 {
	x *= 0x9e3779b97f4a7c15
	return (x ^ x>>32) * 0xbf58476d1ce4e5b9
}

func (f *flaws) evalNoise(key uint64) Score {
	if f.noise == 0 {
		return 0
	}
	return Score(f.roll(key, 2*int(f.noise)+1)) - f.noise
}

// overlooks reports that a move does not occur to the player. What is missed in
// one line is missed in all, until the next turn.
func (w *worker) overlooks(m rules.Move, ply int) bool {
	return w.flaws.blindness > 0 && w.flaws.misses(&w.line, m, ply)
}

func (f *flaws) misses(line *rules.Line, m rules.Move, ply int) bool {
	if line.InCheck() {
		return false
	}
	piece := line.At(m.From())
	files, ranks := m.To().File()-m.From().File(), m.To().Rank()-m.From().Rank()
	backward := ranks < 0 && piece.Color() == rules.Red || ranks > 0 && piece.Color() == rules.Black
	leaps := piece.Kind() == rules.Cannon || piece.Kind() == rules.Horse
	difficulty := 3 + one(backward) + one(leaps) + one(abs(files+ranks) > 4) + min(ply-1, 2)
	return f.roll(uint64(m)<<8|uint64(piece), 400) < f.blindness*difficulty
}

// handicap is taken off the score of a move at the root, given the mover's last move.
func (f *flaws) handicap(last, m rules.Move) Score {
	handicap := Score(f.roll(uint64(m), int(f.variety)+1))
	// Noise would send a piece to and fro, so going back needs a reason that is larger than the noise.
	if last == rules.NewMove(m.To(), m.From()) {
		handicap += 2 * f.noise
	}
	return handicap
}
