package xiangqi

import (
	"chuhe/rules"
	"chuhe/screens/internal/ui"
)

// say tells of the change from the position on the board to another.
func (b *Board) say(position rules.Position, last rules.Move, before rules.Position) {
	env := b.env
	switch {
	case position == b.now || b.now == (rules.Position{}):
	case last == rules.NoMove:
		env.Platform.Announce(env.Text("access.at_start"))
	case before != b.now:
		env.Platform.Announce(env.Text("access.now_after", b.tell(position, last, before)))
	default:
		env.SayMove(ui.JoinNames(env.Words.SpokenMove(before, last), b.threat(position)), b.tell(position, last, before))
	}
}

// tell describes a move with the names that the board's points have for a screen reader.
func (b *Board) tell(position rules.Position, last rules.Move, before rules.Position) string {
	env := b.env
	moved := env.Text("access.moved", env.Words.Piece(position.At(last.To())),
		b.View.PointName(env.Text, last.From()), b.View.PointName(env.Text, last.To()))
	var took string
	if taken := before.At(last.To()); taken != rules.NoPiece {
		took = env.Text("access.takes", env.Words.Piece(taken))
	}
	return ui.JoinNames(moved, took, b.threat(position))
}

func (b *Board) threat(position rules.Position) string {
	switch {
	case !position.InCheck():
		return ""
	case len(position.LegalMoves()) == 0:
		return b.env.Text("speech.checkmate")
	default:
		return b.env.Text("speech.check")
	}
}
