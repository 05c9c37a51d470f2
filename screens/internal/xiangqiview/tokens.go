package xiangqiview

import (
	"slices"

	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board"
)

// Token returns the sprite of a piece off the board, for a board.Icon.
func Token(piece rules.Piece, style Style) art.Sprite {
	return art.Piece{Piece: piece, Set: style.Set, Picture: style.Pictures, Pose: art.Token}
}

// NewPiece returns a picture of one piece, at least so many units wide and high.
func NewPiece(piece rules.Piece, style Style, side float32) *board.Icon {
	return board.NewIcon(Token(piece, style), side)
}

var byWorth = []rules.Kind{rules.Chariot, rules.Cannon, rules.Horse, rules.Elephant, rules.Advisor, rules.Soldier}

// Lost returns the pieces that a side had at the start and has no longer, the most valuable first.
func Lost(start, now rules.Position, side rules.Color) []rules.Piece {
	missing := map[rules.Piece]int{}
	for pt := range rules.Point(rules.NumPoints) {
		missing[start.At(pt)]++
		missing[now.At(pt)]--
	}
	var lost []rules.Piece
	for _, kind := range byWorth {
		piece := rules.NewPiece(side, kind)
		lost = append(lost, slices.Repeat([]rules.Piece{piece}, max(0, missing[piece]))...)
	}
	return lost
}
