package gomoku

import (
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/prefs"
	"chuhe/internal/record"
	"chuhe/rules/gomoku"
	"chuhe/screens/internal/gomokuview"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// board implements kinds.Board.
type board struct {
	env    *shell.Env
	view   *gomokuview.View
	moves  kinds.Confirmation
	game   *gomoku.Game
	shown  gomoku.Position
	stones int // the moves that led to shown
}

// Style is the look that the settings ask for.
func Style(env *shell.Env) gomokuview.Style {
	return gomokuview.Style{Material: kinds.Material(env.Settings().Board), LessMotion: env.Settings().LessMotion}
}

func (k kind) NewBoard(first record.Board, host kinds.Host) kinds.Board {
	b := &board{env: k.env, game: gameOn(first), moves: kinds.Confirmation{Host: host, Platform: k.env.Platform}}
	b.view = gomokuview.New(b.game)
	b.view.SetStyle(Style(k.env))
	b.view.SetNumbered(k.env.Settings().Gomoku.MoveNumbers)
	b.view.OnMove, b.view.OnOccupied = b.propose, b.refuseOccupied
	return b
}

func (b *board) propose(pt gomoku.Point) {
	b.view.Preview(pt) // even a stone that needs no confirmation shows as a ghost until it is saved
	var warning string
	if foul := b.game.Warning(pt); foul != gomoku.NoReason {
		warning = b.env.Text("gomoku.warning_" + foul.String())
	}
	b.moves.Propose(game.Move(pt.String()), b.env.Settings().Gomoku.ConfirmStones, warning, b.env.Text("gomoku.tap_again"))
}

// refuseOccupied keeps the ghost, since a finger that means to confirm it easily lands on
// the stone beside it. On a forbidden point the ghost goes, because its warning does.
func (b *board) refuseOccupied() {
	if b.Pending() && b.game.Warning(pointOf(b.moves.Pending())) != gomoku.NoReason {
		b.Cancel()
	}
	b.moves.Refuse(b.env.Text("gomoku.occupied"))
}

func (b *board) Object() fyne.CanvasObject { return b.view }

func (b *board) Aspect() float32 { return b.view.Aspect() }

// SetFlipped does nothing, since neither player has an end of the board.
func (*board) SetFlipped(bool) {}

// ViewButton switches the move numbers.
func (b *board) ViewButton(shape func(ui.Icon, string, func()) *ui.Button) *ui.Button {
	var button *ui.Button
	button = shape(ui.IconNumber, b.env.Text("gomoku.numbers"), func() {
		numbered := !button.Chosen()
		b.env.Profile.Settings.Change(func(s *prefs.Settings) { s.Gomoku.MoveNumbers = numbered })
		b.view.SetNumbered(numbered)
		button.SetChosen(numbered)
	})
	return button.SetChosen(b.env.Settings().Gomoku.MoveNumbers)
}

func (*board) Captures(game.Side) fyne.CanvasObject { return nil }

func (b *board) Show(shown record.Board, _ game.Move, movable bool) {
	b.game = gameOn(shown)
	onwards := len(b.game.Moves()) == b.stones+1 && b.shown != gomoku.Position{}
	b.stones = len(b.game.Moves())
	movable = movable && !b.game.Outcome().Over()
	position := *b.game.Position()
	if position != b.shown {
		b.say()
	}
	if position != b.shown || !movable {
		b.shown = position
		b.moves.Drop()
	}
	b.view.SetGame(b.game)
	b.view.SetMovable(movable)
	if b.won() {
		b.view.SetEnding(kinds.Inscription(b.env, "drama.five"))
		if onwards {
			b.view.Perform()
		}
	}
}

func (b *board) won() bool { return b.game.Outcome().Reason == gomoku.FiveInARow }

func (b *board) MoveSound() sound.Effect {
	if b.won() {
		return sound.Five
	}
	return sound.Stone
}

func (b *board) Remaining() time.Duration { return b.view.Remaining() }

func (b *board) ShowHint(hint game.Advice) string {
	pt, err := gomoku.ParsePoint(string(hint.Move))
	if err != nil {
		return ""
	}
	b.view.SetHints(pt)
	return b.env.Words.GomokuAdvice(hint)
}

func (b *board) ShowAdvice(moves []game.Move) {
	points := make([]gomoku.Point, len(moves))
	for i, move := range moves {
		points[i] = pointOf(move)
	}
	b.view.SetHints(points...)
}

func (b *board) Pending() bool { return b.moves.Pending() != "" }

func (b *board) Confirm() { b.moves.Confirm() }

func (b *board) Cancel() {
	b.moves.Drop()
	b.view.ClearPreview()
	b.moves.Host.OnClear()
}
