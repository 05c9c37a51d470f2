package gomoku

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	rules "chuhe/rules/gomoku"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// playAll fails the test unless every stone can be played.
func playAll(t *testing.T, g *rules.Game, stones []rules.Point) {
	t.Helper()
	for _, pt := range stones {
		if err := g.Play(pt); err != nil {
			t.Fatalf("%v after %v: %v", pt, g.Moves(), err)
		}
	}
}

func TestSwap2TakesTheSideThatIsAhead(t *testing.T) {
	for moves, want := range map[string]Swap2Choice{
		"h8 a1 i8":        TakeBlack,
		"a1 h8 o15":       TakeWhite,
		"h8 a1 i8 o1 h9":  TakeBlack,
		"a1 h8 o15 i8 o1": TakeWhite,
	} {
		for level := 1; level <= MaxLevel; level++ {
			g := played(t, 15, rules.Standard, moves)
			turn, err := NewPlayer(tickingClock(300*time.Millisecond), seeded(1)).Swap2(t.Context(), g, level, 0)
			if err != nil || turn.Choice != want || (len(turn.Stones) == 1) != (want == TakeWhite) {
				t.Errorf("%s: level %d answers %v, %v", moves, level, turn, err)
			}
			playAll(t, g, turn.Stones)
		}
	}
}

func TestSwap2OffersAreEvenAndVaried(t *testing.T) {
	const games = 6
	var offered, scattered Score
	seen, added := map[string]bool{}, 0
	for seed := range uint64(games) {
		g, careless := played(t, 15, rules.Freestyle, ""), played(t, 15, rules.Freestyle, "")
		turn, err := newEngine().Swap2(t.Context(), g, Params{Nodes: 20_000}, seeded(seed))
		if err != nil || turn.Choice != Offer || len(turn.Stones) != 3 {
			t.Fatalf("%v, %v", turn, err)
		}
		seen[fmt.Sprint(turn.Stones)] = true
		playAll(t, g, turn.Stones)
		playAll(t, careless, RandomStones(careless, 3, seeded(seed)))
		offered += abs(newEngine().Search(t.Context(), g, Params{Nodes: 5000}).Score)
		scattered += abs(newEngine().Search(t.Context(), careless, Params{Nodes: 5000}).Score)

		turn, _ = newEngine().Swap2(t.Context(), g, Params{Nodes: 4000}, seeded(seed))
		playAll(t, g, turn.Stones)
		if turn.Choice == Offer && len(turn.Stones) == 2 {
			added++
		}
	}
	if len(seen) != games || offered > games*2*evenMargin || 2*offered > scattered || added == 0 {
		t.Errorf("%d different offers, %d answered with two stones; they are %d from even in all, and random ones %d", len(seen), added, offered, scattered)
	}
}

func TestSwap2AnswersOnEveryBoardWithNoTime(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for size, rule := range map[int]rules.Rule{rules.MinSize: rules.Freestyle, 15: rules.Renju, rules.MaxSize: rules.Standard} {
		for ctx, params := range map[context.Context]Params{cancelled: {}, t.Context(): {Time: time.Millisecond}} {
			g := played(t, size, rule, "")
			for turn := (Swap2Turn{}); turn.Choice == Offer; playAll(t, g, turn.Stones) {
				var err error
				if turn, err = newEngine().Swap2(ctx, g, params, seeded(1)); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}

func TestSwap2RefusesOtherPositions(t *testing.T) {
	whiteFirst := played(t, 15, rules.Freestyle, "").Position()
	whiteFirst.SetTurn(rules.White)
	for _, g := range []*rules.Game{
		played(t, 15, rules.Freestyle, "h8"), played(t, 15, rules.Freestyle, "h8 i9 j8 g7"),
		rules.NewGame(played(t, 15, rules.Freestyle, "h8 i9").Position()), rules.NewGame(whiteFirst),
	} {
		if turn, err := newEngine().Swap2(t.Context(), g, Params{Nodes: 1}, seeded(1)); err == nil {
			t.Errorf("%s: %v", g.Position().FEN(), turn)
		}
	}
}
