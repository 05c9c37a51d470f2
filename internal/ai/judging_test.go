package ai

import (
	"strings"
	"testing"

	"chuhe/rules"
)

func lenientGameOf(tb testing.TB, fen, moves string) *rules.Game {
	tb.Helper()
	game := rules.Lenient.NewGame(gameOf(tb, fen, "").Start())
	for word := range strings.FieldsSeq(moves) {
		m, _ := rules.ParseMove(word)
		if err := game.Play(m); err != nil {
			tb.Fatal(err)
		}
	}
	return game
}

// Red is mated as soon as the checks stop, so a refused check would be its best move.
const (
	desperate      = "4k4/R8/9/9/9/9/9/5p3/2r1p4/3K5 w"
	desperateCycle = "a8a9 e9e8 a9a8 e8e9 "
)

func TestNoLevelTriesARefusedMove(t *testing.T) {
	player := &Player{Engine{HashMB: 1}}
	for level := Level(1); level <= MaxLevel; level++ {
		for _, fen := range []string{desperate, "4k4/R8/9/9/9/9/9/9/9/3K5 w"} {
			game := lenientGameOf(t, fen, strings.Repeat(desperateCycle, 3))
			for game.Outcome().Result == rules.Undecided {
				answer := player.Answer(t.Context(), game.Line(), Limits{Nodes: 2000}, level, seeded(uint64(level)))
				if err := game.Play(answer.Move); err != nil {
					t.Fatalf("level %d after %v: %v", level, game.Moves(), err)
				}
			}
		}
	}
}

func TestNoLineHoldsARefusedMove(t *testing.T) {
	moves := strings.Fields(strings.Repeat(desperateCycle, 3))
	for plies := range len(moves) + 1 {
		game := lenientGameOf(t, desperate, strings.Join(moves[:plies], " "))
		params := Params{Line: game.Line(), Limits: Limits{Depth: 6}, MultiPV: rules.MaxMoves}
		for _, v := range (&Engine{HashMB: 1}).Search(t.Context(), params).Variations {
			trial := game.Clone()
			for _, m := range v.Moves {
				if err := trial.Play(m); err != nil {
					t.Errorf("after %d plies, in %v: %v", plies, v.Moves, err)
				}
			}
		}
	}
}

func TestTheSearchKnowsTheLongerLimit(t *testing.T) {
	const mateInTwo = "4k4/9/R8/1R7/9/9/9/9/9/5K3 w - - "
	for _, c := range []struct {
		game  *rules.Game
		mates bool
	}{
		{gameOf(t, mateInTwo+"98 80", ""), false},
		{lenientGameOf(t, mateInTwo+"98 80", ""), true},
		{lenientGameOf(t, mateInTwo+"117 80", ""), true},
		{lenientGameOf(t, mateInTwo+"118 80", ""), false},
	} {
		score := search(t, c.game, Limits{Depth: 8}).Score()
		if _, mates := score.Mate(); mates != c.mates {
			t.Errorf("%s with a limit of %d scores %d", c.game.Start().FEN(), c.game.Line().Limit(), score)
		}
	}
}

func TestARefusedMoveIsLeftOutEvenIfItIsAskedFor(t *testing.T) {
	game := lenientGameOf(t, desperate, strings.Repeat(desperateCycle, 3))
	params := Params{Line: game.Line(), Limits: Limits{Depth: 3}, Moves: game.Moves()[:1]}
	if result := (&Engine{HashMB: 1}).Search(t.Context(), params); len(result.Variations) > 0 {
		t.Errorf("got %v", result.Variations)
	}
}
