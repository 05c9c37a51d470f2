package ai

import "chuhe/rules"

// pieceTo is a piece arriving on a point. Zero stands for a pass or no move.
type pieceTo uint16

const numPieceTos = 16 * rules.NumPoints

func pieceToOf(piece rules.Piece, to rules.Point) pieceTo {
	return pieceTo(piece)*rules.NumPoints + pieceTo(to)
}

// historyScore is a running average of how well a move has done.
type historyScore int16

const maxHistory = 8192

func (m *historyScore) add(bonus int) { *m += historyScore(bonus - int(*m)*abs(bonus)/maxHistory) }

// history is what a worker has learned about which moves to try first.
type history struct {
	quiet        [2][rules.NumPoints][rules.NumPoints]historyScore
	capture      [numPieceTos][rules.NumKinds + 1]historyScore
	continuation [numPieceTos][numPieceTos]historyScore // by the move one or two plies before
	counter      [numPieceTos]rules.Move
}

// quietHistory sums what is known of a quiet move at a ply.
func (w *worker) quietHistory(m rules.Move, ply int) int {
	a := pieceToOf(w.line.At(m.From()), m.To())
	return int(w.quiet[w.line.Turn()&1][m.From()][m.To()]) +
		int(w.continuation[w.at(ply-1).pieceTo][a]) + int(w.continuation[w.at(ply-2).pieceTo][a])
}

func (w *worker) captureHistory(m rules.Move) *historyScore {
	return &w.capture[pieceToOf(w.line.At(m.From()), m.To())][w.line.At(m.To()).Kind()]
}

func (w *worker) addHistory(m rules.Move, ply, bonus int) {
	if w.isCapture(m) {
		w.captureHistory(m).add(bonus)
		return
	}
	a := pieceToOf(w.line.At(m.From()), m.To())
	w.quiet[w.line.Turn()&1][m.From()][m.To()].add(bonus)
	w.continuation[w.at(ply-1).pieceTo][a].add(bonus)
	w.continuation[w.at(ply-2).pieceTo][a].add(bonus)
}

// updateHistories rewards the move that refuted a position, and marks down those tried before it.
func (w *worker) updateHistories(best rules.Move, failed []rules.Move, ply, depth int) {
	bonus := min(w.tuning.HistoryBonus*depth-60, 1400)
	w.addHistory(best, ply, bonus)
	quiet := !w.isCapture(best)
	for _, m := range failed {
		if quiet || w.isCapture(m) {
			w.addHistory(m, ply, -bonus)
		}
	}
	if quiet {
		if killers := &w.at(ply).killers; killers[0] != best {
			killers[0], killers[1] = best, killers[0]
		}
		w.counter[w.at(ply-1).pieceTo] = best
	}
}
