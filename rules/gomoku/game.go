package gomoku

import (
	"fmt"
	"slices"
)

// MoveReason says why a move is illegal.
type MoveReason uint8

// The reasons for refusing a move.
const (
	GameOver MoveReason = iota
	OffBoard
	Occupied
)

// String returns a stable name in snake case.
func (r MoveReason) String() string { return name(r, "game_over", "off_board", "occupied") }

// MoveError is the refusal of a move.
type MoveError struct {
	Point  Point
	Reason MoveReason
}

func (e *MoveError) Error() string {
	cause := name(e.Reason, "the game is over", "the point is off the board", "a stone stands there")
	return fmt.Sprintf("illegal move %v: %s", e.Point, cause)
}

// Game is the referee: it takes only legal moves, and none after the end.
// Methods that do not change it may be called from several goroutines at once.
type Game struct {
	position Position
	moves    []Point
	free     int
	outcome  Outcome
}

// NewGame starts a game from a copy of a position, in which it may be over already.
func NewGame(start *Position) *Game {
	g := &Game{position: *start, free: start.Count(Empty)}
	if row := start.WinningRow(); row != nil {
		g.outcome = Outcome{start.At(row[0]), FiveInARow}
	} else if g.free == 0 {
		g.outcome = Outcome{Empty, FullBoard}
	}
	return g
}

// Play puts the mover's stone on a point, or refuses with a *MoveError. A
// forbidden point is not refused: Black loses by playing there.
func (g *Game) Play(pt Point) error {
	switch {
	case g.outcome.Over():
		return &MoveError{pt, GameOver}
	case !g.position.Contains(pt):
		return &MoveError{pt, OffBoard}
	case g.position.At(pt) != Empty:
		return &MoveError{pt, Occupied}
	}
	g.outcome = g.judge(pt)
	g.position.Put(pt, g.position.turn)
	g.position.turn = g.position.turn.Other()
	g.moves = append(g.moves, pt)
	g.free--
	return nil
}

// Warning returns the foul by which the player to move would lose on a point, or NoReason.
func (g *Game) Warning(pt Point) Reason {
	if g.outcome.Over() || !g.position.rule.Restricts(g.position.turn) {
		return NoReason
	}
	return g.position.Foul(pt)
}

// judge returns the outcome that a move is about to have.
func (g *Game) judge(pt Point) Outcome {
	player := g.position.turn
	if g.position.Wins(pt, player) {
		return Outcome{player, FiveInARow}
	}
	if foul := g.Warning(pt); foul != NoReason {
		return Outcome{player.Other(), foul}
	}
	if g.free == 1 {
		return Outcome{Empty, FullBoard}
	}
	return Outcome{}
}

// Undo takes back the latest move, and reports whether there was one.
func (g *Game) Undo() bool {
	last := len(g.moves) - 1
	if last < 0 {
		return false
	}
	g.position.Put(g.moves[last], Empty)
	g.position.turn = g.position.turn.Other()
	g.moves = g.moves[:last]
	g.free++
	g.outcome = Outcome{}
	return true
}

// Position returns a copy of the latest position.
func (g *Game) Position() *Position {
	position := g.position
	return &position
}

// Moves returns a copy of the moves played.
func (g *Game) Moves() []Point { return slices.Clone(g.moves) }

// Outcome returns the verdict, which is zero while the game goes on.
func (g *Game) Outcome() Outcome { return g.outcome }

// Clone returns an independent copy.
func (g *Game) Clone() *Game {
	clone := *g
	clone.moves = g.Moves()
	return &clone
}
