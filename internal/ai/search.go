package ai

import "chuhe/rules"

const (
	singularDepth = 6
	// A move is extended by two plies if the others fall short by this much more, up to so many times in a line.
	doubleMargin, maxDoubles = 15, 6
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
		n.eval = w.correctedEval(ply) // meanwhile the table's entry reaches the cache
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
	w.at(ply+1).killers, n.doubles = [2]rules.Move{}, w.at(ply-1).doubles
	if !inCheck && n.excluded == rules.NoMove {
		w.creditByEval(ply)
	}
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
		singularBeta := storedScore - Score(w.tuning.Singular*depth/100)
		n.excluded = stored.move()
		others := w.search(singularBeta-1, singularBeta, (depth-1)/2, ply, cutNode)
		n.excluded, n.pvLength = rules.NoMove, 0
		switch {
		case others < singularBeta-doubleMargin && !isPV && n.doubles < maxDoubles:
			extension = 2
			n.doubles++
		case others < singularBeta:
			extension = 1
		case singularBeta >= beta:
			return singularBeta // several moves refute the position
		case storedScore >= beta:
			extension = -2
		case cutNode:
			extension = -1
		}
	}

	p, t := &n.picker, &w.tuning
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
			reduced := max(depth-1-reduction/onePly, 0)
			p.skipQuiets = p.skipQuiets || count >= w.lateMoveCount(depth, improving)
			p.checksOnly = depth <= futileDepth && alpha-n.eval >= w.futilityMargin(reduced)
			if capture || checks {
				if depth <= futileDepth && !w.line.ExchangeGains(m, -t.CaptureSEE*depth, &pieceValues) {
					continue
				}
			} else if w.futile(m, alpha-n.eval, max(depth-1-reduction/onePly+history/t.HistoryPerPly, 0)) {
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
			reduction += t.CutNode*one(cutNode) + t.Worsening*one(!improving && !inCheck) - t.PV*one(isPV) - t.Check*one(checks) -
				t.InCheck*one(inCheck) - t.Refutation*one(p.stage == refutations) - onePly*history/t.HistoryPerPly
			reduced := min(max(newDepth-reduction/onePly, 1), newDepth)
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
		kind := boundOf(best, beta, bestMove)
		if kind == upperBound {
			w.creditUnanswered(ply, depth)
		}
		w.learnCorrection(ply, depth, best, bestMove, kind)
		w.table.store(key, bestMove, best.shifted(ply), depth, kind)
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
