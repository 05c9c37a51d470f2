package rules

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"chuhe/internal/testkit"
)

func twice(cycle string) string { return cycle + " " + cycle }

// expectResult checks a case as it is, and with the colours swapped.
func expectResult(t *testing.T, name, fen, moves string, want Result) Reason {
	t.Helper()
	got := gameOf(t, fen, moves).Outcome()
	fen, moves = swapColors(fen, moves)
	swapped := gameOf(t, fen, moves).Outcome()
	if opposite := []Result{Undecided, BlackWins, RedWins, Draw}; got.Result != want || swapped != (Outcome{opposite[want], got.Reason}) {
		t.Errorf("%s: got %v, and %v with the colours swapped; want %v", name, got, swapped, want)
	}
	return got.Reason
}

func TestOutcomes(t *testing.T) {
	var (
		drawn     = Outcome{Draw, Repetition}
		redChecks = Outcome{BlackWins, PerpetualCheck}
		redChases = Outcome{BlackWins, PerpetualChase}
		shuttle   = twice("b0a0 a6b6 a0b0 b6a6")
		// Each move of Red's leaves the cannon one screen, and each of Black's leaves it two or none.
		screens = twice("e2g4 e7g5 g4e2 g5e7")
		// So it is here, while Black's screen is a chariot that follows Red's elephant.
		bothChase  = twice("a2c4 a5c5 c4a2 c5a5")
		checkCycle = "a8a9 e9e8 a9a8 e8e9"
	)
	for _, c := range []struct {
		name, fen, moves string
		want             Outcome
	}{
		{"checkmate", "4k4/R8/1R7/9/9/9/9/9/9/3K5 w", "b7b9", Outcome{RedWins, Checkmate}},
		{"stalemate", "3k5/2R6/9/9/9/9/9/9/9/4K4 b", "", Outcome{RedWins, Stalemate}},
		{"the last attacker falls", "4k4/9/9/9/9/9/9/9/4p4/3AK4 w", "d0e1", Outcome{Draw, NoAttackers}},
		{"the move limit", "4k4/9/9/9/9/9/P8/9/9/3K5 w - - 99 80", "a3a4", Outcome{Draw, MoveLimit}},
		{"a capture resets the limit", "4k4/9/9/9/9/p8/P8/9/9/3K5 w - - 99 80", "a3a4", Outcome{}},
		{"mate on the last move", "4k4/R8/1R7/9/9/9/9/9/9/3K5 w - - 99 80", "b7b9", Outcome{RedWins, Checkmate}},
		{"one cycle of checks", "4k4/R8/9/9/9/9/9/9/9/3K5 w", checkCycle, Outcome{}},
		{"perpetual check", "4k4/R8/9/9/9/9/9/9/9/3K5 w", twice(checkCycle), redChecks},
		{"check and a quiet move", "4k4/9/R8/9/9/9/9/9/9/3K5 w", twice("a7a9 e9e8 a9a7 e8e9"), drawn},
		{"chasing a loose cannon", "3k5/9/9/c8/9/9/9/9/9/1R2K4 w", shuttle, redChases},
		{"a protected cannon", "3k5/9/9/c7r/9/9/9/9/9/1R2K4 w", shuttle, drawn},
		{"its protector is pinned", "3k5/9/9/c2r5/9/9/9/9/3R5/1R2K4 w", shuttle, redChases},
		{"chariot offered for chariot", "3k5/9/9/r8/9/9/9/9/9/1R2K4 w", shuttle, drawn},
		{"cannon chases a protected chariot", "3k5/9/9/r7r/PP7/9/9/9/9/1C2K4 w", shuttle, redChases},
		{"a soldier may chase", "3k5/9/9/c8/1P7/9/9/9/9/4K4 w", twice("b5a5 a6b6 a5b5 b6a6"), drawn},
		{"a soldier over the river is chased", "3k5/9/9/9/9/p8/9/9/9/1R2K4 w", twice("b0a0 a4b4 a0b0 b4a4"), redChases},
		{"a horse is chased by shifting a screen", "3k5/9/4b4/6n2/9/9/9/4B4/9/4K1C2 w", screens, redChases},
		{"a soldier short of the river is not", "3k5/9/4b4/6p2/9/9/9/4B4/9/4K1C2 w", screens, drawn},
		{"a threat that stands is no chase", "3k5/9/9/c8/9/9/9/9/9/R3K4 w", twice("a0a1 d9d8 a1a0 d8d9"), drawn},
		{"both sides chase", "9/1Rrk5/9/9/r8/9/9/B8/9/2C1K4 w", bothChase, drawn},
		{"both chase, but one a chariot that a horse pins", "3k5/1Nr6/9/9/r8/9/9/B8/9/2C1K4 w", bothChase, redChases},
		{"two pieces in turn", "3k5/9/9/n1c6/9/9/9/9/9/2R1K4 w", twice("c0a0 d9d8 a0c0 d8d9"), drawn},
	} {
		if reason := expectResult(t, c.name, c.fen, c.moves, c.want.Result); reason != c.want.Reason {
			t.Errorf("%s: the reason is %v, want %v", c.name, reason, c.want.Reason)
		}
	}
}

