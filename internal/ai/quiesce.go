package ai

import "chuhe/rules"

// quiesce plays out captures and replies to check, so that only quiet
// positions are evaluated. It is one function because it is the hot loop.
//
//gocyclo:ignore
func (w *worker) quiesce(alpha, beta Score, ply int) Score {
	if score, over := w.enter(ply); over {
		return score
	}
	key, inCheck := w.line.Key(), w.line.InCheck()
	best, eval := Score(ply)-mate, -infinity
	if !inCheck {
		if eval = w.correctedEval(ply); eval >= beta {
			return eval
		}
	}
	stored, storedScore := w.probe(ply)
	if beta-alpha == 1 && stored.settles(storedScore, beta) {
		return storedScore
	}
	if !inCheck {
		best = eval
		if stored.settles(storedScore, eval) && !storedScore.Decisive() {
			best = storedScore
		}
		if best >= beta {
			return best
		}
		if score, found := w.mateByChecks(1, ply); found {
			w.table.store(key, w.at(ply).pv[0], score.shifted(ply), 0, lowerBound)
			return score
		}
		alpha = max(alpha, best)
	}

	p, bestMove := &w.at(ply).picker, rules.NoMove
	p.reset(stored.move(), !inCheck)
	for m := p.pick(w, ply); m != rules.NoMove; m = p.pick(w, ply) {
		if !inCheck {
			if w.overlooks(m, ply) {
				continue
			}
			hope := eval + Score(pieceValues[w.line.At(m.To()).Kind()]+w.tuning.Delta)
			if hope <= alpha && !w.line.GivesCheck(m) {
				best = max(best, hope)
				continue
			}
		}
		w.push(m, ply)
		score := -w.quiesce(-beta, -alpha, ply+1)
		w.line.Pop()
		if w.stopped {
			return 0
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, m
			if score >= beta {
				break
			}
			w.extendPV(m, ply)
		}
		p.skipQuiets = p.skipQuiets || best >= -maxEval // one way out of check is enough
	}
	kind := upperBound
	if best >= beta {
		kind = lowerBound
	}
	w.table.store(key, bestMove, best.shifted(ply), 0, kind)
	return best
}
