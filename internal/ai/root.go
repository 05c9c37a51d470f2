package ai

import (
	"slices"

	"chuhe/rules"
)

const aspirationDepth = 4

// rootMove is a move at the root, with the best line found for it.
type rootMove struct {
	move rules.Move
	// rank orders the moves. It is the score, or -infinity for a move that has
	// just been shown to be no better than those before it.
	rank, score Score
	latest      Score // what its latest search gave, which may be only a bound
	handicap    Score // taken off its score by a level
	nodes       int64
	pv          [maxPly + 1]rules.Move
	pvLength    int
}

// hasMateLine reports that the line is as long as the mate that the score claims.
func (r *rootMove) hasMateLine() bool { return r.pvLength == int(mate-abs(r.score)) }

// prepare sets the worker on a new job.
func (w *worker) prepare(j *job, main bool) {
	w.job, w.main = j, main
	w.nodes, w.nextPoll, w.rootDepth, w.stopped = 0, 0, 0, false
	w.published.Store(0)
	w.line.Set(j.Line)
	w.evaluator.reset(&w.line)
	for ply := -lookBack; ply <= 1; ply++ {
		w.at(ply).eval, w.at(ply).killers = -infinity, [2]rules.Move{}
	}
	w.at(0).groups = groupKeysOf(&w.line)
	w.prover.reset()
	eval := w.evaluate(0)
	if !w.line.InCheck() {
		w.at(0).eval = eval
	}
	w.listRoots(eval)
}

// iterativeDeepening searches ever deeper until a limit, and returns the last full depth.
func (w *worker) iterativeDeepening() (completed int) {
	defer func() { w.published.Store(w.nodes) }()
	var stable stability
	for w.rootDepth = 1; w.rootDepth <= w.lastDepth(); w.rootDepth++ {
		for i := 0; i < w.variations() && !w.stopped; i++ {
			w.aspirationSearch(i)
			sortRoots(w.roots[:i+1])
		}
		if w.stopped {
			break
		}
		completed = w.rootDepth
		if !w.main {
			continue
		}
		w.proveMate()
		w.published.Store(w.nodes)
		if w.Progress != nil {
			w.Progress(w.result(completed))
		}
		if w.enough(&stable) {
			break
		}
	}
	return completed
}

func (w *worker) variations() int { return min(max(w.MultiPV, 1), len(w.roots)) }

func sortRoots(roots []rootMove) {
	// Few moves change places, and they are large: insertion beats a general sort.
	for i := 1; i < len(roots); i++ {
		for j := i; j > 0 && roots[j].rank > roots[j-1].rank; j-- {
			roots[j], roots[j-1] = roots[j-1], roots[j]
		}
	}
}

// aspirationSearch finds the best of the root moves from first on. It begins with a
// narrow window around the last score, and widens it until the score fits.
func (w *worker) aspirationSearch(first int) {
	roots := w.roots[first:]
	alpha, beta, window := -infinity, infinity, Score(w.tuning.Aspiration)
	last := roots[0].score
	if w.rootDepth >= aspirationDepth && !last.Decisive() {
		window += abs(last) / 16
		alpha, beta = last-window, last+window
	}
	for depth := w.rootDepth; ; window *= 2 {
		score := w.searchRoot(roots, alpha, beta, depth)
		sortRoots(roots)
		switch {
		case w.stopped:
			avoidRefuted(roots, last)
			return
		case score > alpha && score < beta:
			return
		case score <= alpha:
			alpha, beta, depth = max(score-window, -infinity), (alpha+beta+1)/2, w.rootDepth
		default:
			beta = min(score+window, infinity)
			depth = max(depth-one(!score.Decisive()), w.rootDepth-3, 1)
		}
	}
}

func (w *worker) searchRoot(roots []rootMove, alpha, beta Score, depth int) Score {
	for i := range roots {
		roots[i].rank = -infinity
	}
	best := -infinity
	for i := 0; i < len(roots) && !w.stopped && best < beta; i++ {
		r, before := &roots[i], w.nodes
		w.searchRootMove(r, i, max(alpha, best), beta, depth)
		r.nodes += w.nodes - before
		best = max(best, r.latest)
	}
	return best
}

// searchRootMove ranks a move if it proves better than alpha.
func (w *worker) searchRootMove(r *rootMove, index int, alpha, beta Score, depth int) {
	reduction := 0
	if depth >= 3 && index > 1 && !w.isCapture(r.move) && !w.line.GivesCheck(r.move) {
		reduction = min(max(int(w.reductions[depth][index])/onePly-1, 0), depth-2)
	}
	w.push(r.move, 0)
	defer w.line.Pop()
	low, high := alpha.adjusted(r.handicap), beta.adjusted(r.handicap)
	try := func(high Score, depth int, cutNode bool) bool {
		score := -w.search(-high, -low, depth, 1, cutNode)
		if !w.stopped {
			w.recordMate(r, score, low)
			r.latest = score.adjusted(-r.handicap)
		}
		return !w.stopped && score > low
	}
	better := index == 0 || try(low+1, depth-1-reduction, true) && (reduction == 0 || try(low+1, depth-1, true))
	better = better && try(high, depth-1, false)
	switch {
	case r.score >= mateBound:
		// A mate is a proof, and stands even if this search has pruned it away.
		r.rank, r.latest = r.score, r.score
	case better:
		w.takeLine(r, r.latest)
		r.rank = r.score
	}
}

// recordMate keeps a mate as soon as any search shows it, since the next may be cut short.
func (w *worker) recordMate(r *rootMove, score, alpha Score) {
	if score > alpha && score >= mateBound && (score > r.score || !r.hasMateLine()) {
		w.takeLine(r, score)
	}
}

func (w *worker) takeLine(r *rootMove, score Score) {
	w.extendPV(r.move, 0)
	r.score, r.pv, r.pvLength = score, w.at(0).pv, w.at(0).pvLength
}

// avoidRefuted follows a search that was cut short. If every move that it
// reached is lost, a move that it did not reach is the better hope.
func avoidRefuted(roots []rootMove, lastScore Score) {
	i := slices.IndexFunc(roots, func(r rootMove) bool { return r.latest >= -maxEval })
	if i > 0 && !lastScore.Decisive() {
		roots[0], roots[i] = roots[i], roots[0]
		roots[0].score, roots[0].pvLength = min(roots[0].latest, lastScore), 1
	}
}
