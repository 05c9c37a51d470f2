package main

import (
	"bytes"
	"flag"
	"io"
	"slices"
	"strings"
	"testing"

	"chuhe/internal/ai"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/problem"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/testkit"
	"chuhe/rules"
)

var every = flag.Int("every", 40, "prove again one in so many of the campaign's compositions")

func check(t *testing.T, p puzzle.Puzzle) {
	j := newJudge()
	j.checks.Limit = 0
	w := work{p.Position, j.solve(t.Context(), p.Position, p.MateIn())}
	if w.solution == nil || w.solution[0] != p.Solution[0] {
		t.Errorf("it is unsound: %s", p)
		return
	}
	if pared, idle := newJudge().withoutIdle(t.Context(), w); idle {
		t.Errorf("%s does as well: %s", pared.pos.FEN(), p)
	}
}

func TestItComposesWhatItIsAskedFor(t *testing.T) {
	var out bytes.Buffer
	if err := run(t.Context(), settings{each: 1, from: 2, to: 3, seed: 1}, &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	made, err := puzzle.Parse(out.String())
	if err != nil || len(made) != 2 || made[0].MateIn() != 2 || made[1].MateIn() != 3 {
		t.Fatalf("got %s, %v", &out, err)
	}
	for _, p := range made {
		check(t, p)
	}
	if run(t.Context(), settings{each: 1, from: 2, to: 13}, &out, io.Discard) == nil {
		t.Error("13 moves is no error")
	}
}

func TestEachFlawIsFound(t *testing.T) {
	const sound = "Kf0 Rg5 Pf5 Ne6 Nd7 kf9 ne8 rb3 rd1"
	for pieces, want := range map[string]bool{
		sound:                             true,
		strings.TrimSuffix(sound, " rd1"): false, // no threat
		sound + " Rb5":                    false, // a quiet move takes the chariot
		sound + " Rh4":                    false, // a second key
	} {
		if got := newJudge().solve(t.Context(), coachtest.Position(t, pieces), 2); (got != nil) != want {
			t.Errorf("%s: got %v", pieces, got)
		}
	}
	idle := work{coachtest.Position(t, sound+" pi6"), coachtest.Moves(t, "g5g9 e8g9 e6g7")}
	if pared := newJudge().pare(t.Context(), idle); pared.pos.At(rules.NewPoint(8, 6)) != rules.NoPiece {
		t.Errorf("the soldier stays in %s", pared.pos.FEN())
	}
}

func TestTheCampaignIsSoundAndGraded(t *testing.T) {
	all, err := puzzle.Parse(testkit.Text(t, "res/compositions.tsv"))
	if err != nil || len(all) < 300 || len(all.ByLength()) != longest-shortest+1 || len(slices.Compact(slices.Sorted(slices.Values(all.IDs())))) != len(all) {
		t.Fatalf("there are %d, in %d chapters: %v", len(all), len(all.ByLength()), err)
	}
	for i, p := range all {
		end := coachtest.Solve(t, problem.Problem{From: p.Position, Goal: problem.Win, Line: p.Solution}.Proved(new(ai.Engine)))
		if len(end.LegalMoves()) > 0 || !slices.Contains(p.Themes, puzzle.Sacrifice) {
			t.Errorf("no mate, or no sacrifice: %s", p)
		}
		if i%*every == 0 {
			check(t, p)
		}
	}
}
