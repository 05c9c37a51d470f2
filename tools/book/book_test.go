package main

import (
	"fmt"
	"strings"
	"testing"

	"chuhe/internal/ai"
	"chuhe/internal/book"
	"chuhe/rules"
)

func countsOf(t *testing.T, rows ...string) counts {
	t.Helper()
	games, err := parseGames("result\tmoves\n" + strings.Join(rows, "\n"))
	if err != nil {
		t.Fatal(err)
	}
	return count(games)
}

func after(moves string) rules.Position {
	line := rules.NewLine(rules.Start())
	parsed, _ := parseOpening(moves)
	for _, m := range parsed {
		line.Push(m)
	}
	return line.Position()
}

func TestCounting(t *testing.T) {
	table := countsOf(t,
		"1-0\th2e2 h9g7 h0g2 i9h9 i0h0",
		"0-1\tb2e2 b9c7 b0c2 h9g7 c3c4",
		"1/2-1/2\th2e2 b9c7 h0g2 h9g7 i0h0",
		"1/2-1/2\th0g2 h9g7 b2e2 i9h9 c3c4",
		"1-0\th2e2 h7e7 e2h2 e7h7 h2e2 b7e7",
		"*\tg0e2 h7e7",
	).table()
	for moves, want := range map[string]string{
		"":                         "[{h2e2 2 1 1 false} {h0g2 0 1 0 false}]",
		"h2e2":                     "[{h9g7 1 0 1 false} {h7e7 1 0 0 false} {b9c7 0 1 0 false}]",
		"b2e2 b9c7 b0c2":           "[{h9g7 0 0 1 false} {a9b9 1 0 0 false}]",
		"h2e2 h9g7 h0g2 b9c7":      "[{i0h0 0 1 0 false} {g3g4 0 0 1 false}]",
		"h2e2 h9g7 h0g2 i9h9 i0h0": "[]",
	} {
		if got := fmt.Sprint(table.Moves(after(moves))); got != want {
			t.Errorf("after %q: %s, want %s", moves, got, want)
		}
	}
}

func TestARefutationCountsAgainstTheMoveThatAllowsIt(t *testing.T) {
	var rows []string
	for range book.CheckedGames {
		rows = append(rows, "1-0\th2e2 h7e7 e2e6 d9e8", "1-0\th2e2 h9g7 h0g2", "1-0\tg0e2 h7e7")
	}
	counted := countsOf(t, append(rows, "1-0\th2e2 b9c7")...)
	scores := map[uint64]ai.Score{book.Fold(after("h2e2 h7e7 e2e6 d9e8")).Key: 500, book.Fold(after("h2e2 h7e7 e2e6")).Key: -500}
	check(counted, func(p rules.Position) (rules.Move, ai.Score) { return rules.NoMove, scores[book.Fold(p).Key] })
	for reply, want := range map[string]bool{"h9g7": true, "h7e7": false, "b9c7": false} {
		m, _ := rules.ParseMove(reply)
		if got, found := counted.table().Find(after("h2e2"), m); !found || got.Sound != want {
			t.Errorf("%s is %+v", reply, got)
		}
	}
}

func TestBadTablesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                              "must name the columns",
		"result\tmoves\n":               "no game has a result",
		"result\tmoves\n1-0":            "line 2 has 1 columns",
		"result\tmoves\n1-0\th2e2 xx":   "line 2: \"xx\" is not a move",
		"result\tmoves\n1-0\th2e2 h2e2": "line 2: ",
	} {
		if _, err := parseGames(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}
