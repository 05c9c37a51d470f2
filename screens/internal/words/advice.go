package words

import (
	"unicode"
	"unicode/utf8"

	"chuhe/internal/coach"
	"chuhe/internal/coach/advice"
	"chuhe/internal/coach/mate"
	"chuhe/internal/game"
	"chuhe/rules"
	"chuhe/screens/internal/ui"
)

// pieceName names a piece without its colour, though Chinese has other characters for some of Black's.
func (w *Words) pieceName(piece rules.Piece) string {
	key := "advice.piece_" + piece.Kind().String()
	if piece.Color() == rules.Black && w.Has(key+"_black") {
		key += "_black"
	}
	return w.Text(key)
}

// Action says in plain words what a legal move does, as part of a sentence: "move the cannon to the centre".
func (w *Words) Action(position rules.Position, move rules.Move) string {
	action, values := advice.ActionOf(position, move), []any{w.pieceName(position.At(move.From()))}
	if action == advice.Take {
		values = append(values, w.pieceName(position.At(move.To())))
	}
	return w.Text("advice.action_"+string(action), values...)
}

// Instruction is Action as a sentence of its own.
func (w *Words) Instruction(position rules.Position, move rules.Move) string {
	action := w.Action(position, move)
	first, size := utf8.DecodeRuneInString(action)
	return w.Text("advice.sentence", string(unicode.ToUpper(first))+action[size:])
}

// LookAt is the first half of a hint, which gives away only the piece to move.
func (w *Words) LookAt(position rules.Position, move rules.Move) string {
	return w.Text("advice.look_at", w.pieceName(position.At(move.From())))
}

// Advice is a whole hint in xiangqi: the move, and its purpose if it has one.
func (w *Words) Advice(position rules.Position, hint game.Advice) string {
	instruction := w.Instruction(position, hint.Move.Xiangqi())
	if hint.Purpose == game.NoPurpose {
		return instruction
	}
	return w.Text("review.sentences", instruction, w.purpose(position, hint))
}

func (w *Words) purpose(position rules.Position, hint game.Advice) string {
	line := game.XiangqiMoves(hint.Line)
	key := "advice.why_" + string(hint.Purpose)
	switch hint.Purpose {
	case game.Mates:
		if len(line) == 1 {
			return w.Text("advice.wins_game")
		}
		return w.Text(key, mate.Length(line))
	case game.WinsMaterial:
		return w.Trade(key, coach.TradeOver(position, line, position.Turn()), position.Turn().Other())
	case game.SavesPiece, game.AttacksPiece:
		return w.Text(key, w.pieceName(position.At(line[len(line)-1].To())))
	}
	return w.Text(key)
}

// GomokuAdvice is a hint in gomoku, whose point the board rings.
func (w *Words) GomokuAdvice(hint game.Advice) string {
	if hint.Purpose == game.NoPurpose {
		return w.Text("advice.ringed")
	}
	return w.Text("review.sentences", w.Text("advice.ringed"), w.Text("advice.why_"+string(hint.Purpose)))
}

// Better names the move that a review prefers, in words and then in the player's notation.
func (w *Words) Better(position rules.Position, move rules.Move) string {
	action := w.Action(position, move)
	if taken := position.At(move.To()); taken != rules.NoPiece { // the panel has no room to name both pieces
		action = w.Text("advice.take_briefly", w.pieceName(taken))
	}
	return w.Text("review.better", action, ui.Unbroken(w.Move(position, move)))
}
