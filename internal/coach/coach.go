// Package coach is what lessons, puzzles and reviews share: exercises that
// judge a move, and claims about a move that can be shown on the board.
package coach

import (
	"context"
	"fmt"
	"strings"

	"chuhe/internal/ai"
	"chuhe/internal/coach/mate"
	"chuhe/rules"
)

// Engine searches a position. An *ai.Engine is one.
type Engine interface {
	Search(ctx context.Context, params ai.Params) ai.Result
}

// Search returns the best line of the last depth that the engine completes: one that a limit
// cuts short may have a move with no line behind it. Its moves are empty where there is no legal move.
func Search(ctx context.Context, engine Engine, params ai.Params) (best ai.Variation, depth int, err error) {
	var completed ai.Result
	params.Progress = func(r ai.Result) { completed = r }
	result := engine.Search(ctx, params)
	if completed.Depth > 0 {
		result = completed
	}
	if len(result.Variations) == 0 {
		return ai.Variation{Score: result.Score()}, 0, ctx.Err()
	}
	return result.Variations[0], result.Depth, ctx.Err()
}

// Moves is a line of play, stored as ICCS with spaces between.
type Moves []rules.Move

// ParseMoves reads a line of play. It does not ask whether the moves are legal.
func ParseMoves(text string) (Moves, error) {
	var moves Moves
	for word := range strings.FieldsSeq(text) {
		m, err := rules.ParseMove(word)
		if err != nil {
			return nil, err
		}
		moves = append(moves, m)
	}
	return moves, nil
}

func (moves Moves) String() string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}

// MarshalText implements encoding.TextMarshaler.
func (moves Moves) MarshalText() ([]byte, error) { return []byte(moves.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (moves *Moves) UnmarshalText(text []byte) (err error) {
	*moves, err = ParseMoves(string(text))
	return err
}

// PlayFrom returns the position at the end of the line, or names its first illegal move.
func (moves Moves) PlayFrom(pos rules.Position) (rules.Position, error) {
	for i, m := range moves {
		var err error
		if pos, err = pos.Play(m); err != nil {
			return pos, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return pos, nil
}

// WithoutCounters returns a position without its count of moves, so that the move limit is as far off as it can be.
func WithoutCounters(pos rules.Position) rules.Position {
	setup := pos.Setup()
	setup.QuietPlies, setup.MoveNumber = 0, 1
	fresh, _ := setup.Position() // the pieces are those of a position
	return fresh
}

// Pass gives the turn to the other side, which a side in check cannot do.
func Pass(pos rules.Position) (passed rules.Position, ok bool) {
	setup := pos.Setup()
	setup.Turn = setup.Turn.Other()
	passed, err := setup.Position()
	return passed, err == nil
}

// MateAfterPass returns the mate that the side to move would suffer if it could do nothing. It is nil if the prover finds none.
func MateAfterPass(ctx context.Context, prover *mate.Prover, pos rules.Position, within int) Moves {
	passed, ok := Pass(pos)
	if !ok {
		return nil
	}
	line, _ := prover.Shortest(ctx, passed, within)
	return line
}

// Move is one move, stored as ICCS.
type Move struct{ rules.Move }

// MarshalText implements encoding.TextMarshaler.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Move) UnmarshalText(text []byte) (err error) {
	m.Move, err = rules.ParseMove(string(text))
	return err
}

// Position is a position, stored as FEN. The zero value is not usable.
type Position struct{ rules.Position }

// IsZero reports whether the position was never set.
func (p Position) IsZero() bool { return p == Position{} }

// MarshalText implements encoding.TextMarshaler.
func (p Position) MarshalText() ([]byte, error) { return []byte(p.FEN()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Position) UnmarshalText(text []byte) (err error) {
	p.Position, err = rules.ParseFEN(string(text))
	return err
}
