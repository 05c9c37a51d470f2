package kinds

import (
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/screens/internal/platform"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// Board is a game's board on any page: in play, in study, or in a lesson.
type Board interface {
	Object() fyne.CanvasObject
	// Aspect is its width over its height.
	Aspect() float32
	// Show draws a position and the move that led to it, which may be empty. If that move leads on
	// from the position shown before, it is performed. If movable, the board takes moves.
	Show(board record.Board, last game.Move, movable bool)
	SetFlipped(flipped bool)
	// ViewButton makes, in the given shape, the button that changes how the board is shown.
	ViewButton(shape func(ui.Icon, string, func()) *ui.Button) *ui.Button
	// Captures is the row of what a side has taken, which Show keeps up to date. It may be nil.
	Captures(side game.Side) fyne.CanvasObject
	// MoveSound is the sound of the latest move.
	MoveSound() sound.Effect
	// Remaining is how long the board will still be showing that move's capture, check or win.
	Remaining() time.Duration

	// ShowHint marks a suggested move, and returns the words that go with it.
	ShowHint(hint game.Advice) string
	// ShowAdvice marks moves, the best first. Like a hint, they last until the position changes.
	ShowAdvice(moves []game.Move)

	// Pending reports whether a move awaits confirmation, which Confirm gives and Cancel refuses.
	Pending() bool
	Confirm()
	Cancel()
}

// Host is all that a Board may ask of its page.
type Host struct {
	// OnMove is called with a legal move, once it has been confirmed if it must be.
	OnMove func(game.Move)
	// OnPending is called when a move awaits confirmation. warning, unless it is empty,
	// says why the move is dangerous, and prompt says how to confirm it on the board.
	OnPending func(warning, prompt string)
	// OnRefused says why a touch made no move.
	OnRefused func(reason string)
	// OnClear is called when what those two said no longer holds.
	OnClear func()
	// Flip turns the board round.
	Flip func()
	// FaceToFace turns the far side's pieces towards their player.
	FaceToFace bool
	// Guarded, unless it is nil, reports whether a side's pieces are to be marked when they are in danger.
	Guarded func(game.Side) bool
}

// Confirmation is how every Board hands a move to its Host.
type Confirmation struct {
	Host     Host
	Platform platform.Services
	pending  game.Move
}

// Propose passes a move on, unless it must be confirmed first, as one with a warning always must.
// Proposing it again confirms it. It reports whether the move is now pending.
func (c *Confirmation) Propose(move game.Move, confirm bool, warning, prompt string) (pending bool) {
	if move == c.pending || !confirm && warning == "" {
		c.pending = ""
		c.Host.OnMove(move)
		return false
	}
	c.pending = move
	if warning != "" {
		c.Platform.Feedback(sound.Notice)
	}
	c.Host.OnPending(warning, prompt)
	return true
}

// Refuse tells the player why a touch made no move.
func (c *Confirmation) Refuse(reason string) {
	c.Platform.Feedback(sound.Refusal)
	c.Host.OnRefused(reason)
}

// Pending returns the move that awaits confirmation, or "".
func (c *Confirmation) Pending() game.Move { return c.pending }

// Confirm passes that move on.
func (c *Confirmation) Confirm() {
	if c.pending != "" {
		c.Propose(c.pending, true, "", "")
	}
}

// Drop forgets that move.
func (c *Confirmation) Drop() { c.pending = "" }
