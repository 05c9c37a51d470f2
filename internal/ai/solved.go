package ai

import (
	"slices"

	"chuhe/internal/endgame"
	"chuhe/rules"
)

const (
	// solvedWin is the score of a solved ending, less so much for each ply to
	// mate and for each guard that is in its own general's way.
	solvedWin, solvedPly, guardInTheWay Score = 3000, 6, 60
	// A win that needs more plies than this, or the rules of repetition, scores no lower.
	longestSolved = 200
	// A solved draw keeps this share of its score, so that nothing is given away for no reason.
	solvedDrawDivisor, mostSolvedDraw = 32, 20
)

// knowsTables is false for a level that overlooks moves, which would otherwise defend an ending perfectly.
func (w *worker) knowsTables() bool { return w.flaws.blindness == 0 }

// bySolution scores an ending from the tables, given the network's score.
func (w *worker) bySolution(score Score, ply int) (Score, bool) {
	if !w.knowsTables() {
		return 0, false
	}
	line := &w.line
	verdict, ok := w.Endings.Probe(line)
	if ok && verdict.Result == rules.Draw {
		return min(max(score/solvedDrawDivisor, -mostSolvedDraw), mostSolvedDraw), true
	}
	hindrance := 0
	for side := rules.Red; !ok && side <= rules.Black; side++ {
		if verdict, ok = w.probeUnguarded(side); ok {
			hindrance = guardsInTheWay(line, side)
		}
	}
	if !ok {
		return 0, false
	}
	score = solvedWin - solvedPly*Score(min(ply+verdict.Plies, longestSolved)) - guardInTheWay*Score(hindrance)
	if verdict.Result != rules.WinFor(line.Turn()) {
		score = -score
	}
	return score, true
}

// probeUnguarded finds a win against a side with no attackers, whatever guards the winner has. A cannon's depends on them.
func (w *worker) probeUnguarded(side rules.Color) (v endgame.Verdict, wins bool) {
	if force(&w.line, side.Other()) > 0 || w.line.Count(side, rules.Cannon) > 0 {
		return v, false
	}
	return w.Endings.ProbeUnguarded(&w.line, side)
}

// guardsInTheWay counts the pieces that keep a general from bearing down the middle file.
func guardsInTheWay(line *rules.Line, c rules.Color) (n int) {
	for rank := range rules.NumRanks {
		piece := line.At(rules.NewPoint(rules.NumFiles/2, rank))
		n += one(piece == rules.NewPiece(c, rules.Advisor) || piece == rules.NewPiece(c, rules.Elephant))
	}
	return n
}

// solvedMoves returns the best moves in a solved ending, of those that the referee allows. A
// search, with its pruning, could pass over them and run into the move limit.
func (w *worker) solvedMoves() []rules.Move {
	if !w.knowsTables() {
		return nil
	}
	choices, ok := w.Endings.Choices(&w.line)
	if !ok {
		return w.movesNearerMate()
	}
	return endgame.Best(slices.DeleteFunc(choices, func(c endgame.Choice) bool {
		return w.line.Refuses(c.Move) || w.forfeits(c.Move) || c.Result == rules.WinFor(w.line.Turn()) && w.draws(c.Move)
	}))
}

func (w *worker) draws(m rules.Move) bool {
	w.line.Push(m)
	defer w.line.Pop()
	return w.line.Outcome().Result == rules.Draw
}

// movesNearerMate is solvedMoves for a winner whose guards the tables leave out.
func (w *worker) movesNearerMate() (moves []rules.Move) {
	side := w.line.Turn()
	now, wins := w.probeUnguarded(side)
	if !wins || guardsInTheWay(&w.line, side) > 0 {
		return nil
	}
	return slices.DeleteFunc(w.line.Position().LegalMoves(), func(m rules.Move) bool {
		w.line.Push(m)
		next, wins := w.probeUnguarded(side)
		w.line.Pop()
		return !wins || next.Plies >= now.Plies || w.line.Refuses(m) || w.draws(m)
	})
}

// solvedVariation returns the line from a move to a mate that the tables prove, if it comes within the move limit.
func (w *worker) solvedVariation(m rules.Move) (v Variation, ok bool) {
	line, mover := &w.line, w.line.Turn()
	defer func(length int) {
		for line.Len() > length {
			line.Pop()
		}
	}(line.Len())
	line.Push(m)
	verdict, ok := w.Endings.Probe(line)
	if !ok || !verdict.Mates() || verdict.Plies > min(line.Limit()-line.LimitCount(), maxPly-1) {
		return v, false
	}
	for v.Moves = []rules.Move{m}; line.Outcome().Result == rules.Undecided; {
		choices, ok := w.Endings.Choices(line)
		if !ok || line.Refuses(choices[0].Move) {
			return v, false
		}
		v.Moves = append(v.Moves, choices[0].Move)
		line.Push(choices[0].Move)
	}
	v.Score = mate - Score(len(v.Moves))
	if verdict.Result != rules.WinFor(mover) {
		v.Score = -v.Score
	}
	return v, isMate(line.Outcome())
}
