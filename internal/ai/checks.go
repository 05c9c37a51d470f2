package ai

import "chuhe/rules"

const (
	maxReplies = 4
	// maxCheckPlies is the longest mate by checks. limitMargin leaves room for it.
	maxCheckPlies = 2*maxReplies + 1
)

// mateByChecks looks for a mate in which every move checks and the other side
// has few replies in all. Such a mate often gives up material, so pruning and
// the quiescence search would pass it by. It may not find the quickest.
func (w *worker) mateByChecks(replies, ply int) (score Score, found bool) {
	if w.flaws.blindness > 0 || w.nearLimit() || ply+maxCheckPlies > maxPly {
		return 0, false
	}
	found = w.checksToMate(min(replies, maxReplies), ply)
	return mate - Score(ply+w.at(ply).pvLength), found
}

// checksAt lists the checks in the position, which is at a ply.
func (w *worker) checksAt(ply int) []rules.Move {
	n := w.at(ply)
	if key := w.line.Key(); n.checksKey != key {
		n.checksKey, n.checks = key, w.line.AppendChecks(n.checkRoom[:0])
	}
	return n.checks
}

// checksToMate leaves the mate, if it finds one, as the ply's best line.
func (w *worker) checksToMate(replies, ply int) bool {
	for _, m := range w.checksAt(ply) {
		w.line.Push(m)
		mated := w.cannotEscape(replies, ply+1)
		w.line.Pop()
		if mated {
			w.extendPV(m, ply)
			return true
		}
	}
	return false
}

// cannotEscape leaves the longest defence to a check as the ply's best line.
func (w *worker) cannotEscape(replies, ply int) bool {
	n, count := w.at(ply), w.line.CountMoves(replies+1)
	n.pvLength = 0
	if count == 0 {
		return true
	}
	if count > replies || w.repeats() {
		return false
	}
	var moves [maxReplies]rules.Move
	for _, m := range w.line.AppendQuiets(w.line.AppendCaptures(moves[:0])) {
		w.line.Push(m)
		mates := !w.repeats() && w.checksToMate(replies-count, ply+1)
		w.line.Pop()
		if !mates {
			return false
		}
		if w.at(ply+1).pvLength >= n.pvLength {
			w.extendPV(m, ply)
		}
	}
	return true
}
