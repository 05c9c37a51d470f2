package ai

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"chuhe/internal/ai/effort"
	"chuhe/rules"
)

// quickAnswer keeps the strong levels to a test's budget.
func quickAnswer(t *testing.T, p *Player, game *rules.Game, level Level, seed uint64) Answer {
	return p.Answer(t.Context(), game.Line(), Limits{Nodes: 1500}, level, seeded(seed))
}

func TestWhatEachLeaningLikes(t *testing.T) {
	const open = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h6 h7i7"
	for _, c := range []struct {
		leaning         Leaning
		liked, disliked string
	}{
		{Soldiers, "c3c4", "b0c2"},
		{Cannons, "b2b4", "b2b1"},
		{Raids, "h6g6", "h6h9"},
		{Horses, "b0c2", "g2h0"},
		{Defence, "f0e1", "b0c2"},
		{Defence, "b2b4", "b2b6"},
		{Exchanges, "h6h9", "h6g6"},
		{Chariots, "a0a1", "h6h4"},
		{Tension, "h6g6", "h6h9"},
		{Attack, "e2e6", "c3c4"},
		{Attack, "h6h8", "h6h5"},
		{Restriction, "h6h8", "h6h1"},
	} {
		line := gameOf(t, startFEN, open).Line()
		appeal := func(move string) int {
			return c.leaning.appeal(line, gameOf(t, startFEN, open+" "+move).Moves()[line.Len()])
		}
		if liked, disliked := appeal(c.liked), appeal(c.disliked); liked <= disliked {
			t.Errorf("%s rates %s at %d, and %s at %d", c.leaning, c.liked, liked, c.disliked, disliked)
		}
	}
}

// middleGames returns every other position from the middle of a few games.
func middleGames(t *testing.T) (lines []*rules.Line) {
	player := Player{Engine{HashMB: 1}}
	for seed := range uint64(12) {
		game, random := rules.NewGame(rules.Start()), seeded(seed)
		for ply := 0; ply < 50 && game.Outcome().Result == rules.Undecided; ply++ {
			if ply >= 20 && ply%2 == 0 {
				lines = append(lines, game.Line())
			}
			if err := game.Play(choose(t, &player, game, 4, random)); err != nil {
				t.Fatal(err)
			}
		}
	}
	return lines
}

func TestEveryLevelPlaysToItsLeaning(t *testing.T) {
	lines, leanings := middleGames(t), map[Leaning]bool{}
	for level := MinLevel; level <= MaxLevel; level++ {
		leanings[level.Leaning()] = true
		gain, limits := 0, Limits{Depth: 1}
		plainPlayer, player := Player{Engine{HashMB: 1}}, Player{Engine{HashMB: 1}}
		for i, line := range lines {
			plain := plainPlayer.Think(t.Context(), Params{Line: line, Limits: limits}, level, seeded(uint64(i))).Move()
			own := player.Answer(t.Context(), line, limits, level, seeded(uint64(i))).Move
			gain += level.Leaning().appeal(line, own) - level.Leaning().appeal(line, plain)
		}
		if gain <= 0 {
			t.Errorf("level %d gains %d in its appeal to %s", level, gain, level.Leaning())
		}
	}
	if len(leanings) != int(MaxLevel) {
		t.Errorf("the leanings are %v", leanings)
	}
}

func TestEveryLevelHasOpeningsOfItsOwn(t *testing.T) {
	player := Player{Engine{HashMB: 1}}
	for _, first := range []string{"", "h2e2"} {
		owners := map[string]Level{}
		for level := MinLevel; level <= MaxLevel; level++ {
			played := map[string]bool{}
			for seed := range uint64(4) {
				game := gameOf(t, startFEN, first)
				for turn := range uint64(3) {
					answer := quickAnswer(t, &player, game, level, 3*seed+turn)
					if err := game.Play(answer.Move); err != nil || turn == 0 && answer.Kind != effort.Book {
						t.Fatalf("level %d answers %v with %+v: %v", level, first, answer, err)
					}
					if err := game.Play(choose(t, &player, game, 6, seeded(seed))); err != nil {
						t.Fatal(err)
					}
				}
				played[fmt.Sprint(game.Moves())] = true
			}
			if other, taken := owners[fmt.Sprint(played)]; taken || len(played) < 2 {
				t.Errorf("level %d plays %v, like level %d", level, played, other)
			}
			owners[fmt.Sprint(played)] = level
		}
	}
}

func TestALevelKeepsToItsSystemOnlyWhileThatIsSound(t *testing.T) {
	player := Player{Engine{HashMB: 1}}
	if got := quickAnswer(t, &player, gameOf(t, startFEN, "g0e2 a6a5"), 5, 1); got.Move.String() != "f0e1" || got.Kind != effort.Book {
		t.Errorf("against an unusual move: %+v", got)
	}
	if got := quickAnswer(t, &player, gameOf(t, startFEN, "g0e2 h7h0"), 5, 1); got.Move.String() != "i0h0" || got.Kind != effort.Recapture {
		t.Errorf("with a cannon to take: %+v", got)
	}
}

func TestNoLeaningComesBeforeAMate(t *testing.T) {
	for level := MinLevel; level <= MaxLevel; level++ {
		game, player := gameOf(t, "4k4/R8/1R7/p8/P8/9/2P3n2/1C4rr1/9/1N1K5 w", ""), Player{Engine{HashMB: 1}}
		answer, err := player.Play(t.Context(), game, level, seeded(1), Clock{})
		if err != nil || answer.Kind != effort.Winning || game.Play(answer.Move) != nil || !mated(game, rules.Red) {
			t.Errorf("level %d: %+v, %v", level, answer, err)
		}
		if _, err := player.Play(t.Context(), game, level, seeded(1), Clock{}); !errors.Is(err, ErrGameOver) {
			t.Errorf("after the end: %v", err)
		}
	}
}

func TestPlayObeysTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	player := Player{Engine{HashMB: 1}}
	if _, err := player.Play(ctx, gameOf(t, startFEN, "g0e2 a6a5"), 5, seeded(1), Clock{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAnAnswerSaysHowHardItWas(t *testing.T) {
	for _, level := range []Level{1, 6, MaxLevel} {
		effortIn := func(fen string) effort.Effort {
			return quickAnswer(t, &Player{Engine{HashMB: 1}}, gameOf(t, fen, ""), level, 1).Effort
		}
		if got := effortIn("4k4/9/9/9/9/9/P8/9/9/r2K5 w"); got != (effort.Effort{Kind: effort.Forced}) {
			t.Errorf("level %d, with one legal move: %+v", level, got)
		}
		plain, sharp := effortIn("3akab2/9/4b4/p8/9/9/8P/4B4/4A4/3AK1B2 w"), effortIn(benchPositions[3])
		if plain.Kind != effort.Considered || sharp.Kind != effort.Considered || plain.Difficulty+0.15 > sharp.Difficulty || sharp.Difficulty > 1 {
			t.Errorf("level %d finds a bare ending %+v, and a middle game %+v", level, plain, sharp)
		}
	}
}
