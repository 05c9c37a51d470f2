package play

import (
	"context"
	"errors"
	"slices"
	"time"

	"chuhe/internal/game"
)

// Swap2Turn is a whole turn of a Swap2 opening: a choice, unless the board is empty, and then any stones.
type Swap2Turn struct {
	Choice Choice
	Stones []game.Move
}

// Swap2Engine takes turns of the Swap2 opening, on a gomoku board with no, three or five stones.
type Swap2Engine interface {
	Swap2(ctx context.Context, board game.Board, level int, left time.Duration) Swap2Turn
	Swap2Hint(ctx context.Context, board game.Board) Swap2Turn
}

// Choose makes the choice of the human who is to act, and reports Chose.
func (t *Table) Choose(choice Choice) error {
	if t.game.Outcome().Over() {
		return ErrOver
	}
	if !t.HumanToMove() {
		return ErrNotYourTurn
	}
	return t.report(Chose, t.game.Choose(choice, t.now()))
}

// HintedChoice returns the suggested choice, if one was asked for and found.
func (t *Table) HintedChoice() Choice { return t.hintedChoice }

// startsSwap2Turn reports whether the game is at a point where a Swap2Engine can be asked.
func (g *Game) startsSwap2Turn() bool { return g.InOpening() && (g.played == 0 || g.Choices() != nil) }

// playSwap2Turn saves the computer's turn as one change, so that a kill never finds it half made.
func (t *Table) playSwap2Turn(turn Swap2Turn) (err error) {
	now, event := t.now(), Chose
	if turn.Choice != NoChoice {
		err = t.game.Choose(turn.Choice, now)
	} else if len(turn.Stones) == 0 {
		err = errors.New("the turn is empty")
	}
	for i := 0; err == nil && i < len(turn.Stones); i++ {
		event, err = Moved, t.game.Play(turn.Stones[i], now)
	}
	return t.report(event, err)
}

// findSwap2Hint suggests a choice, or the first of three stones. The strongest move would be bad
// advice here, since the opponent would take its colour. So it keeps the engine's even set of
// stones, and later hints come from that.
func (t *Table) findSwap2Hint(ctx context.Context, board game.Board) (apply func()) {
	turn := t.env.Engine.Swap2Hint(ctx, board)
	return func() {
		t.hintedChoice, t.hintedOpening = turn.Choice, nil
		if turn.Choice == NoChoice || turn.Choice == AddTwo {
			t.hintedOpening = append(t.game.Moves(), turn.Stones...)
		}
		t.hint.Move = t.nextHintedStone()
		t.OnEvent(Hinted)
	}
}

// nextHintedStone returns the stone to place now, if the opening has so far followed a hint.
func (t *Table) nextHintedStone() game.Move {
	g := t.game
	if !g.InOpening() || g.Choices() != nil || g.played >= len(t.hintedOpening) || !slices.Equal(g.Moves(), t.hintedOpening[:g.played]) {
		return ""
	}
	return t.hintedOpening[g.played]
}
