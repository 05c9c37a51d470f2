package screens

import (
	"errors"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/rules"
	"chuhe/rules/gomoku"
)

// faultLimits gives the number that the text of each limit names.
var faultLimits = map[record.Reason]int{
	record.TooLarge: record.MaxFileSize >> 20, record.TooLong: record.MaxPlies, record.TooDeep: record.MaxNesting,
	record.TooManyMoves: record.MaxMoves, record.TooManyTags: record.MaxTags,
}

// faultText explains why a record could not be read, kept or written.
func (a *app) faultText(err error) string {
	fault, ok := errors.AsType[*record.Error](err)
	if !ok {
		return a.storageProblem(err)
	}
	text := a.text("fault."+string(fault.Reason), faultLimits[fault.Reason])
	if refusal, ok := errors.AsType[*gomoku.MoveError](err); ok {
		return a.text("fault.because", text, a.text("gomoku."+refusal.Reason.String()))
	}
	if refusal, ok := errors.AsType[*rules.MoveError](err); ok {
		why, own := a.language.Text("fault.unmarked_" + refusal.Reason.String())
		if !own {
			why = a.refusalText(refusal)
		}
		return a.text("fault.because", text, why)
	}
	if impossible, ok := errors.AsType[*rules.SetupError](err); ok {
		return a.text("fault.because", text, a.setupText(impossible))
	}
	return text
}

// faultPlace says where in a file a fault is.
func (a *app) faultPlace(fault *record.Error) string {
	var parts []string
	if fault.Game > 0 {
		parts = append(parts, a.text("fault.game", fault.Game))
	}
	if fault.Move > 0 {
		parts = append(parts, a.text("fault.move", fault.Move))
	}
	if fault.Line > 0 {
		parts = append(parts, a.text("fault.line", fault.Line))
	}
	if fault.InVariation {
		parts = append(parts, a.text("fault.in_variation"))
	}
	return joinDetails(parts...)
}

// setupText says why a position is impossible. In its texts {1} is a piece, {2} its side and {3} the other side.
func (a *app) setupText(fault *rules.SetupError) string {
	side := game.SideOf(fault.Piece.Color())
	var piece string
	if fault.Piece != rules.NoPiece {
		piece = a.pieceName(fault.Piece)
	}
	return a.text("editor."+fault.Reason.String(), piece, a.sideName(game.Xiangqi, side), a.sideName(game.Xiangqi, side.Other()))
}

func (a *app) pieceName(piece rules.Piece) string {
	return a.text("editor." + piece.Color().String() + "_" + piece.Kind().String())
}
