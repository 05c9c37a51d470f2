package ai

import "chuhe/rules"

// The evaluation errs alike in positions that have some of their pieces in common.
// Correction history learns those errors from the search as it goes.

const (
	correctionBits = 13
	// A correction history score of so much, summed over the tables, is one score unit.
	correctionScale = 160
	maxLesson       = 2000
)

// groupKeys hash three groups of pieces: the generals, guards and soldiers, and each side's others.
type groupKeys [3]uint16

var groupOf = [16]uint8{
	4: 1, 5: 1, 6: 1, // Red's horse, chariot and cannon
	12: 2, 13: 2, 14: 2,
}

func (k *groupKeys) toggle(piece rules.Piece, pt rules.Point) {
	k[groupOf[piece&15]] ^= uint16(mix(uint64(pieceToOf(piece, pt))) >> (64 - correctionBits))
}

func groupKeysOf(line *rules.Line) (k groupKeys) {
	for pt := range rules.Point(rules.NumPoints) {
		if piece := line.At(pt); piece != rules.NoPiece {
			k.toggle(piece, pt)
		}
	}
	return k
}

// correctionHistory has, for each side to move, a table for each group and one for the last two moves.
type correctionHistory [2][len(groupKeys{}) + 1][1 << correctionBits]historyScore

func (w *worker) corrections(ply int) [4]*historyScore {
	const mask = 1<<correctionBits - 1
	k, tables := &w.at(ply).groups, &w.correction[w.line.Turn()&1]
	moves := w.at(ply-1).pieceTo*numPieceTos + w.at(ply-2).pieceTo
	return [...]*historyScore{&tables[0][k[0]&mask], &tables[1][k[1]&mask], &tables[2][k[2]&mask], &tables[3][moves&mask]}
}

// correctedEval leaves a known ending as it is.
func (w *worker) correctedEval(ply int) Score {
	eval, known := w.assess(ply)
	if known {
		return eval
	}
	c := w.corrections(ply)
	return eval + Score((int(*c[0])+int(*c[1])+int(*c[2])+int(*c[3]))*w.tuning.Correction/(100*correctionScale))
}

// learnCorrection takes a node's result, if that shows the evaluation to be wrong and no capture explains it.
func (w *worker) learnCorrection(ply, depth int, best Score, bestMove rules.Move, kind bound) {
	eval := w.at(ply).eval
	if eval == -infinity || best.Decisive() || bestMove != rules.NoMove && w.isCapture(bestMove) ||
		kind == upperBound && best >= eval || kind == lowerBound && best <= eval {
		return
	}
	lesson := min(max(int(best-eval)*depth, -maxLesson), maxLesson)
	for _, c := range w.corrections(ply) {
		c.add(lesson)
	}
}
