package ai

import (
	"chuhe/internal/ai/nnue"
	"chuhe/rules"
)

// pieceTo is a piece arriving on a point. Zero stands for a pass or no move.
type pieceTo uint16

const numPieceTos = 1 + nnue.Placements

func pieceToOf(piece rules.Piece, to rules.Point) pieceTo {
	return 1 + pieceTo(nnue.Placement(piece, to))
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
	correction   correctionHistory
}

// quietTables are the parts of the history that speak of quiet moves at one ply.
type quietTables struct {
	byPoints      *[rules.NumPoints][rules.NumPoints]historyScore
	reply, sequel *[numPieceTos]historyScore
}

func (w *worker) quietTables(mover rules.Color, ply int) quietTables {
	after := func(plies int) *[numPieceTos]historyScore { return &w.continuation[w.at(ply-plies).pieceTo] }
	return quietTables{&w.quiet[mover&1], after(1), after(2)}
}

func (t quietTables) score(m rules.Move, a pieceTo) int {
	return int(t.byPoints[m.From()][m.To()]) + int(t.reply[a]) + int(t.sequel[a])
}

func (t quietTables) add(m rules.Move, a pieceTo, bonus int) {
	t.byPoints[m.From()][m.To()].add(bonus)
	t.reply[a].add(bonus)
	t.sequel[a].add(bonus)
}

// quietHistory sums what is known of a quiet move at a ply.
func (w *worker) quietHistory(m rules.Move, ply int) int {
	return w.quietTables(w.line.Turn(), ply).score(m, pieceToOf(w.line.At(m.From()), m.To()))
}

func (w *worker) captureHistory(m rules.Move) *historyScore {
	return &w.capture[pieceToOf(w.line.At(m.From()), m.To())][w.line.At(m.To()).Kind()]
}

func (w *worker) addHistory(m rules.Move, ply, bonus int) {
	if w.isCapture(m) {
		w.captureHistory(m).add(bonus)
	} else {
		w.quietTables(w.line.Turn(), ply).add(m, pieceToOf(w.line.At(m.From()), m.To()), bonus)
	}
}

func (w *worker) historyBonus(depth int) int {
	return min(w.tuning.HistoryBonus*depth-60, w.tuning.MaxBonus)
}

// updateHistories rewards the move that refuted a position, and marks down those tried before it.
func (w *worker) updateHistories(best rules.Move, failed []rules.Move, ply, depth int) {
	bonus := w.historyBonus(depth)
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

// creditUnanswered rewards the quiet move that led to a ply, when no reply to it has been good enough.
func (w *worker) creditUnanswered(ply, depth int) {
	if last := w.at(ply - 1); last.quiet != rules.NoMove {
		w.quietTables(w.line.Turn().Other(), ply-1).add(last.quiet, last.pieceTo, w.historyBonus(depth)/2)
	}
}

// creditByEval judges the quiet move that led to a ply by what it did to the evaluation.
func (w *worker) creditByEval(ply int) {
	const tempo, weight, most = 30, 6, 700
	n, last := w.at(ply), w.at(ply-1)
	if last.quiet != rules.NoMove && last.eval > -infinity {
		gain := int(tempo - n.eval - last.eval)
		w.quiet[w.line.Turn().Other()&1][last.quiet.From()][last.quiet.To()].add(min(max(weight*gain, -most), most))
	}
}
