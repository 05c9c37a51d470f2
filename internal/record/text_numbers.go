package record

import "cmp"

// numbering follows the numbers of a main line. They never decide whose move it
// is, but they show a missing move, after which Chinese and WXF notation would
// often read as legal moves of the wrong side.
type numbering struct {
	number   moveNumber // the one just read
	numbered bool       // and no move has taken it yet
	last     moveNumber // the latest that a move took
	lastPly  int        // the ply at which last's first move stands
	stride   int        // plies to a number: 2, or 1 where every ply is counted; 0 until known
}

// nextNumber is the highest number that could come next.
func (g *textGame) nextNumber() int { return max(g.last.value, len(g.main.moves)) + 1 }

// checkUnnumbered numbers the main line's next move, and stops the line if the text before it may have been a move.
func (g *textGame) checkUnnumbered(w *written) {
	ply := len(g.main.moves)
	if g.last.value > 0 {
		w.number = g.last.value + (ply-g.lastPly)/cmp.Or(g.stride, 2)
	}
	if d := g.doubt; d != nil && (d.mistyped || d.short && ply > 0 && !g.changesNumerals(w)) {
		g.stopAtDoubt()
	}
}

// checkNumber stops the main line if its next move's number shows that one is missing.
func (g *textGame) checkNumber(w *written) {
	ply := len(g.main.moves)
	if g.number.second {
		ply--
		g.secondMovesFirst = g.secondMovesFirst || ply < 0
	}
	w.number = g.number.value
	agrees := g.firstNumberAgrees(ply)
	if g.last.value > 0 {
		agrees = g.numberAgrees(ply, w)
	}
	if g.number.value > g.last.value {
		g.last, g.lastPly = g.number, ply
	}
	if !agrees && g.doubt != nil {
		g.stopAtDoubt()
	} else if !agrees {
		g.stop(w.fault(MissingMove, nil))
	}
}

func (g *textGame) suspectsMove() bool { return g.doubt != nil && g.doubt.mistyped }

// firstNumberAgrees lets a set position start at any number.
func (g *textGame) firstNumberAgrees(ply int) bool {
	if g.fen != "" {
		return !g.suspectsMove() || g.number.value == 1 && ply <= 0
	}
	return ply >= 0 && (ply/2 >= g.number.value-1 || ply == g.number.value-1)
}

func (g *textGame) numberAgrees(ply int, w *written) bool {
	numbers, plies := g.number.value-g.last.value, ply-g.lastPly
	switch {
	case numbers <= 0:
		return !g.suspectsMove() || g.number.second
	case g.fen != "" && g.lastPly == 0 && plies == 2*numbers-1 && g.doubt == nil:
		return true // Black began, and its move stood alone
	case g.stride == 0:
		g.stride = 2
		if plies == numbers && g.doubt == nil && !g.repeatsNumerals(w) {
			g.stride = 1
		}
	}
	return plies == g.stride*numbers
}

// Red's moves are written with Chinese numerals and Black's with digits, in most records.
func (g *textGame) numerals(w *written) (before, now bool) {
	if len(g.main.moves) > 0 {
		previous, _ := g.main.moves[len(g.main.moves)-1].spelling.(relative)
		before = previous.chinese
	}
	next, _ := w.spelling.(relative)
	return before, next.chinese
}

func (g *textGame) changesNumerals(w *written) bool {
	before, now := g.numerals(w)
	return before != now
}

func (g *textGame) repeatsNumerals(w *written) bool {
	before, now := g.numerals(w)
	return before && now
}
