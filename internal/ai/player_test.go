package ai

import (
	"context"
	"errors"
	"testing"
	"time"
	"unsafe"

	"chuhe/internal/ai/nnue"
	"chuhe/rules"
)

func TestLevelsAreNamedAndOnlyTheTopIsTimed(t *testing.T) {
	keys := map[string]bool{}
	for level := MinLevel; level <= MaxLevel; level++ {
		keys[level.Key()] = true
		if s := level.skill(); (s.Nodes == 0) != (level == MaxLevel) || (s.MoveTime == 0) != (level < MaxLevel) {
			t.Errorf("level %d has the limits %+v", level, s.Limits)
		}
	}
	if len(keys) != 10 || Level(-1).Key() != MinLevel.Key() || Level(99).Key() != MaxLevel.Key() {
		t.Errorf("the keys are %v", keys)
	}
}

func TestEveryLevelTakesAMateInOne(t *testing.T) {
	player := Player{Engine{HashMB: 1}}
	for level := MinLevel; level <= MaxLevel; level++ {
		game := gameOf(t, "4k4/R8/1R7/9/9/9/9/6rr1/9/3K5 w", "")
		if err := game.Play(choose(t, &player, game, level, seeded(1))); err != nil || game.Outcome().Result != rules.RedWins {
			t.Errorf("level %d played %v", level, game.Moves())
		}
		if _, err := player.Choose(t.Context(), game, level, seeded(1), Clock{}); !errors.Is(err, ErrGameOver) {
			t.Errorf("after the end: %v", err)
		}
	}
}

func TestALevelLearnsNothingFromHints(t *testing.T) {
	game := gameOf(t, benchPositions[2], "")
	fresh, hinted := Player{Engine{HashMB: 1}}, Player{Engine{HashMB: 1}}
	hinted.Search(t.Context(), Params{Line: game.Line(), Limits: Limits{Nodes: 20_000}})
	for level := MinLevel; level <= 6; level++ {
		a := fresh.Think(t.Context(), Params{Line: game.Line()}, level, seeded(7))
		b := hinted.Think(t.Context(), Params{Line: game.Line()}, level, seeded(7))
		if a.Move() != b.Move() || a.Nodes != b.Nodes {
			t.Errorf("level %d: %v, but %v after a hint", level, a, b)
		}
	}
}

func TestOpeningsVary(t *testing.T) {
	var player Player
	first, random := map[rules.Move]bool{}, seeded(1)
	for range 40 {
		first[choose(t, &player, rules.NewGame(rules.Start()), MaxLevel, random)] = true
	}
	if len(first) < 5 {
		t.Errorf("only %v", first)
	}
}

func TestWeakLevelsOverlookThreats(t *testing.T) {
	// Taking the soldier on a6 loses the chariot to the horse.
	game := gameOf(t, "3akab2/1n7/4b4/p7r/9/9/8P/4B4/4A4/R3KAB2 w", "")
	player, blunders := Player{Engine{HashMB: 1}}, map[Level]int{}
	for _, level := range []Level{1, 6} {
		for seed := range uint64(40) {
			blunders[level] += one(choose(t, &player, game, level, seeded(seed)).String() == "a0a6")
		}
	}
	if blunders[1] == 0 || blunders[1] > 30 || blunders[6] > 0 {
		t.Errorf("blunders in 40 tries, by level: %v", blunders)
	}
}

func TestChooseObeysTheContextAndTheClock(t *testing.T) {
	game, player := gameOf(t, benchPositions[3], ""), Player{Engine{HashMB: 1, Now: ticking()}}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := player.Choose(ctx, game, MaxLevel, seeded(1), Clock{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	params := Params{Line: game.Line(), Limits: Limits{Clock: Clock{Left: 300 * time.Millisecond}}}
	if result := player.Think(t.Context(), params, 9, seeded(1)); result.Elapsed > 50*time.Millisecond {
		t.Errorf("with 300 ms left it took %v", result.Elapsed)
	}
}

func TestAcceptsADrawByItsEvaluation(t *testing.T) {
	const redLacksAChariot = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/1NBAKABNR w"
	player := Player{Engine{HashMB: 1}}
	for _, c := range []struct {
		fen  string
		side rules.Color
		want bool
	}{
		{startFEN, rules.Black, false},
		{redLacksAChariot, rules.Red, true},
		{redLacksAChariot, rules.Black, false},
		{"4k4/9/4b4/9/9/9/9/9/9/1N1K5 w", rules.Red, true},
		{"4k4/4a4/9/9/9/9/9/9/9/1N1K5 w", rules.Red, false},
	} {
		if got := player.AcceptsDraw(t.Context(), gameOf(t, c.fen, ""), c.side); got != c.want {
			t.Errorf("%v in %s: %v", c.side, c.fen, got)
		}
	}
}

func TestAPlayerFitsIn32MB(t *testing.T) {
	size := DefaultHashMB<<20 + unsafe.Sizeof(worker{}) + rules.MaxMoves*unsafe.Sizeof(rootMove{}) + unsafe.Sizeof(nnue.Network{})
	if size > 32<<20 {
		t.Errorf("%d MB", size>>20)
	}
}

func TestNoLevelForfeitsByRepetition(t *testing.T) {
	player := Player{Engine{HashMB: 1}}
	for move, game := range map[string]*rules.Game{
		"a9a8": gameOf(t, "4k4/R8/9/9/9/9/9/1rr6/9/3K5 w", "a8a9 e9e8 a9a8 e8e9 a8a9 e9e8"),
		"a0b0": gameOf(t, "3k5/9/9/c8/9/9/9/8r/9/1R2K4 w", "b0a0 a6b6 a0b0 b6a6 b0a0 a6b6"),
	} {
		for seed := range uint64(60) {
			if level := MinLevel + Level(seed%3); choose(t, &player, game, level, seeded(seed)).String() == move {
				t.Errorf("level %d played %s", level, move)
			}
		}
	}
}

func TestTheWeakestLevelDoesNotShuffle(t *testing.T) {
	player, random, undone, played := Player{Engine{HashMB: 1}}, seeded(1), 0, 0
	for range 3 {
		game := rules.NewGame(rules.Start())
		for len(game.Moves()) < 60 && game.Outcome().Result == rules.Undecided {
			m, moves := choose(t, &player, game, MinLevel, random), game.Moves()
			undone += one(len(moves) >= 2 && moves[len(moves)-2] == rules.NewMove(m.To(), m.From()))
			if played++; game.Play(m) != nil {
				t.Fatalf("%v is illegal", m)
			}
		}
	}
	if undone*25 > played {
		t.Errorf("%d of %d moves undo the one before", undone, played)
	}
}