func TestReferenceRepetitions(t *testing.T) {
	verdicts := map[string]Result{"red-loses": BlackWins, "black-loses": RedWins, "draw": Draw}
	for _, row := range testkit.SharedRows(t, "xiangqi/repetition.txt", ";") {
		expectResult(t, row[3], row[0], row[1], verdicts[row[2]])
	}
}

func TestPinnedHorseThreatensNothing(t *testing.T) {
	for fen, want := range map[string]bool{
		"4k4/9/9/9/9/9/9/4c1N2/9/3K4r w": false,
		"4k4/9/9/9/9/9/9/4c1N2/8r/3K5 w": true,
	} {
		p := gameOf(t, fen, "g2f0").Position()
		p.pass()
		if p.threatened(p.colors[Black]).has(NewPoint(4, 2)) != want {
			t.Errorf("%s: the cannon's being chased is not %v", fen, want)
		}
	}
}

// playQuietly plays at random, with no capture and no repetition, and has Red check
// whenever it can until it has done so some times. It may get stuck.
func playQuietly(g *Game, checks int, random *rand.Rand) (given int) {
	for g.Outcome().Result == Undecided {
		line := g.Line()
		byCheck := map[bool][]Move{}
		for _, m := range line.AppendQuiets(nil) {
			line.Push(m)
			if repeats, _ := line.Cycle(); repeats == 0 {
				byCheck[line.InCheck()] = append(byCheck[line.InCheck()], m)
			}
			line.Pop()
		}
		moves := byCheck[false]
		if line.Turn() == Red && given < checks && len(byCheck[true]) > 0 {
			moves, given = byCheck[true], given+1
		}
		if len(moves) == 0 || g.Play(moves[random.IntN(len(moves))]) != nil {
			break
		}
	}
	return given
}

func TestChecksBeyondTheTenthDoNotCountTowardsTheLimit(t *testing.T) {
	for checks, want := range map[int]int{0: 100, 10: 100, 11: 102, 15: 110} {
		got, random := 0, rand.New(rand.NewPCG(1, 0))
		for try := 0; try < 100 && got == 0; try++ {
			g := gameOf(t, "3aka3/9/9/8c/9/9/9/9/9/R2K5 w", "")
			if playQuietly(g, checks, random) == checks && g.Outcome().Reason == MoveLimit {
				got = len(g.Moves())
			}
		}
		if got != want {
			t.Errorf("with %d checks the limit comes after %d plies, want %d", checks, got, want)
		}
	}
}

