package ai

import "chuhe/rules"

const (
	// A side that is further behind than this must show that it is not mated.
	lostScore = 700
	// No move is passed over for its material with more depth than this left.
	futileDepth = 6
)

// lateMoveCount is the number of moves after which quiet ones are skipped.
func (w *worker) lateMoveCount(depth int, improving bool) int {
	return (w.tuning.LateMoves + 10*depth*depth) * (2 + one(improving)) / 30
}

func (w *worker) futilityMargin(depth int) Score {
	return Score(w.tuning.FutilityBase + w.tuning.Futility*depth)
}

// futile reports a quiet move that cannot make up a deficit at the depth it
// would be searched to, or that gives away material.
func (w *worker) futile(m rules.Move, deficit Score, depth int) bool {
	return depth <= futileDepth &&
		(deficit >= w.futilityMargin(depth) || !w.line.ExchangeGains(m, -w.tuning.QuietSEE*depth*depth, &pieceValues))
}

// pruneNode tries to settle a zero-window node without searching its moves.
func (w *worker) pruneNode(estimate, beta Score, depth, ply int, improving, cutNode bool) (Score, bool) {
	if beta < -lostScore || w.zugzwangProne() {
		return 0, false
	}
	if depth <= 7 && estimate-Score(w.tuning.ReverseFutility*(depth-one(improving))) >= beta {
		return (estimate + beta) / 2, true
	}
	afterNull := w.at(ply-1).pieceTo == 0
	if depth <= 3 && !afterNull && estimate+Score(w.tuning.Razor*depth) < beta {
		score := w.quiesce(beta-1, beta, ply)
		return score, score < beta
	}
	if depth >= 3 && estimate >= beta && !afterNull {
		reduction := (w.tuning.NullMove + onePly*depth/4 + min(onePly*int(estimate-beta)/w.tuning.NullMoveLead, 3*onePly)) / onePly
		w.push(rules.NoMove, ply)
		// Far from the leaves, one full ply is left in which to show a threat of mate.
		score := -w.search(-beta, 1-beta, max(depth-reduction, one(depth >= 6)), ply+1, !cutNode)
		w.line.Pop()
		if score.Decisive() {
			return beta, score >= beta
		}
		return score, score >= beta
	}
	return 0, false
}

// zugzwangProne reports that the side to move may be worse for having to move.
func (w *worker) zugzwangProne() bool {
	us := w.line.Turn()
	return w.line.Count(us, rules.Chariot) == 0 && w.line.Count(us, rules.Cannon)+w.line.Count(us, rules.Horse) == 0
}
