package mate_test

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"testing"

	"chuhe/internal/coach"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/mate"
	"chuhe/internal/testkit"
	"chuhe/rules"
)

type problem struct {
	pos  rules.Position
	keys coach.Moves
}

// problems returns the positions of mates.txt in which the quickest mate has a given length.
func problems(tb testing.TB, length int) (found []problem) {
	for _, row := range testkit.Rows(tb, "testdata/mates.txt", ";") {
		pos, err := rules.ParseFEN(row[0])
		if err != nil {
			tb.Fatal(err)
		}
		if row[1] == strconv.Itoa(length) {
			found = append(found, problem{pos, coachtest.Moves(tb, row[2])})
		}
	}
	return found
}

func TestFindsExactlyTheKnownMates(t *testing.T) {
	var prover mate.Prover
	for length, count := range []int{1: 16, 2: 16, 3: 17, 4: 4} {
		for _, p := range problems(t, length)[:count] {
			line, err := prover.Shortest(t.Context(), p.pos, length+1)
			if err != nil || len(line) != 2*length-1 || len(coachtest.After(t, p.pos, line).LegalMoves()) > 0 {
				t.Errorf("%s: got %v, %v; want mate in %d", p.pos.FEN(), line, err, length)
			}
			keys, err := prover.Keys(t.Context(), p.pos, length)
			if err != nil || !slices.Equal(slices.Sorted(slices.Values(keys)), slices.Sorted(slices.Values(p.keys))) {
				t.Errorf("%s: got the keys %v, %v; want %v", p.pos.FEN(), keys, err, p.keys)
			}
		}
	}
}

func TestByChecksAloneItFindsTheSameMatesUnlessAMoveIsQuiet(t *testing.T) {
	checks, found, missed := mate.Prover{Checks: true}, 0, 0
	for _, p := range slices.Concat(problems(t, 2), problems(t, 3), problems(t, 4)) {
		line, err := checks.Shortest(t.Context(), p.pos, 8)
		if line == nil {
			missed++
			continue
		}
		found++
		for i := 1; i <= len(line); i += 2 {
			if !coachtest.After(t, p.pos, line[:i]).InCheck() {
				t.Errorf("%s: ply %d of %v is no check", p.pos.FEN(), i, line)
			}
		}
		if _, escapes, _ := new(mate.Prover).Defend(t.Context(), coachtest.After(t, p.pos, line[:1]), mate.Length(line)-1, rules.NoMove); escapes || err != nil {
			t.Errorf("%s: %v is no forced mate: %v", p.pos.FEN(), line, err)
		}
	}
	if found < 10 || missed == 0 {
		t.Errorf("found %d and missed %d", found, missed)
	}
}

func TestOnlyAKeyLeavesNoEscape(t *testing.T) {
	var prover mate.Prover
	for _, p := range problems(t, 2) {
		for _, m := range p.pos.LegalMoves() {
			after := coachtest.After(t, p.pos, coach.Moves{m})
			defence, escapes, err := prover.Defend(t.Context(), after, 1, rules.NoMove)
			if err != nil || escapes == slices.Contains(p.keys, m) {
				t.Fatalf("%s %s: escapes is %v, %v", p.pos.FEN(), m, escapes, err)
			}
			line, _ := prover.Shortest(t.Context(), coachtest.After(t, after, coach.Moves{defence}), 1)
			if escapes != (line == nil) {
				t.Errorf("%s %s %s is followed by %v", p.pos.FEN(), m, defence, line)
			}
		}
	}
}

func TestGivingUpIsNoAnswerAndLeavesNoFalseMemory(t *testing.T) {
	p := problems(t, 4)[1]
	prover := mate.Prover{Limit: 1}
	if keys, err := prover.Keys(t.Context(), p.pos, 4); keys != nil || !errors.Is(err, mate.ErrTooHard) {
		t.Errorf("past the limit: got %v, %v", keys, err)
	}
	prover.Limit = 0
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if line, err := prover.Shortest(ctx, p.pos, 4); line != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v, %v", line, err)
	}
	if line, err := prover.Shortest(t.Context(), p.pos, 4); mate.Length(line) != 4 {
		t.Errorf("afterwards: got %v, %v", line, err)
	}
}

// BenchmarkWrongMoveInMateInFive is the proof that a puzzle's hardest wrong move needs.
func BenchmarkWrongMoveInMateInFive(b *testing.B) {
	var wrong []rules.Position
	for _, p := range problems(b, 5) {
		moves := slices.DeleteFunc(p.pos.LegalMoves(), func(m rules.Move) bool { return slices.Contains(p.keys, m) })
		wrong = append(wrong, coachtest.After(b, p.pos, moves[:1]))
	}
	for i := 0; b.Loop(); i++ {
		if _, escapes, err := new(mate.Prover).Defend(b.Context(), wrong[i%len(wrong)], 4, rules.NoMove); !escapes || err != nil {
			b.Fatal(escapes, err)
		}
	}
}
