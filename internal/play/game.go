package play

import (
	"crypto/rand"
	"errors"
	"time"

	"chuhe/internal/game"
)

// ErrOver refuses a move in a game that has ended.
var ErrOver = errors.New("the game is over")

// Ply is one move and the time that it took.
type Ply struct {
	Move  game.Move     `json:"move"`
	Spent time.Duration `json:"spent_ns,omitempty"`
	// Given is set for a move that came from a record, not from a player.
	Given bool `json:"given,omitempty"`
}

// Game is the moves, the clocks and the result of one game. It has no
// goroutines and reads no clock: each call that needs the time is given it.
type Game struct {
	id      string
	started time.Time
	setup   Setup
	series  Series
	// unaided is Saved.Unaided.
	unaided bool

	board game.Board
	// plies[:played] are on the board. The rest were taken back, and can be redone.
	plies  []Ply
	played int
	// decisions[:decided] stand in a Swap2 opening. The rest can be redone too.
	decisions []Decision
	decided   int
	// declared is an end that the board cannot see, such as a resignation.
	declared game.Outcome

	// The present turn has taken thought, plus the time since resumed unless that is zero.
	thought time.Duration
	resumed time.Time
}

// NewGame starts a game with its clock paused.
func NewGame(setup Setup, now time.Time) (*Game, error) {
	return NewGameAfter(setup, nil, now)
}

// NewGameAfter is NewGame with moves from a record on the board already.
func NewGameAfter(setup Setup, moves []game.Move, now time.Time) (*Game, error) {
	saved := Saved{ID: rand.Text(), Started: now, Setup: setup}
	saved.Setup.Continued = len(moves) > 0
	saved.Unaided = setup.Seats[game.First].Kind == Computer || setup.Seats[game.Second].Kind == Computer
	if setup.Swap2 {
		saved.Swap2 = &SavedSwap2{}
	}
	for _, move := range moves {
		saved.Plies = append(saved.Plies, Ply{Move: move, Given: true})
	}
	return Restore(saved)
}

// ID tells this game from every other, on any device.
func (g *Game) ID() string { return g.id }

// Setup returns what was fixed before the first move, with the players in their present seats.
func (g *Game) Setup() Setup { return g.setup }

// Board returns the present position, for reading only.
func (g *Game) Board() game.Board { return g.board }

// Turn returns the side to move.
func (g *Game) Turn() game.Side { return g.board.Turn() }

// Len returns the number of moves on the board.
func (g *Game) Len() int { return g.played }

// Moves returns the moves on the board.
func (g *Game) Moves() []game.Move { return movesOf(g.plies[:g.played]) }

// Mover returns the side that makes the move of the given index.
func (g *Game) Mover(ply int) game.Side {
	if (ply-g.played)%2 == 0 {
		return g.Turn()
	}
	return g.Turn().Other()
}

// Outcome returns how the game ended, or the zero value.
func (g *Game) Outcome() game.Outcome {
	if g.declared.Over() {
		return g.declared
	}
	return g.board.Outcome()
}

// Play makes a move for the side to move. One that comes too late ends the
// game on time and returns ErrOver; an illegal one returns the rules' error.
func (g *Game) Play(move game.Move, now time.Time) error {
	if g.CheckFlag(now); g.Outcome().Over() {
		return ErrOver
	}
	if g.Choices() != nil {
		return ErrMustChoose
	}
	spent := g.turnTime(now)
	if err := g.board.Play(move); err != nil {
		return err
	}
	g.dropUndone()
	g.plies = append(g.plies, Ply{Move: move, Spent: spent})
	g.played++
	g.startTurn(now)
	return nil
}

// Seek takes back or redoes moves, and the choices of a Swap2 opening, until so many steps stand.
// It reopens a game that had ended, and sets the clocks to what they showed at that point.
func (g *Game) Seek(steps int, now time.Time) {
	g.setDecided(g.choicesBefore(steps))
	length := steps - g.decided
	for ; g.played > max(length, 0); g.played-- {
		g.board.Undo()
	}
	for g.played < min(length, len(g.plies)) && g.board.Play(g.plies[g.played].Move) == nil {
		g.played++
	}
	g.declared = game.Outcome{}
	g.startTurn(now)
}

// End declares the outcome of a game that is still going on.
func (g *Game) End(outcome game.Outcome, now time.Time) {
	if g.CheckFlag(now); !g.Outcome().Over() {
		g.declare(outcome, g.turnTime(now))
	}
}

func (g *Game) declare(outcome game.Outcome, thought time.Duration) {
	g.declared, g.thought = outcome, thought
	g.dropUndone()
}

func (g *Game) dropUndone() { g.plies, g.decisions = g.plies[:g.played], g.decisions[:g.decided] }

func movesOf(plies []Ply) []game.Move {
	moves := make([]game.Move, len(plies))
	for i, ply := range plies {
		moves[i] = ply.Move
	}
	return moves
}
