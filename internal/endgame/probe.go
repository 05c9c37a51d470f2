package endgame

import (
	"cmp"
	"slices"

	"chuhe/rules"
)

// Verdict is how a position ends with the best play.
type Verdict struct {
	Result rules.Result // never Undecided
	// Plies is the length of the mate. If the winner must rely on the rules of repetition, it is more than any mate's, and falls as he makes progress.
	Plies int
}

// Mates reports a win by force, with no help from the rules of repetition.
func (v Verdict) Mates() bool { return v.Result != rules.Draw && v.Plies < 2*int(lastMate) }

func verdictOf(r rank, winner, turn rules.Color) Verdict {
	plies := 2 * (int(r) - 1)
	if turn == winner {
		plies++
	}
	return Verdict{rules.WinFor(winner), plies}
}

// Probe judges a position. It fails if the set lacks the ending, and in the
// very few positions where the result hangs on both sides' offences.
func (s *Set) Probe(line *rules.Line) (v Verdict, ok bool) {
	m := MaterialOf(line, rules.Red)
	if m.Attackers() > maxAttackers || !s.Has(m) {
		return Verdict{}, false
	}
	ok = true
	for side, attack := range s.attacks(m) {
		if attack[attacker].Attackers() == 0 {
			continue
		}
		r := s.table(attack).probe(line, rules.Color(side))
		if r != notWon && r < unclear {
			return verdictOf(r, rules.Color(side), line.Turn()), true
		}
		ok = ok && r == notWon
	}
	return Verdict{Result: rules.Draw}, ok
}

// ProbeUnguarded reports a side's win as it would be without its own advisors and elephants.
// That is no proof, but against a side with no attackers they are seldom more than in the way.
func (s *Set) ProbeUnguarded(line *rules.Line, side rules.Color) (v Verdict, wins bool) {
	t := s.table(MaterialOf(line, side).unguarded())
	if t == nil {
		return Verdict{}, false
	}
	r := t.probe(line, side)
	return verdictOf(r, side, line.Turn()), r != notWon && r < unclear
}

// Choice is a move, and the verdict on the position if it is played.
type Choice struct {
	Move rules.Move
	Verdict
	// cost orders the moves for their player, the best lowest.
	cost int
}

// Choices judges every legal move, and puts the best first: the quickest wins, then the draws, then the slowest losses.
// If Probe fails after any of them, that move is left out and ok is false.
func (s *Set) Choices(line *rules.Line) (choices []Choice, ok bool) {
	if !s.Has(MaterialOf(line, rules.Red)) {
		return nil, false
	}
	position := line.Position()
	moves := position.LegalMoves()
	for _, m := range moves {
		line.Push(m)
		if v, known := s.Probe(line); known {
			choices = append(choices, choiceOf(position, m, v))
		}
		line.Pop()
	}
	slices.SortStableFunc(choices, func(a, b Choice) int { return cmp.Compare(a.cost, b.cost) })
	return choices, len(choices) == len(moves)
}

// Best returns the first of some choices, and any that are as good.
func Best(choices []Choice) (moves []rules.Move) {
	for _, c := range choices {
		if c.cost == choices[0].cost {
			moves = append(moves, c.Move)
		}
	}
	return moves
}

func choiceOf(position rules.Position, m rules.Move, after Verdict) Choice {
	if after.Result == rules.Draw {
		return Choice{m, after, 0}
	}
	// The cost has room for a grade of offence under each ply.
	const never, grades = 4 * int(illegal), 3
	if position.At(m.To()) != rules.NoPiece {
		after.Plies = min(after.Plies, 2*int(lastMate)+after.Plies%2) // as in acrossCapture
	}
	c := Choice{Move: m, Verdict: Verdict{after.Result, after.Plies + 1}}
	c.cost = grades * (never - c.Plies)
	if after.Result == rules.WinFor(position.Turn()) {
		c.cost = -c.cost
		if !c.Mates() {
			c.cost += gradeOf(position, m)
		}
	}
	return c
}

// gradeOf ranks a move's offence. To win by the other side's offences, a side must avoid its own.
func gradeOf(position rules.Position, m rules.Move) int {
	if rules.NewLine(position).GivesCheck(m) {
		return 2
	}
	return min(len(position.Chases(m)), 1)
}
