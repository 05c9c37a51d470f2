package gomoku

import "chuhe/internal/ai/gomoku/pattern"

// move is a cell with a rating, in the policy's units, of how likely it is to be best.
type move struct {
	cell   pattern.Cell
	rating int32
}

// historyLimit bounds the history counts.
const historyLimit = 4096

// rate appends the cells as moves, leaving one out.
func (e *Engine) rate(moves []move, cells []pattern.Cell, except pattern.Cell) []move {
	history := &e.history[e.board.Mover()]
	e.ratings = e.board.Rate(e.ratings, cells)
	for i, c := range cells {
		if c != except {
			moves = append(moves, move{c, e.ratings[i] + history[c]*int32(e.margins.HistoryWeight)/1024})
		}
	}
	return moves
}

// generate lists a node's moves but the one that was tried first.
func (e *Engine) generate(n *node, except pattern.Cell) []move {
	if n.threatened {
		e.cells = e.board.AppendDefences(e.cells[:0])
	} else {
		e.cells = e.board.AppendNear(e.cells[:0])
	}
	state := &e.plies[n.ply]
	state.moves = e.rate(state.moves[:0], e.cells, except)
	return state.moves
}

// bringBestForward is a step of selection sort: few nodes get far down their list.
func bringBestForward(moves []move) {
	best := 0
	for i, m := range moves {
		if m.rating > moves[best].rating {
			best = i
		}
	}
	moves[0], moves[best] = moves[best], moves[0]
}

// updateHistory raises the history of a move that caused a cutoff, and lowers that of those tried before it.
func (e *Engine) updateHistory(best pattern.Cell, failed []move, depth int) {
	history := &e.history[e.board.Mover()]
	bonus := int32(min(128*depth/onePly, historyLimit/4))
	history[best] += bonus - history[best]*bonus/historyLimit
	for _, m := range failed {
		history[m.cell] -= bonus + history[m.cell]*bonus/historyLimit
	}
}
