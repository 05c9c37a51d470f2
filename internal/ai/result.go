package ai

import (
	"cmp"
	"slices"

	"chuhe/rules"
)

func (w *worker) result(depth int) Result {
	result := Result{Depth: depth, Nodes: w.totalNodes(), Elapsed: w.elapsed(), proved: w.roots[0].score}
	for i := range w.variations() {
		result.Variations = append(result.Variations, w.variation(&w.roots[i]))
	}
	// An iteration that was cut short leaves scores from two depths.
	slices.SortStableFunc(result.Variations, func(a, b Variation) int { return cmp.Compare(b.Score, a.Score) })
	return result
}

// variation returns a move's line as far as the referee lets it go. It claims a
// mate only if the line shows it.
func (w *worker) variation(r *rootMove) Variation {
	// The tables know nothing of the moves so far, so they yield to a search that has seen a repetition.
	if w.knowsTables() && abs(r.score) > solvedWin/2 {
		if v, ok := w.solvedVariation(r.move); ok && (r.score > 0) == (v.Score > 0) {
			return v
		}
	}
	var outcome rules.Outcome
	length := 0
	for ; length < r.pvLength && outcome.Result == rules.Undecided && !w.line.Refuses(r.pv[length]); length++ {
		w.line.Push(r.pv[length])
		outcome = w.line.Outcome()
	}
	for range length {
		w.line.Pop()
	}
	score := r.score.adjusted(r.handicap)
	if abs(score) >= mateBound && (!isMate(outcome) || length != int(mate-abs(score))) {
		score = min(max(score, -ruleWin), ruleWin)
	}
	return Variation{score, slices.Clone(r.pv[:length])}
}

func isMate(outcome rules.Outcome) bool {
	return outcome.Reason == rules.Checkmate || outcome.Reason == rules.Stalemate
}