func TestWarningComesBeforeALoss(t *testing.T) {
	g := gameOf(t, "4k4/R8/9/9/9/9/9/9/9/3K5 w", "")
	var warnings []Reason
	for word := range strings.FieldsSeq(twice("a8a9 e9e8 a9a8 e8e9")) {
		warnings = append(warnings, g.Warning(moveOf(t, word)))
		if err := g.Play(moveOf(t, word)); err != nil {
			t.Fatal(err)
		}
	}
	if got := fmt.Sprint(warnings); got != "[none none none none perpetual_check none perpetual_check none]" {
		t.Error(got)
	}
	g = gameOf(t, "3k5/9/9/c8/9/9/9/9/9/1R2K4 w", "b0a0 a6b6 a0b0 b6a6 b0a0 a6b6")
	if chase, quiet := g.Warning(moveOf(t, "a0b0")), g.Warning(moveOf(t, "a0a1")); chase != PerpetualChase || quiet != NoReason {
		t.Errorf("got %v and %v", chase, quiet)
	}
}

func TestWarningSeesAReplyThatWins(t *testing.T) {
	// The position after the last move is new, but the reply brings back the first for the third time.
	for want, c := range map[Reason]struct{ fen, moves, last string }{
		PerpetualChase: {"3k5/9/9/c8/9/9/9/1R7/9/4K4 w", "b2a2 a6b6 a2b2 b6a6 b2b6 a6a2", "b6b2"},
		PerpetualCheck: {"4k4/3R5/9/9/9/9/9/9/9/5K3 w", "d8d9 e9e8 d9d8 e8e9 d8e8 e9d9", "e8d8"},
	} {
		if got := gameOf(t, c.fen, c.moves).Warning(moveOf(t, c.last)); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestNoWarningForAMoveThatCannotBePlayed(t *testing.T) {
	g := gameOf(t, "4k4/R8/9/9/9/9/9/9/9/3K5 w", twice("a8a9 e9e8 a9a8 e8e9"))
	if got := g.Warning(moveOf(t, "a8a9")); got != NoReason {
		t.Errorf("after the end: %v", got)
	}
	if got := NewGame(Start()).Warning(NewMove(200, 201)); got != NoReason {
		t.Errorf("off the board: %v", got)
	}
}

func TestCycleReachesBackToTheStart(t *testing.T) {
	plies, outcome := gameOf(t, "4k4/R8/9/9/9/9/9/9/9/3K5 w", "a8a9 e9e8 a9a8 e8e9").Line().Cycle()
	if plies != 4 || outcome != (Outcome{BlackWins, PerpetualCheck}) {
		t.Errorf("got %d plies and %v", plies, outcome)
	}
}

func TestThePointAfterTheLastIsOffTheBoard(t *testing.T) {
	for _, m := range []Move{NewMove(0, NumPoints), NewMove(NumPoints, 0)} {
		if refusal, ok := errors.AsType[*MoveError](Start().Validate(m)); !ok || refusal.Reason != OffBoard {
			t.Errorf("%v gives %v", m, refusal)
		}
	}
}

func TestUndoAndCloneAfterTheEnd(t *testing.T) {
	g := gameOf(t, "4k4/R8/9/9/9/9/9/9/9/3K5 w", twice("a8a9 e9e8 a9a8 e8e9"))
	if refusal, ok := errors.AsType[*MoveError](g.Play(moveOf(t, "a8a7"))); !ok || refusal.Reason != GameOver {
		t.Errorf("a move after the end gives %v", refusal)
	}
	clone := g.Clone()
	for g.Undo() {
		if g.Outcome() != (Outcome{}) {
			t.Error("the game is still over")
		}
	}
	if g.Position() != g.Start() || g.Play(moveOf(t, "a8a7")) != nil {
		t.Error("undo does not reach the start")
	}
	if len(clone.Moves()) != 8 || clone.Moves()[0].String() != "a8a9" || clone.Outcome().Reason != PerpetualCheck {
		t.Errorf("the clone changed: %v, %v", clone.Moves(), clone.Outcome())
	}
}
