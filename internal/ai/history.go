package ai

import "chuhe/rules"

// action is a piece arriving on a point. Zero stands for a pass or no move.
type action uint16

const actions = 16 * rules.NumPoints

func actionOf(piece rules.Piece, to rules.Point) action {
	return action(piece)*rules.NumPoints + action(to)
}

// merit is a running average of how well a move has done.
type merit int16

const maxMerit = 8192

func (m *merit) add(bonus int) { *m += merit(bonus - int(*m)*abs(bonus)/maxMerit) }

// history is what a worker has learned about which moves to try first.
type history struct {
	quiet    [2][rules.NumPoints][rules.NumPoints]merit
	capture  [actions][rules.NumKinds + 1]merit
	followUp [actions][actions]merit // by the move one or two plies before
	counter  [actions]rules.Move
}

// quietMerit sums what is known of a quiet move at a ply.
func (w *worker) quietMerit(m rules.Move, ply int) int {
	a := actionOf(w.line.At(m.From()), m.To())
	return int(w.quiet[w.line.Turn()&1][m.From()][m.To()]) +
		int(w.followUp[w.at(ply-1).action][a]) + int(w.followUp[w.at(ply-2).action][a])
}

func (w *worker) captureMerit(m rules.Move) *merit {
	return &w.capture[actionOf(w.line.At(m.From()), m.To())][w.line.At(m.To()).Kind()]
}

func (w *worker) rate(m rules.Move, ply, bonus int) {
	if w.isCapture(m) {
		w.captureMerit(m).add(bonus)
		return
	}
	a := actionOf(w.line.At(m.From()), m.To())
	w.quiet[w.line.Turn()&1][m.From()][m.To()].add(bonus)
	w.followUp[w.at(ply-1).action][a].add(bonus)
	w.followUp[w.at(ply-2).action][a].add(bonus)
}

// learn rewards the move that refuted a position, and marks down those tried before it.
func (w *worker) learn(best rules.Move, failed []rules.Move, ply, depth int) {
	bonus := min(160*depth-60, 1400)
	w.rate(best, ply, bonus)
	quiet := !w.isCapture(best)
	for _, m := range failed {
		if quiet || w.isCapture(m) {
			w.rate(m, ply, -bonus)
		}
	}
	if quiet {
		if killers := &w.at(ply).killers; killers[0] != best {
			killers[0], killers[1] = best, killers[0]
		}
		w.counter[w.at(ply-1).action] = best
	}
}
