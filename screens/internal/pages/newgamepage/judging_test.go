package newgamepage_test

import (
	"slices"
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/screens/internal/apptest"
)

func TestPlayingOnFromARecordIsJudgedAsANewGameIs(t *testing.T) {
	// Two cycles come along as the game's history. Three would have ended it, so it starts afresh.
	for cycles, plies := range map[int]int{2: 8, 3: 0} {
		r := record.New(game.Variant{Kind: game.Xiangqi}, slices.Repeat([]game.Move{"b0c2", "b9c7", "c2b0", "c7b9"}, cycles)...)
		at, err := record.NewCursor(r)
		if err != nil {
			t.Fatal(err)
		}
		at.GoTo(r.Root.End())
		p := apptest.New(t)
		p.Go.PlayFrom(at)
		p.Settle()
		p.Tap("Two players", "Start")
		if g := p.Playing().Game(); g.Setup().Variant.Judging != game.Lenient || g.Len() != plies {
			t.Errorf("after %d cycles the game is %+v with %d plies", cycles, g.Setup().Variant, g.Len())
		}
	}
}
