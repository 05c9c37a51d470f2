package advice

import (
	"chuhe/internal/game"
	"chuhe/rules/gomoku"
)

// ForGomoku explains a stone for the side to move, by the weightiest purpose that it has.
func ForGomoku(position *gomoku.Position, pt gomoku.Point) game.Advice {
	pos, own := *position, position.Turn()
	advice := game.Advice{Move: game.Move(pt.String())}
	fives, ownBefore, theirsBefore := fivesAfter(&pos, pt, own), hasDoubleThreat(&pos, own), hasDoubleThreat(&pos, own.Other())
	pos.Put(pt, own)
	switch {
	case position.Wins(pt, own):
		advice.Purpose = game.MakesFive
	case position.Wins(pt, own.Other()):
		advice.Purpose = game.BlocksFive
	case fives > 1:
		advice.Purpose = game.MakesTwo
	case fives == 1:
		advice.Purpose = game.MakesFour
	case theirsBefore && !hasDoubleThreat(&pos, own.Other()):
		advice.Purpose = game.BlocksThree
	case !ownBefore && hasDoubleThreat(&pos, own):
		advice.Purpose = game.MakesThree
	}
	return advice
}

// fivesAfter counts the points in line with a stone at which its player could then win.
func fivesAfter(pos *gomoku.Position, stone gomoku.Point, player gomoku.Stone) (count int) {
	if pos.At(stone) != gomoku.Empty || !pos.Contains(stone) || pos.Rule().Restricts(player) && pos.Foul(stone) != gomoku.NoReason {
		return 0
	}
	pos.Put(stone, player)
	defer pos.Put(stone, gomoku.Empty)
	for _, step := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		for n := -4; n <= 4; n++ {
			if pos.Wins(gomoku.Point{Col: stone.Col + n*step[0], Row: stone.Row + n*step[1]}, player) {
				count++
			}
		}
	}
	return count
}

// hasDoubleThreat reports whether one more stone would give a player two ways to make five, as an open three does.
func hasDoubleThreat(pos *gomoku.Position, player gomoku.Stone) bool {
	for i := range pos.Size() * pos.Size() {
		if fivesAfter(pos, gomoku.Point{Col: i % pos.Size(), Row: i / pos.Size()}, player) > 1 {
			return true
		}
	}
	return false
}
