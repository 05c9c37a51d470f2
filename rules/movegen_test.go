package rules

import (
	"slices"
	"strconv"
	"testing"

	"chuhe/internal/testkit"
)

func TestPerft(t *testing.T) {
	for _, row := range testkit.Rows(t, "testdata/perft.txt", ";") {
		for depth := 1; depth <= 4; depth++ {
			if got := positionOf(t, row[0]).Perft(depth); strconv.FormatUint(got, 10) != row[depth] {
				t.Errorf("%s: perft %d is %d, want %s", row[0], depth, got, row[depth])
			}
		}
	}
}

func TestEveryViewOfLegalityAgrees(t *testing.T) {
	visitRandomGames(3, func(line *Line) {
		legal := line.Position().LegalMoves()
		parts := line.AppendQuiets(line.AppendCaptures(nil))
		var accepted []Move
		for from := range Point(NumPoints + 1) {
			for to := range Point(NumPoints + 1) {
				if m := NewMove(from, to); line.IsLegal(m) {
					accepted = append(accepted, m)
				}
			}
		}
		slices.Sort(legal)
		slices.Sort(parts)
		if !slices.Equal(legal, parts) || !slices.Equal(legal, accepted) {
			t.Fatalf("%s:\nlegal %v\ncaptures and quiets %v\naccepted %v", line.Position().FEN(), legal, parts, accepted)
		}
	})
}

func TestChecksAreListedAndMovesCounted(t *testing.T) {
	visitRandomGames(150, func(line *Line) {
		legal := line.Position().LegalMoves()
		if all, few := line.CountMoves(MaxMoves), line.CountMoves(2); all != len(legal) || few != min(all, 2) {
			t.Fatalf("%s: counted %d moves of %d, and %d up to two", line.Position().FEN(), all, len(legal), few)
		}
		got, want := line.AppendChecks(nil), slices.DeleteFunc(legal, func(m Move) bool { return !line.GivesCheck(m) })
		slices.Sort(got)
		slices.Sort(want)
		if !slices.Equal(got, want) {
			t.Fatalf("%s: the checks are %v, want %v", line.Position().FEN(), got, want)
		}
	})
}

func TestMovesKeepThePositionTrueToItsFEN(t *testing.T) {
	visitRandomGames(8, func(line *Line) {
		before := line.Position()
		if fresh := positionOf(t, before.FEN()); fresh != before {
			t.Fatalf("%s differs from the position that was played to", before.FEN())
		}
		for _, m := range before.LegalMoves() {
			foreseen := line.GivesCheck(m)
			line.Push(m)
			attacked := len(line.Position().Attackers(line.General(line.Turn()), before.Turn())) > 0
			if line.InCheck() != foreseen || attacked != foreseen {
				t.Fatalf("%s, %v: foreseen %v, in check %v, attacked %v", before.FEN(), m, foreseen, line.InCheck(), attacked)
			}
			line.Pop()
		}
	})
}

func TestExchangeGains(t *testing.T) {
	values := [NumKinds]int{Advisor: 2, Elephant: 2, Horse: 4, Chariot: 9, Cannon: 5, Soldier: 1}
	for _, c := range []struct {
		name, fen, move string
		gain            int
	}{
		{"a free horse", "3k5/9/9/n8/9/9/9/9/9/R3K4 w", "a0a6", 4},
		{"a guarded horse", "r2k5/9/9/n8/9/9/9/9/9/R3K4 w", "a0a6", -5},
		{"a second chariot behind", "r2k5/9/9/n8/9/9/9/9/R8/R3K4 w", "a1a6", 4},
		{"the taker was the cannon's screen", "r2k5/9/9/n8/9/9/9/9/R8/C3K4 w", "a1a6", -5},
		{"the guard's leg is blocked", "3k5/1n7/1c7/p8/9/9/9/9/9/R3K4 w", "a0a6", 1},
		{"a quiet move into a soldier's path", "3k5/9/9/p8/9/9/9/9/9/R3K4 w", "a0a5", -9},
		{"taking the guard does not repay a chariot", "3k5/1n7/9/p8/9/9/9/9/R8/R3K4 w", "a1a6", -4},
		{"the general takes back", "4k4/4a4/9/9/9/9/9/9/4R4/3K5 w", "e1e8", -7},
		{"the general dare not", "4k4/R3a4/9/9/9/9/9/9/4R4/3K5 w", "e1e8", 2},
	} {
		line, m := NewLine(positionOf(t, c.fen)), moveOf(t, c.move)
		if !line.ExchangeGains(m, c.gain, &values) || line.ExchangeGains(m, c.gain+1, &values) {
			t.Errorf("%s: the gain is not %d", c.name, c.gain)
		}
	}
}

func TestWalkingALineAllocatesNothing(t *testing.T) {
	line := gameOf(t, "3k5/9/9/c8/9/9/9/9/9/1R2K4 w", "b0a0 a6b6 a0b0").Line()
	buffer := make([]Move, 0, MaxMoves)
	if allocations := testing.AllocsPerRun(3, func() {
		for _, m := range line.AppendQuiets(line.AppendCaptures(buffer)) {
			line.Push(m)
			line.Cycle()
			line.Outcome()
			line.Pop()
		}
	}); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkPerft5(b *testing.B) {
	const want = 133312995
	for b.Loop() {
		if got := Start().Perft(5); got != want {
			b.Fatalf("perft 5 is %d, want %d", got, want)
		}
	}
	b.ReportMetric(want*float64(b.N)/b.Elapsed().Seconds()/1e6, "Mnodes/s")
}
