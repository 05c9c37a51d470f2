package ai

import (
	"slices"

	"chuhe/rules"
)

// listRoots lists the moves to choose from, the likeliest first.
func (w *worker) listRoots(eval Score) {
	wanted := w.Moves
	if len(wanted) == 0 && w.MultiPV <= 1 {
		wanted = w.solvedMoves()
	}
	p := &w.at(0).picker
	p.reset(w.table.probe(w.line.Key()).move(), false)
	moves := make([]rules.Move, 0, rules.MaxMoves)
	for m := p.pick(w, 0); m != rules.NoMove; m = p.pick(w, 0) {
		if (len(wanted) == 0 || slices.Contains(wanted, m)) && !w.line.Refuses(m) {
			moves = append(moves, m)
		}
	}
	// However little it sees, and however lost it is, it forfeits only when it must.
	if len(w.Moves) == 0 && slices.ContainsFunc(moves, func(m rules.Move) bool { return !w.forfeits(m) }) {
		moves = slices.DeleteFunc(moves, w.forfeits)
	}
	last := rules.NoMove // the mover's own
	if n := w.line.Len(); n >= 2 && (w.flaws.noise > 0 || w.character.pull > 0) {
		last = w.line.Moves()[n-2]
	}
	w.roots = w.roots[:0]
	for _, m := range moves {
		w.roots = append(w.roots, rootMove{
			move: m, score: eval, latest: infinity, handicap: w.flaws.handicap(last, m) - w.character.bonus(&w.line, last, m),
			pv: [maxPly + 1]rules.Move{m}, pvLength: 1,
		})
	}
}

// forfeits reports a move that loses by repetition, at once or after the reply.
func (w *worker) forfeits(m rules.Move) bool {
	repeating := w.repeats()
	w.line.Push(m)
	defer w.line.Pop()
	if !repeating && !w.repeats() {
		return false
	}
	loss := rules.WinFor(w.line.Turn())
	if outcome := w.line.Outcome(); outcome.Result != rules.Undecided {
		return outcome.Result == loss
	}
	var buffer [rules.MaxMoves]rules.Move
	return slices.ContainsFunc(w.line.AppendQuiets(buffer[:0]), func(reply rules.Move) bool {
		w.line.Push(reply)
		defer w.line.Pop()
		return w.repeats() && w.line.Outcome().Result == loss
	})
}
