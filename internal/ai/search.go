package ai

import "chuhe/rules"

const (
	// A side that is further behind than this must show that it is not mated.
	lostScore = 700

	singularDepth = 6
	// limitMargin is how many plies before the move limit count as near it.
	limitMargin = 10
)

// search is a fail-soft principal-variation search. cutNode marks a node that
// is likely to fail high. It is one function because it is the hot loop, and its
// steps share a dozen locals.
//
//gocyclo:ignore
func (w *worker) search(alpha, beta Score, depth, ply int, cutNode bool) Score {
	isPV := beta-alpha > 1
	// The principal variation follows a known mate to its end.
	if depth <= 0 && (!isPV || !w.table.probe(w.line.Key()).provesMate()) {
		return w.quiesce(alpha, beta, ply)
	}
	if score, over := w.enter(ply); over {
		return score
	}
	alpha, beta = max(alpha, Score(ply)-mate), min(beta, mate-Score(ply)-1)
	if alpha >= beta {
		return alpha
	}

	n, key, inCheck := w.at(ply), w.line.Key(), w.line.InCheck()
	depth = min(max(depth, 1), maxPly)
	n.eval = -infinity
	if !inCheck {
		n.eval = w.evaluate(ply) // meanwhile the table's entry reaches the cache
	}
	stored, storedScore := entry(0), Score(0)
	if n.excluded == rules.NoMove {
		stored, storedScore = w.probe(ply)
	}
	deepEnough := stored.depth() >= depth && !w.nearLimit() ||
		storedScore >= max(beta, mateBound) || storedScore < min(beta, -mateBound)
	if !isPV && deepEnough && stored.settles(storedScore, beta) {
		return storedScore
	}

	improving := n.eval > w.at(ply-2).eval
	w.at(ply + 1).killers = [2]rules.Move{}
	if !isPV && !inCheck && n.excluded == rules.NoMove && !beta.Decisive() {
		estimate := n.eval
		if stored.settles(storedScore, estimate) && !storedScore.Decisive() {
			estimate = storedScore
		}
		if score, ok := w.pruneNode(estimate, beta, depth, ply, improving, cutNode); ok {
			return score
		}
	}
	best, bestMove := -infinity, rules.NoMove
	if !inCheck && n.excluded == rules.NoMove && n.eval < beta {
		if score, found := w.mateByChecks(depth+1, ply); found && score >= beta {
			w.table.store(key, n.pv[0], score.shifted(ply), depth, lowerBound)
			return score
		} else if found && score > alpha {
			alpha, best, bestMove = score, score, n.pv[0]
		}
	}
	if depth >= 4 && stored.move() == rules.NoMove && n.excluded == rules.NoMove && (isPV || cutNode) {
		depth-- // a position never seen before is unlikely to matter
	}

	extension := 0
	if depth >= singularDepth && bestMove == rules.NoMove && stored.depth() >= depth-3 && stored.bound()&lowerBound != 0 &&
		!storedScore.Decisive() && ply < 2*w.rootDepth && w.line.IsLegal(stored.move()) {
		singularBeta := storedScore - Score(2*depth)
		n.excluded = stored.move()
		others := w.search(singularBeta-1, singularBeta, (depth-1)/2, ply, cutNode)
		n.excluded, n.pvLength = rules.NoMove, 0
		switch {
		case others < singularBeta:
			extension = 1
		case singularBeta >= beta:
			return singularBeta // several moves refute the position
		case storedScore >= beta:
			extension = -1
		}
	}

	p := &n.picker
	p.reset(stored.move(), false)
	p.refutations = [3]rules.Move{n.killers[0], n.killers[1], w.counter[w.at(ply-1).pieceTo]}
	count, tried := 0, n.tried[:0]
	for m := p.pick(w, ply); m != rules.NoMove; m = p.pick(w, ply) {
		// No move is overlooked while all the others lose, so every mate is a proof.
		if m == n.excluded || best >= -maxEval && w.overlooks(m, ply) {
			continue
		}
		count++
		capture, checks := w.isCapture(m), w.line.GivesCheck(m)
		reduction, history := int(w.reductions[depth][count]), 0
		if !capture {
			history = w.quietHistory(m, ply)
		}

		if best >= -maxEval && !inCheck {
			p.skipQuiets = p.skipQuiets || count >= lateMoveCount(depth, improving)
			if capture || checks {
				if depth <= 6 && !w.line.ExchangeGains(m, -w.tuning.CaptureSEE*depth, &pieceValues) {
					continue
				}
			} else if w.futile(m, alpha-n.eval, max(depth-1-reduction+history/w.tuning.HistoryPerPly, 0)) {
				continue
			}
		}

		newDepth := depth - 1
		if m == stored.move() {
			newDepth += extension
		}
		w.push(m, ply)
		var score Score
		if count > 1 && depth >= 2 && (!capture || p.stage == badCaptures) {
			reduction += one(cutNode) + one(!improving && !inCheck) - one(isPV) - one(checks) -
				one(inCheck) - one(p.stage == refutations) - history/w.tuning.HistoryPerPly
			reduced := min(max(newDepth-reduction, 1), newDepth)
			score = -w.search(-alpha-1, -alpha, reduced, ply+1, true)
			if score > alpha && reduced < newDepth {
				score = -w.search(-alpha-1, -alpha, newDepth, ply+1, !cutNode)
			}
		} else if count > 1 || !isPV {
			score = -w.search(-alpha-1, -alpha, newDepth, ply+1, !cutNode)
		}
		if isPV && (count == 1 || score > alpha) {
			score = -w.search(-beta, -alpha, newDepth, ply+1, false)
		}
		w.line.Pop()
		if w.stopped {
			return 0
		}

		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, m
			if isPV {
				w.extendPV(m, ply)
			}
			if score >= beta {
				w.updateHistories(m, tried, ply, depth)
				break
			}
		}
		if len(tried) < cap(tried) {
			tried = append(tried, m)
		}
	}

	switch {
	case n.excluded != rules.NoMove:
		if count == 0 {
			return alpha
		}
	case count == 0:
		return Score(ply) - mate // stalemate loses too
	default:
		w.table.store(key, bestMove, best.shifted(ply), depth, boundOf(best, beta, bestMove))
	}
	return best
}

func boundOf(best, beta Score, bestMove rules.Move) bound {
	switch {
	case best >= beta:
		return lowerBound
	case bestMove == rules.NoMove:
		return upperBound
	}
	return exact
}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

// lateMoveCount is the number of moves after which quiet ones are skipped.
func lateMoveCount(depth int, improving bool) int {
	return (5 + depth*depth) * (2 + one(improving)) / 3
}

// futile reports a quiet move that cannot make up a deficit at the depth it
// would be searched to, or that gives away material.
func (w *worker) futile(m rules.Move, deficit Score, depth int) bool {
	if depth > 6 {
		return false
	}
	return deficit >= Score(w.tuning.FutilityBase+w.tuning.Futility*depth) ||
		!w.line.ExchangeGains(m, -w.tuning.QuietSEE*depth*depth, &pieceValues)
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
		reduction := 4 + depth/4 + min(int(estimate-beta)/w.tuning.NullMoveLead, 3)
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
