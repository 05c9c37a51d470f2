package xiangqi

import (
	"errors"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach"
	"chuhe/internal/coach/advice"
	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
	"chuhe/sound"
)

// Board is xiangqi's kinds.Board.
type Board struct {
	// View is for pages that draw marks of their own.
	View *xiangqiview.View

	env   *shell.Env
	moves kinds.Confirmation
	taken [2]*xiangqiview.Captures // by the side that took them; nil until they are asked for

	game        *rules.Game // nil unless a referee follows the game
	before, now rules.Position
	last        rules.Move
	start       rules.Position
	line        []rules.Move
	// hinted is the position whose hint has shown its piece, so that the next shows the move.
	hinted rules.Position
}

// NewBoard returns a board in the player's style.
func NewBoard(env *shell.Env, host kinds.Host) *Board {
	b := &Board{View: xiangqiview.New(), env: env, moves: kinds.Confirmation{Host: host, Platform: env.Platform}}
	style := Style(env)
	style.FaceToFace = host.FaceToFace
	b.View.SetStyle(style)
	b.View.OnSelect = func(rules.Point) {
		env.Platform.Feedback(sound.Select)
		host.OnClear()
	}
	b.View.OnMove = b.propose
	b.View.OnRefused = func(refusal *rules.MoveError) { b.moves.Refuse(env.Words.Refusal(refusal)) }
	b.View.OnRefusalCleared = host.OnClear
	b.View.OnPreviewDismissed = b.Cancel
	return b
}

func (b *Board) propose(move rules.Move) {
	var warning string
	if b.game != nil {
		if reason := b.game.Warning(move); reason != rules.NoReason {
			warning = b.env.Text("xiangqi.warning_" + reason.String())
		}
	}
	if b.moves.Propose(game.Move(move.String()), b.env.Settings().ConfirmMoves, warning, b.env.Text("coach.confirm")) {
		b.View.Preview(move)
	}
}

// Object implements kinds.Board.
func (b *Board) Object() fyne.CanvasObject { return b.View }

// Aspect implements kinds.Board.
func (b *Board) Aspect() float32 { return b.View.Aspect() }

// SetFlipped implements kinds.Board.
func (b *Board) SetFlipped(flipped bool) { b.View.SetFlipped(flipped) }

// ViewButton implements kinds.Board.
func (b *Board) ViewButton(shape func(ui.Icon, string, func()) *ui.Button) *ui.Button {
	return shape(ui.IconFlip, b.env.Text("game.flip"), b.moves.Host.Flip)
}

// Captures implements kinds.Board.
func (b *Board) Captures(side game.Side) fyne.CanvasObject {
	if b.taken[side] == nil {
		b.taken[side] = xiangqiview.NewCaptures()
	}
	return b.taken[side]
}

// Show implements kinds.Board.
func (b *Board) Show(board record.Board, last game.Move, movable bool) {
	played, refereed := board.(game.XiangqiBoard)
	if !refereed {
		recorded := board.(*record.XiangqiBoard)
		b.SetLine(recorded.Line())
		b.ShowPosition(recorded.Position(), last.Xiangqi(), recorded.Previous(), movable)
		return
	}
	b.game = played.Game
	earlier := b.game.Clone()
	earlier.Undo()
	now := b.game.Position()
	for i, row := range b.taken {
		side := game.Side(i).Color()
		if row != nil {
			row.Set(xiangqiview.Lost(b.game.Start(), now, side.Other()), leadText(coach.Lead(now, side)), Style(b.env))
		}
	}
	b.SetLine(b.game.Start(), b.game.Moves())
	b.ShowPosition(now, last.Xiangqi(), earlier.Position(), movable)
	b.View.SetBarred(barredMoves(b.game))
}

// barredMoves returns the legal moves that a game refuses because their player must vary.
func barredMoves(g *rules.Game) map[rules.Move]*rules.MoveError {
	barred, line := map[rules.Move]*rules.MoveError{}, g.Line()
	for _, m := range line.Position().LegalMoves() {
		if line.Refuses(m) {
			barred[m], _ = errors.AsType[*rules.MoveError](g.Clone().Play(m))
		}
	}
	return barred
}

// SetLine gives the moves that lead to the position that is shown next, by which its mate is named.
func (b *Board) SetLine(start rules.Position, moves []rules.Move) { b.start, b.line = start, moves }

// ShowPosition is Show for a position, the move that led to it and the position before that.
func (b *Board) ShowPosition(position rules.Position, last rules.Move, before rules.Position, movable bool) {
	if position != b.now || !movable {
		b.moves.Drop()
	}
	b.say(position, last, before)
	onwards := last != rules.NoMove && before == b.now && position != b.now
	b.now, b.last, b.before = position, last, before
	b.View.SetPosition(position, last)
	b.dramatize(onwards)
	b.View.SetMovable(movable, movable)
	b.markDangers()
}

func (b *Board) markDangers() {
	guarded := b.moves.Host.Guarded
	if guarded == nil {
		return
	}
	var points []rules.Point
	for _, side := range []game.Side{game.First, game.Second} {
		if guarded(side) {
			points = append(points, advice.Dangers(b.now, side.Color())...)
		}
	}
	b.View.SetDangers(points)
}

// MoveSound implements kinds.Board.
func (b *Board) MoveSound() sound.Effect {
	switch {
	case b.mated():
		return sound.Mate
	case b.now.InCheck():
		return sound.Check
	case b.before.At(b.last.To()) != rules.NoPiece:
		return sound.Capture
	default:
		return sound.Move
	}
}

// Remaining implements kinds.Board.
func (b *Board) Remaining() time.Duration { return b.View.Remaining() }

// ShowHint marks the piece at first, and the whole move when it is asked again.
func (b *Board) ShowHint(hint game.Advice) string {
	move := hint.Move.Xiangqi()
	if move == rules.NoMove {
		return ""
	}
	b.View.Deselect()
	if b.hinted != b.now {
		b.hinted = b.now
		b.View.SetMarks(xiangqiview.Marks{Hints: []rules.Point{move.From()}})
		return b.env.Words.LookAt(b.now, move)
	}
	b.View.SetMarks(xiangqiview.Marks{Arrows: []xiangqiview.Arrow{{Move: move, Tone: art.Advice}}})
	return b.env.Words.Advice(b.now, hint)
}

// ShowAdvice implements kinds.Board.
func (b *Board) ShowAdvice(moves []game.Move) {
	var marks xiangqiview.Marks
	for i, move := range moves {
		marks.Arrows = append(marks.Arrows, xiangqiview.Arrow{Move: move.Xiangqi(), Tone: art.Advice, Weight: 1 / (1 + 0.7*float64(i))})
	}
	b.View.SetMarks(marks)
}

// Pending implements kinds.Board.
func (b *Board) Pending() bool { return b.moves.Pending() != "" }

// Confirm implements kinds.Board.
func (b *Board) Confirm() { b.moves.Confirm() }

// Cancel implements kinds.Board.
func (b *Board) Cancel() {
	b.moves.Drop()
	b.View.ClearPreview()
	b.moves.Host.OnClear()
}
