package gomoku

import (
	"slices"

	"chuhe/internal/ai/gomoku/pattern"
	rules "chuhe/rules/gomoku"
)

// rootMoves returns the moves worth searching, the likeliest first. There is at least one.
func (e *Engine) rootMoves(size int) []move {
	b := &e.board
	me := b.Mover()
	if b.Vacancy() == size*size {
		return []move{{cell: openingMove(size, b.Restricted(me), e.Seed)}}
	}
	if c := b.Find(me, pattern.Five); c != pattern.NoCell {
		return []move{{cell: c}}
	}
	if blocks := e.allowed(e.fivePoints(me.Other())); len(blocks) > 0 {
		return blocks[:1]
	}
	if b.Count(me.Other(), pattern.Winning) > 0 {
		if defences := e.allowed(b.AppendDefences(nil)); len(defences) > 0 {
			return defences
		}
	}
	return e.anyMoves()
}

// anyMoves returns the moves near the stones, or failing that whatever is left.
func (e *Engine) anyMoves() []move {
	if moves := e.allowed(e.board.AppendNear(nil)); len(moves) > 0 {
		return moves
	}
	empty := e.board.AppendEmpty(nil)
	if moves := e.allowed(empty); len(moves) > 0 {
		return moves
	}
	return []move{{cell: empty[0]}}
}

// openingMove is the centre, or for half of the seeds a point beside it. Renju always begins in the centre.
func openingMove(size int, renju bool, seed uint64) pattern.Cell {
	pt := rules.Point{Col: size / 2, Row: size / 2}
	if !renju && seed&1 != 0 {
		pt.Col += int(seed>>1%3) - 1
		pt.Row += int(seed>>1/3%3) - 1
	}
	return pattern.CellOf(pt)
}

func (e *Engine) fivePoints(p pattern.Player) []pattern.Cell {
	return slices.DeleteFunc(e.board.AppendFours(nil, p), func(c pattern.Cell) bool {
		return e.board.Threat(p, c) != pattern.Five
	})
}

// allowed returns the cells that are not forbidden as moves, the likeliest first.
func (e *Engine) allowed(cells []pattern.Cell) []move {
	moves := e.rate(nil, slices.DeleteFunc(slices.Clone(cells), e.board.Forbidden), pattern.NoCell)
	slices.SortStableFunc(moves, func(a, b move) int { return int(b.rating - a.rating) })
	return moves
}

// recallWin returns the win that an earlier search proved from this position, if the table still has it.
func (e *Engine) recallWin(moves []move) (Result, bool) {
	known := e.table.probe(e.board.Key(), 0)
	if known.bound&lowerBound == 0 || Score(known.score) < proven ||
		!slices.ContainsFunc(moves, func(m move) bool { return m.cell == known.move }) {
		return Result{}, false
	}
	return Result{Move: known.move.Point(), Score: Score(known.score), Depth: 1}, true
}

// confirmations is how many more depths are searched after a proof. They may find a faster win or a slower loss.
const confirmations = 2

// deepen searches one ply deeper at a time until a limit is reached.
func (e *Engine) deepen(moves []move, result Result) Result {
	sinceProof := 0
	for depth := 1; depth <= e.lastDepth() && sinceProof <= confirmations; depth++ {
		score := e.aspirationSearch(moves, depth*onePly, result.Score)
		// Pruning may hide a proven win from a deeper search, so only one as fast replaces it.
		hasWin := result.Depth > 0 && result.Score >= proven
		if e.stopped {
			if !hasWin {
				result.Move = moves[0].cell.Point()
			}
			break
		}
		if !hasWin || score >= result.Score {
			result = Result{Move: moves[0].cell.Point(), Score: score, Depth: depth}
		}
		if result.Score.Proven() {
			sinceProof++
		}
		if e.Time > 0 && e.elapsed() > e.Time*4/5 {
			break
		}
	}
	return result
}

// aspirationSearch searches in a narrow window about the expected score, and widens it as needed.
func (e *Engine) aspirationSearch(moves []move, depth int, expected Score) Score {
	alpha, beta, margin := -infinite, infinite, Score(pattern.ScoreScale/4)
	if depth >= 4*onePly && !expected.Proven() {
		alpha, beta = expected-margin, expected+margin
	}
	for {
		score := e.searchRoot(moves, alpha, beta, depth)
		margin *= 2
		switch {
		case e.stopped || score > alpha && score < beta:
			return score
		case score.Proven():
			alpha, beta = -infinite, infinite
		case score <= alpha:
			alpha = max(score-margin, -infinite)
		default:
			beta = min(score+margin, infinite)
		}
	}
}

// searchRoot brings each move that proves better than alpha to the front.
func (e *Engine) searchRoot(moves []move, alpha, beta Score, depth int) Score {
	n := node{alpha: alpha, beta: beta, depth: depth, best: -infinite, principal: true, top: moves[0].rating}
	for i, m := range moves {
		score := e.searchMove(&n, m)
		if e.stopped {
			break
		}
		n.tried++
		if n.update(m.cell, score) {
			copy(moves[1:], moves[:i])
			moves[0] = m
		}
		if score >= beta {
			break
		}
	}
	return n.best
}
