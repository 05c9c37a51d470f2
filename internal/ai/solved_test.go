package ai

import (
	"testing"

	"chuhe/internal/endgame"
	"chuhe/internal/store"
	"chuhe/rules"
)

func TestASolvedEndingShowsItsMateAtOnce(t *testing.T) {
	for fen, sign := range map[string]int{"4k4/4a4/9/9/9/9/9/9/9/1N1K5 w": 1, "4k4/4a4/9/9/9/9/9/9/9/1N1K5 b": -1} {
		game := gameOf(t, fen, "")
		verdict, _ := (*endgame.Set)(nil).Probe(game.Line())
		result := search(t, game, Limits{Depth: 1})
		if moves, ok := result.Score().Mate(); !ok || moves != sign*(verdict.Plies+1)/2 || verdict.Plies < 15 {
			t.Fatalf("%s scores %d, and the table says %+v", fen, result.Score(), verdict)
		}
		for _, m := range result.Variations[0].Moves {
			_ = game.Play(m)
		}
		if !isMate(game.Outcome()) {
			t.Errorf("%s: the line ends in %v", fen, game.Outcome())
		}
	}
}

func TestNoMateIsClaimedThatTheMoveLimitCouldStop(t *testing.T) {
	score := search(t, gameOf(t, "4k4/4a4/9/9/9/9/9/9/9/1N1K5 w - - 92 60", ""), Limits{Depth: 1}).Score()
	if _, mates := score.Mate(); mates {
		t.Errorf("it scores %d", score)
	}
}

func TestTheSearchUsesTheTablesThatItIsGiven(t *testing.T) {
	line := gameOf(t, "2b1k4/9/9/9/9/9/9/9/4A4/1C2K4 w", "").Line()
	endings, err := endgame.Open(t.Context(), endgame.MaterialOf(line, rules.Red), store.Folder(t.TempDir()), func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	for _, set := range []*endgame.Set{nil, endings} {
		engine := Engine{HashMB: 1}
		score := engine.Search(t.Context(), Params{Line: line, Limits: Limits{Depth: 1}, Endings: set}).Score()
		if _, mates := score.Mate(); mates != (set != nil) {
			t.Errorf("with tables (%v) it scores %d", set != nil, score)
		}
	}
}

func TestTheDefenceHoldsASolvedDraw(t *testing.T) {
	game, random := gameOf(t, "2bak4/4a4/4b4/9/9/9/9/9/9/R2K5 w", ""), seeded(1)
	player := Player{Engine{HashMB: 1}}
	for game.Outcome().Result == rules.Undecided {
		_ = game.Play(choose(t, &player, game, 6, random))
	}
	if game.Outcome().Result != rules.Draw || game.Line().Count(rules.Red, rules.Chariot) == 0 {
		t.Errorf("%v after %v", game.Outcome(), game.Moves())
	}
}

func TestAMateInTheTablesYieldsToALossByRepetition(t *testing.T) {
	game := gameOf(t, "4k4/R8/9/9/9/9/9/9/9/3K5 w", "a8a9 e9e8 a9a8 e8e9 a8a9 e9e8")
	check, _ := rules.ParseMove("a9a8")
	engine := Engine{HashMB: 1}
	if score := engine.Search(t.Context(), Params{Line: game.Line(), Limits: Limits{Depth: 3}, Moves: []rules.Move{check}}).Score(); score > -maxEval {
		t.Errorf("one more check scores %d", score)
	}
}
