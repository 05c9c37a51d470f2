// Package coachtest helps to test the coach's packages.
package coachtest

import (
	"os"
	"strings"
	"testing"

	"chuhe/internal/coach"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
	"chuhe/rules"
)

// Position sets up pieces such as "Ke0 Rh5 kd8", capitals being Red's. Red is to move.
func Position(tb testing.TB, pieces string) rules.Position {
	tb.Helper()
	var setup rules.Setup
	for word := range strings.FieldsSeq(pieces) {
		letter := strings.Index("KABNRCPkabnrcp", word[:1])
		piece := rules.NewPiece(rules.Color(letter/rules.NumKinds), rules.Kind(letter%rules.NumKinds))
		setup.Board[rules.NewPoint(int(word[1]-'a'), int(word[2]-'0'))] = piece
	}
	pos, err := setup.Position()
	if err != nil {
		tb.Fatalf("%s: %v", pieces, err)
	}
	return pos
}

// Moves reads a line in ICCS.
func Moves(tb testing.TB, text string) coach.Moves {
	tb.Helper()
	moves, err := coach.ParseMoves(text)
	if err != nil {
		tb.Fatal(err)
	}
	return moves
}

// After returns the position at the end of a line.
func After(tb testing.TB, pos rules.Position, line coach.Moves) rules.Position {
	tb.Helper()
	end, err := line.PlayFrom(pos)
	if err != nil {
		tb.Fatalf("%s from %s: %v", line, pos.FEN(), err)
	}
	return end
}

// Solve follows an exercise's hints until it is solved, and returns the last position.
func Solve(tb testing.TB, exercise coach.Exercise) rules.Position {
	tb.Helper()
	for range 60 {
		m, err := exercise.Hint(tb.Context())
		if err != nil {
			tb.Fatal(err)
		}
		after := After(tb, exercise.Position(), coach.Moves{m})
		answer, err := exercise.Try(tb.Context(), m)
		if err != nil || answer.Verdict == coach.Wrong {
			tb.Fatalf("the hint %s in %s was answered with %+v, %v", m, exercise.Position().FEN(), answer, err)
		}
		after = After(tb, after, answer.Reply)
		if answer.Verdict == coach.Solved {
			return after
		}
		exercise = answer.Next
	}
	tb.Fatalf("the hints lead nowhere from %s", exercise.Position().FEN())
	return rules.Position{}
}

// Fixture loads a document from the file of its name in testdata, and checks
// that saving it again writes the same bytes, so that no field was passed over.
func Fixture[T any](tb testing.TB, document store.Document[T]) T {
	tb.Helper()
	return FixtureIn(tb, document, document.Name)
}

// FixtureIn is Fixture for a file of another name.
func FixtureIn[T any](tb testing.TB, document store.Document[T], name string) T {
	tb.Helper()
	want, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	value, s, err := Load(tb, document, string(want))
	if err != nil {
		tb.Fatal(err)
	}
	if err := document.Save(s, value); err != nil {
		tb.Fatal(err)
	}
	if got, _ := s.Disk().Read(document.Name); string(got) != string(want) {
		tb.Errorf("%s was rewritten as %s", want, got)
	}
	return value
}

// Load reads a document from a store that holds only the given content for it.
func Load[T any](tb testing.TB, document store.Document[T], content string) (T, *store.Store, error) {
	tb.Helper()
	s := store.New(&storetest.Disk{})
	if err := s.Disk().Write(document.Name, []byte(content)); err != nil {
		tb.Fatal(err)
	}
	value, err := document.Load(s)
	return value, s, err
}
