package words

import (
	"chuhe/internal/game"
	"chuhe/internal/prefs"
	"chuhe/rules"
)

// Notation returns the notation in which the player reads xiangqi moves.
func (w *Words) Notation() prefs.Notation { return w.notation }

// UsualNotation returns the notation that goes with the language, whatever the player has chosen.
func (w *Words) UsualNotation() prefs.Notation {
	if w.ReadsChinese() {
		return prefs.Chinese
	}
	if w.language == "vi" {
		return prefs.Vietnamese
	}
	return prefs.WXF
}

// Notations returns those that the language offers.
func (w *Words) Notations() []prefs.Notation {
	if w.UsualNotation() == prefs.Vietnamese {
		return []prefs.Notation{prefs.Vietnamese, prefs.Chinese, prefs.WXF, prefs.ICCS}
	}
	return []prefs.Notation{prefs.Chinese, prefs.WXF, prefs.ICCS}
}

// FileNotation is Notation for a record that leaves the app. PGN has no Vietnamese.
func (w *Words) FileNotation() prefs.Notation {
	if w.notation == prefs.Vietnamese {
		return prefs.WXF
	}
	return w.notation
}

// Move writes a legal move in the player's notation.
func (w *Words) Move(position rules.Position, move rules.Move) string {
	return w.MoveIn(w.notation, position, move)
}

// MoveIn is Move in another notation.
func (w *Words) MoveIn(notation prefs.Notation, position rules.Position, move rules.Move) string {
	switch {
	case notation == prefs.ICCS:
		return move.String()
	case notation == prefs.WXF:
		return position.WXF(move)
	case notation == prefs.Vietnamese:
		return vietnamese(position.WXF(move))
	case w.script == "Hant":
		return position.ChineseTraditional(move)
	default:
		return position.Chinese(move)
	}
}

// Color names Red or Black.
func (w *Words) Color(color rules.Color) string { return w.Side(game.Xiangqi, game.SideOf(color)) }

// Solver says which side the player has in a task.
func (w *Words) Solver(color rules.Color) string { return w.Text("puzzle.to_move_" + color.String()) }

// Piece names a piece with its colour.
func (w *Words) Piece(piece rules.Piece) string {
	return w.Text("editor." + piece.Color().String() + "_" + piece.Kind().String())
}

// Judging names a way to judge repetition.
func (w *Words) Judging(judging game.Judging) string {
	if judging == game.Lenient {
		return w.Text("judging.lenient")
	}
	return w.Text("judging.strict")
}

// Refusal says why a move is illegal. It may speak of the marks that the board shows for it.
func (w *Words) Refusal(refusal *rules.MoveError) string {
	if refusal.Reason == rules.WrongShape {
		return w.Text("refusal.shape_" + refusal.Piece.Kind().String())
	}
	return w.Text("refusal." + refusal.Reason.String())
}

// SetupFault says why a position is impossible. In its texts {1} is a piece, {2} its side and {3} the other side.
func (w *Words) SetupFault(fault *rules.SetupError) string {
	var piece string
	if fault.Piece != rules.NoPiece {
		piece = w.Piece(fault.Piece)
	}
	return w.Text("editor."+fault.Reason.String(), piece, w.Color(fault.Piece.Color()), w.Color(fault.Piece.Color().Other()))
}
