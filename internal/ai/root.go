package ai

import (
	"cmp"
	"slices"

	"chuhe/rules"
)

const (
	aspirationDepth  = 4
	aspirationWindow = 16
)

// rootMove is a move at the root, with the best line found for it.
type rootMove struct {
	move rules.Move
	// rank orders the moves. It is the score, or -infinity for a move that has
	// just been shown to be no better than those before it.
	rank, score Score
	reluctance  Score // taken off its score by a weak level
	nodes       int64
	pv          [maxPly + 1]rules.Move
	pvLength    int
}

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
	alpha, beta, window := -infinity, infinity, Score(aspirationWindow)
	if last := roots[0].score; w.rootDepth >= aspirationDepth && !last.Decisive() {
		window += abs(last) / 16
		alpha, beta = last-window, last+window
	}
	for depth := w.rootDepth; ; window *= 2 {
		score := w.searchRoot(roots, alpha, beta, depth)
		sortRoots(roots)
		switch {
		case w.stopped || score > alpha && score < beta:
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
	for i := range roots {
		r, before := &roots[i], w.nodes
		score := w.searchRootMove(r.move, i, alpha+r.reluctance, beta+r.reluctance, depth)
		if !score.Decisive() {
			score -= r.reluctance
		}
		r.nodes += w.nodes - before
		if w.stopped {
			break
		}
		best = max(best, score)
		if score > alpha {
			w.extendPV(r.move, 0)
			r.rank, r.score, r.pv, r.pvLength = score, score, w.at(0).pv, w.at(0).pvLength
			if alpha = score; score >= beta {
				break
			}
		}
	}
	return best
}

func (w *worker) searchRootMove(m rules.Move, index int, alpha, beta Score, depth int) (score Score) {
	reduction := 0
	if depth >= 3 && index > 1 && !w.isCapture(m) && !w.line.GivesCheck(m) {
		reduction = min(max(int(reductions[depth][index])-1, 0), depth-2)
	}
	w.push(m, 0)
	defer w.line.Pop()
	if index > 0 {
		score = -w.search(-alpha-1, -alpha, depth-1-reduction, 1, true)
		if score > alpha && reduction > 0 {
			score = -w.search(-alpha-1, -alpha, depth-1, 1, true)
		}
	}
	if index == 0 || score > alpha {
		score = -w.search(-beta, -alpha, depth-1, 1, false)
	}
	return score
}

func (w *worker) result(depth int) Result {
	result := Result{Depth: depth, Nodes: w.totalNodes(), Elapsed: w.elapsed()}
	for i := range w.variations() {
		r := &w.roots[i]
		result.Variations = append(result.Variations, Variation{r.score, slices.Clone(r.pv[:r.pvLength])})
	}
	// An iteration that was cut short leaves scores from two depths.
	slices.SortStableFunc(result.Variations, func(a, b Variation) int { return cmp.Compare(b.Score, a.Score) })
	return result
}
