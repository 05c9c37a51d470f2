package rules

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
)

func positionOf(tb testing.TB, fen string) Position {
	tb.Helper()
	p, err := ParseFEN(fen)
	if err != nil {
		tb.Fatalf("%s: %v", fen, err)
	}
	return p
}

func moveOf(tb testing.TB, text string) Move {
	tb.Helper()
	m, err := ParseMove(text)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func gameOf(tb testing.TB, fen, moves string) *Game {
	tb.Helper()
	g := NewGame(positionOf(tb, fen))
	for word := range strings.FieldsSeq(moves) {
		if err := g.Play(moveOf(tb, word)); err != nil {
			tb.Fatalf("%s, %s: %v", fen, moves, err)
		}
	}
	return g
}

// swapColors turns a case upside down, so that each side plays the other's part.
func swapColors(fen, moves string) (string, string) {
	fields := strings.Fields(fen)
	board := ""
	for rank := range strings.SplitSeq(fields[0], "/") {
		board = strings.Map(swapCase, rank) + "/" + board
	}
	fields[0], fields[1] = strings.TrimSuffix(board, "/"), map[string]string{"w": "b", "b": "w"}[fields[1]]
	return strings.Join(fields, " "), strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return '0' + '9' - r
		}
		return r
	}, moves)
}

func swapCase(r rune) rune {
	if unicode.IsUpper(r) {
		return unicode.ToLower(r)
	}
	return unicode.ToUpper(r)
}

// visitRandomGames visits the positions of some seeded random games.
func visitRandomGames(games int, visit func(*Line)) {
	random := rand.New(rand.NewPCG(1, 0))
	for range games {
		for line := NewLine(Start()); line.Outcome().Result == Undecided; {
			visit(line)
			moves := line.Position().LegalMoves()
			line.Push(moves[random.IntN(len(moves))])
		}
	}
}
