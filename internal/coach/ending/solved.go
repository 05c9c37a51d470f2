package ending

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"chuhe/internal/coach"
	"chuhe/internal/endgame"
	"chuhe/rules"
)

// shownPlies is as much of a win as is played out, unless a capture makes it plain sooner.
const shownPlies = 25

// solved judges by the tables.
type solved struct {
	tables *endgame.Set
	seed   uint64 // chooses among equal moves
}

// choices leaves out the moves that the tables cannot judge, and those that would forfeit a game that is not won.
func (j solved) choices(line *rules.Line) []endgame.Choice {
	choices, _ := j.tables.Choices(line)
	mover := line.Turn()
	safe := slices.DeleteFunc(slices.Clone(choices), func(c endgame.Choice) bool {
		line.Push(c.Move)
		defer line.Pop()
		return c.Result != rules.WinFor(mover) && line.Outcome().Result == rules.WinFor(mover.Other())
	})
	if len(safe) == 0 {
		return choices
	}
	return safe
}

func (j solved) best(_ context.Context, game *rules.Game) (rules.Move, error) {
	return j.choose(game.Line()), nil
}

// choose returns one of the best moves. Among draws, that is the one which makes the most of them.
func (j solved) choose(line *rules.Line) rules.Move {
	choices := j.choices(line)
	if len(choices) == 0 {
		return line.Position().LegalMoves()[0]
	}
	moves := endgame.Best(choices)
	random := rand.New(rand.NewPCG(j.seed, line.Key()+uint64(line.Len())))
	random.Shuffle(len(moves), func(a, b int) { moves[a], moves[b] = moves[b], moves[a] })
	if choices[0].Result != rules.Draw {
		return moves[0]
	}
	return slices.MaxFunc(moves, func(a, b rules.Move) int { return cmp.Compare(j.appeal(line, a), j.appeal(line, b)) })
}

// appeal rates a move that keeps a draw: by what it takes or leaves to be taken, by not repeating, and by the ways it leaves to go wrong.
func (j solved) appeal(line *rules.Line, m rules.Move) int {
	before := line.Position()
	line.Push(m)
	defer line.Pop()
	points := 0
	if coach.NetsAtLeast(before, coach.Moves{m}, 1) {
		points += 1000
	} else if !coach.NetsAtLeast(before, coach.Moves{m}, 0) {
		points -= 1000
	}
	if plies, _ := line.Cycle(); plies > 0 {
		points -= 200
	}
	replies, _ := j.tables.Choices(line)
	if losing := slices.IndexFunc(replies, func(c endgame.Choice) bool { return c.Result != rules.Draw }); line.Turn() == rules.Black && losing > 0 {
		points += 100 * (len(replies) - losing) / len(replies)
	}
	return points
}

func (j solved) answer(_ context.Context, game *rules.Game) (moves coach.Moves, redWins bool, err error) {
	line := game.Line()
	verdict, known := j.tables.Probe(line)
	if !known {
		return nil, false, errUnclear
	}
	redWins = verdict.Result == rules.RedWins
	for len(moves) == 0 || redWins && len(moves) < shownPlies && line.Outcome().Result == rules.Undecided {
		m := j.choose(line)
		moves = append(moves, m)
		if line.At(m.To()) != rules.NoPiece && line.Turn() == rules.Red {
			break
		}
		line.Push(m)
	}
	return moves, redWins, nil
}
