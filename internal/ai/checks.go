package ai

import "chuhe/rules"

// maxReplies bounds a mate by checks to nine plies, which trustedLimitCount leaves room for.
const maxReplies = 4

// mateByChecks looks for a mate in which every move checks and the other side
// has few replies in all. Such a mate often gives up material, so pruning and
// the quiescence search would pass it by. It may not find the quickest.
func (w *worker) mateByChecks(replies, ply int) (score Score, found bool) {
	if w.flaws.blindness > 0 || w.line.LimitCount() >= trustedLimitCount {
		return 0, false
	}
	plies := pliesToMate(&w.line, min(replies, maxReplies))
	return mate - Score(ply+plies), plies > 0
}

// pliesToMate returns 0 if it finds no mate.
func pliesToMate(line *rules.Line, replies int) int {
	var checks [32]rules.Move
	for _, m := range line.AppendChecks(checks[:0]) {
		line.Push(m)
		plies, mated := pliesToBeMated(line, replies)
		line.Pop()
		if mated {
			return plies + 1
		}
	}
	return 0
}

func pliesToBeMated(line *rules.Line, replies int) (longest int, mated bool) {
	count := line.CountMoves(replies + 1)
	if count == 0 || count > replies {
		return 0, count == 0
	}
	if repeats, _ := line.Cycle(); repeats > 0 {
		return 0, false // the referee may step in first
	}
	var moves [maxReplies]rules.Move
	for _, m := range line.AppendQuiets(line.AppendCaptures(moves[:0])) {
		line.Push(m)
		plies := pliesToMate(line, replies-count)
		line.Pop()
		if plies == 0 {
			return 0, false
		}
		longest = max(longest, plies+1)
	}
	return longest, true
}
