package gomoku

import (
	"math"

	"chuhe/internal/ai/gomoku/pattern"
)

// Depth is counted in fractions of a ply. A forced block costs nothing and an
// answer to a three costs little, so sequences of threats are followed far.
const onePly = 100

// node is one position while its moves are searched.
type node struct {
	alpha, beta Score
	depth, ply  int
	principal   bool
	threatened  bool  // the opponent is about to make an open four
	top         int32 // the likeliest move's rating
	tried       int
	best        Score
	bestMove    pattern.Cell // stays NoCell unless a move beats alpha
}

// update takes a move's score, and reports whether it beat alpha.
func (n *node) update(c pattern.Cell, score Score) bool {
	n.best = max(n.best, score)
	if score <= n.alpha {
		return false
	}
	n.alpha, n.bestMove = score, c
	return true
}

// search returns the position's score, or a bound on it outside alpha to beta.
func (e *Engine) search(alpha, beta Score, depth, ply int) Score {
	b := &e.board
	foe := b.Mover().Other()
	if score, known := e.verdict(ply); known {
		return score
	}
	if ply >= maxPly {
		return e.evaluate()
	}
	if fastest := win - Score(ply+5); alpha >= fastest {
		return fastest
	}
	if b.Count(foe, pattern.Five) > 0 {
		return e.searchBlock(alpha, beta, depth, ply)
	}
	n := node{
		alpha: alpha, beta: beta, depth: depth, ply: ply, best: -infinite,
		principal: beta-alpha > 1, threatened: b.Count(foe, pattern.Winning) > 0,
	}
	if depth <= 0 && !n.threatened {
		return e.quiesce(e.evaluate(), beta, ply)
	}
	known := e.table.probe(b.Key(), ply)
	if (!n.principal || Score(known.score).Proven()) && known.cutsOff(alpha, beta, depth) {
		return Score(known.score)
	}
	if score, pruned := e.prune(&n, known); pruned {
		return score
	}
	e.searchMoves(&n, known.move)
	e.record(&n)
	return n.best
}

// quiesce scores a position at the end of a line: as a win by continuous fours if it has one, and else by its evaluation.
func (e *Engine) quiesce(eval, beta Score, ply int) Score {
	if eval < beta && e.board.HasFours(e.board.Mover()) {
		if score := e.winByFours(ply, pattern.NoCell); score > 0 {
			return score
		}
	}
	return eval
}

func (e *Engine) searchBlock(alpha, beta Score, depth, ply int) Score {
	block := e.board.Find(e.board.Mover().Other(), pattern.Five)
	if e.board.Forbidden(block) {
		return Score(ply+2) - win
	}
	e.play(block)
	score := -e.search(-beta, -alpha, depth, ply+1)
	e.board.Undo()
	return score
}

// prune tries to answer a node without searching its moves.
func (e *Engine) prune(n *node, known record) (score Score, pruned bool) {
	eval := e.evaluate()
	if known.bound == 0 {
		if score := e.quiesce(0, infinite, n.ply); score > 0 {
			return score, true
		}
	}
	if n.principal || n.beta.Proven() {
		return 0, false
	}
	t := &e.margins
	if n.threatened {
		return eval, eval-Score(t.ThreatenedBase+max(n.depth, 0)*t.Threatened/onePly) >= n.beta
	}
	if eval-Score(n.depth*t.ReverseFutility/onePly) >= n.beta {
		return eval, true
	}
	if n.depth <= 3*onePly && eval+Score(t.RazorBase+n.depth*t.Razor/onePly) <= n.alpha {
		return eval, true
	}
	if n.depth < 3*onePly || eval < n.beta || e.board.Last() == pattern.NoCell {
		return 0, false
	}
	// Null move: a stone never hurts its owner, so a position that beats beta after a pass beats it after a move too.
	e.play(pattern.NoCell)
	score = -e.search(-n.beta, 1-n.beta, n.depth*2/3-t.NullMove, n.ply+1)
	e.board.Undo()
	return min(score, maxEval), score >= n.beta
}

// searchMoves tries the remembered move, and then the others from the likeliest.
func (e *Engine) searchMoves(n *node, first pattern.Cell) {
	if first != pattern.NoCell {
		n.update(first, e.searchMove(n, move{cell: first}))
		n.tried++
		if n.best >= n.beta {
			e.updateHistory(first, nil, n.depth)
			return
		}
	} else if n.depth >= 4*onePly {
		n.depth -= onePly // a position not met before is seldom important
	}
	moves := e.generate(n, first)
	for i := 0; i < len(moves) && !e.stopped; i++ {
		bringBestForward(moves[i:])
		m := moves[i]
		n.top = moves[0].rating
		if n.skips(m, &e.margins) {
			break
		}
		if e.board.Forbidden(m.cell) {
			continue
		}
		n.update(m.cell, e.searchMove(n, m))
		n.tried++
		if n.best >= n.beta {
			e.updateHistory(m.cell, moves[:i], max(n.depth, 0))
			return
		}
	}
	if n.tried == 0 && n.threatened {
		n.best = Score(n.ply+4) - win
	} else if n.tried == 0 {
		n.best = 0
	}
}

// skips reports whether a move, and so every later one, is too unlikely for
// the depth that is left. While every move tried loses, the search goes on.
func (n *node) skips(m move, t *Tuning) bool {
	if n.best <= -proven {
		return false
	}
	depth := max(n.depth, 0)
	return n.tried >= (t.LateBase+depth*(t.Late+depth*t.LateSquare/onePly)/onePly)/100 ||
		int(n.top-m.rating) > t.SkipBase+depth*t.Skip/onePly
}

// searchMove gives a late or unlikely move a shallow search first.
func (e *Engine) searchMove(n *node, m move) Score {
	depth := n.depth - onePly
	if e.board.Threat(e.board.Mover(), m.cell) >= pattern.Four {
		depth = n.depth - e.margins.Four
	} else if n.threatened {
		depth = n.depth - e.margins.Defence
	}
	e.play(m.cell)
	score := n.alpha + 1
	if n.tried > 0 {
		reduction := n.reduction(m, &e.margins)
		score = -e.search(-n.alpha-1, -n.alpha, depth-reduction, n.ply+1)
		if score > n.alpha && reduction > 0 && depth > 0 {
			score = -e.search(-n.alpha-1, -n.alpha, depth, n.ply+1)
		}
	}
	if n.tried == 0 || score > n.alpha && score < n.beta {
		score = -e.search(-n.beta, -n.alpha, depth, n.ply+1)
	}
	e.board.Undo()
	return score
}

func (n *node) reduction(m move, t *Tuning) int {
	if n.depth < 2*onePly {
		return 0
	}
	late := logs[min(n.depth/onePly, len(logs)-1)] * logs[min(n.tried+1, len(logs)-1)] * t.Reduction / (onePly * onePly)
	reduction := late + int(max(n.top-m.rating, 0))*onePly/t.RatingPerPly
	if n.principal {
		reduction -= t.PrincipalRelief
	}
	return min(max(reduction, 0), n.depth-onePly-1)
}

// logs holds natural logarithms in units of onePly.
var logs = func() (table [64]int) {
	for i := 1; i < len(table); i++ {
		table[i] = int(onePly * math.Log(float64(i)))
	}
	return table
}()

func (e *Engine) record(n *node) {
	if e.stopped {
		return
	}
	b := lowerBound | upperBound
	if n.best >= n.beta {
		b = lowerBound
	} else if n.bestMove == pattern.NoCell {
		b = upperBound
	}
	e.table.store(e.board.Key(), n.ply, n.depth, n.bestMove, n.best, b)
}
