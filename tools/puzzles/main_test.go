package main

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chuhe/internal/ai"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/testkit"
	"chuhe/rules"
)

// A game from the second move on, in which Black overlooks the double cannons.
const game = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 2;red_wins;" +
	"a0a1:0 a9a8:0 a1a0:0 a8a9:0 i0i1:0 i9i8:0 i1i0:0 i8i9:0 b2e2:0 b7e7:0 h2h4:0 e7e3:0 e2e6:0 a6a5:0 h4e4:30999\n"

func TestAMateIsMinedOnceHoweverOftenItOccurs(t *testing.T) {
	file := filepath.Join(t.TempDir(), "games.txt")
	if err := os.WriteFile(file, []byte(game+game), 0o600); err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := run(t.Context(), []string{file}, settings{count: 100}, &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	found, err := puzzle.Parse(out.String())
	if err != nil || len(found) != 1 || !strings.Contains(found[0].String(), "\th4e4\tmate_in_1 double_cannons\t") {
		t.Errorf("got %s, %v", &out, err)
	}
	if err := run(t.Context(), []string{file + "x"}, settings{count: 1}, &out, io.Discard); err == nil {
		t.Error("a missing file is no error")
	}
}

func TestTwoWaysToWinAPieceMakeNoPuzzle(t *testing.T) {
	const rest = " Ke0 Ae1 Af0 Bc0 Pa3 Pi3 ke9 ae8 af9 be7 pa6 pi6"
	m := newMiner(&ai.Engine{HashMB: 1}, newQuota(100))
	for pieces, want := range map[string]string{"Rb4 Nh0 rg4 nh9": "b4g4", "Rb4 Nh2 rg4 nh9": ""} {
		c := candidate{pos: coachtest.Position(t, pieces+rest), move: rules.NoMove, score: 900}
		if got := m.material(t.Context(), c); got.String() != want {
			t.Errorf("%s: got %q, want %q", pieces, got, want)
		}
	}
}

func TestAnEarlierCollectionIsKeptAndNotMinedTwice(t *testing.T) {
	games, kept := filepath.Join(t.TempDir(), "games.txt"), filepath.Join(t.TempDir(), "kept.tsv")
	var out bytes.Buffer
	for range 2 {
		if err := errors.Join(os.WriteFile(games, []byte(game), 0o600), os.WriteFile(kept, out.Bytes(), 0o600)); err != nil {
			t.Fatal(err)
		}
		out.Reset()
		if err := run(t.Context(), []string{games}, settings{count: 100, keep: kept}, &out, io.Discard); err != nil || strings.Count(out.String(), "h4e4") != 1 {
			t.Errorf("got %s, %v", &out, err)
		}
	}
}

func TestADefenceMustBeTheOnlyOne(t *testing.T) {
	// Black threatens a smothered mate with the cannon.
	const rest = " Ke0 Ad0 Ae1 Pa6 ke9 ae8 af9 cb5 pi6"
	m := newMiner(&ai.Engine{HashMB: 1}, newQuota(100))
	if got := m.onlyEscape(t.Context(), coachtest.Position(t, rest)); got != rules.NoMove {
		t.Errorf("of many escapes it took %v", got)
	}
	for _, p := range mustParse(t).WithTheme(puzzle.Defence)[:3] {
		if got := m.onlyEscape(t.Context(), p.Position); got != p.Solution[0] {
			t.Errorf("%s: got %v", p, got)
		}
	}
}

func mustParse(t *testing.T) puzzle.Collection {
	all, err := puzzle.Parse(testkit.Text(t, "res/puzzles.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestASmallPuzzleKeepsItsMateAndLosesTheBystanders(t *testing.T) {
	file := filepath.Join(t.TempDir(), "games.txt")
	if err := os.WriteFile(file, []byte(game), 0o600); err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := run(t.Context(), []string{file}, settings{count: 100, small: true}, &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	found, err := puzzle.Parse(out.String())
	if err != nil || len(found) != 1 || !found[0].Small() || !strings.Contains(found[0].String(), "\th4e4\tmate_in_1 double_cannons\t") {
		t.Errorf("got %s, %v", &out, err)
	}
}
