package play

import (
	"chuhe/internal/game"
	"chuhe/rules"
)

// Handicap names the xiangqi pieces that the stronger player does without.
type Handicap string

// The handicaps, from the smallest.
const (
	NoHandicap Handicap = ""
	OneHorse   Handicap = "one_horse"
	TwoHorses  Handicap = "two_horses"
	OneChariot Handicap = "one_chariot"
)

// By custom a single piece comes off the giver's left. Files count from there.
var handicapFiles = map[Handicap][]int{OneHorse: {1}, TwoHorses: {1, 7}, OneChariot: {0}}

// Known reports whether h is one of the handicaps, or none.
func (h Handicap) Known() bool { return h == NoHandicap || handicapFiles[h] != nil }

// Odds is a handicap and the side that gives it.
type Odds struct {
	Handicap Handicap  `json:"handicap"`
	Giver    game.Side `json:"giver"`
}

// Variant returns the xiangqi game that starts with these odds.
func (o Odds) Variant() game.Variant {
	files := handicapFiles[o.Handicap]
	if len(files) == 0 {
		return game.Variant{Kind: game.Xiangqi}
	}
	setup := rules.Start().Setup()
	for _, file := range files {
		point := rules.NewPoint(file, 0)
		if o.Giver == game.Second {
			point = rules.NewPoint(file, rules.NumRanks-1).Mirror()
		}
		setup.Board[point] = rules.NoPiece
	}
	start, _ := setup.Position() // the usual start is still possible without these pieces
	return game.Variant{Kind: game.Xiangqi, FEN: start.FEN()}
}
