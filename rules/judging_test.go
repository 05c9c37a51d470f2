package rules

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"chuhe/internal/testkit"
)

const (
	loneChariot = "4k4/R8/9/9/9/9/9/9/9/3K5 w"
	checksCycle = "a8a9 e9e8 a9a8 e8e9 "
	idle        = "d0d1 e9f9 d1d0 f9e9 "
	looseCannon = "3k5/9/9/c8/9/9/9/9/9/1R2K4 w"
	chaseCycle  = "b0a0 a6b6 a0b0 b6a6 "
)

func thrice(cycle string) string { return strings.Repeat(cycle, 3) }

// playOut plays moves until the referee refuses one, and returns that refusal or nil.
func playOut(tb testing.TB, g *Game, moves string) *MoveError {
	tb.Helper()
	for word := range strings.FieldsSeq(moves) {
		if refusal, refused := errors.AsType[*MoveError](g.Play(moveOf(tb, word))); refused {
			return refusal
		}
	}
	return nil
}

func lenientGameOf(tb testing.TB, fen, moves string) *Game {
	tb.Helper()
	g := Lenient.NewGame(positionOf(tb, fen))
	if refusal := playOut(tb, g, moves); refusal != nil {
		tb.Fatalf("%s, %s: %v", fen, moves, refusal)
	}
	return g
}

func TestAfterThreeCyclesTheOffenderMustVary(t *testing.T) {
	for _, c := range []struct {
		name, fen, moves, refused, other string
		reason                           MoveReason
		marked                           string
	}{
		{"checks", loneChariot, thrice(checksCycle), "a8a9", "a8a7", ChecksAgain, "e9"},
		{"a chase", looseCannon, thrice(chaseCycle), "b0a0", "b0b1", ChasesAgain, "a6"},
		{"the defender moves first", "R3k4/9/9/9/9/9/9/9/9/3K5 b", thrice("e9e8 a9a8 e8e9 a8a9 ") + "e9e8", "a9a8", "a9a7", ChecksAgain, "e8"},
		{"checks after an idle cycle", loneChariot, idle + thrice(checksCycle), "a8a9", "a8a7", ChecksAgain, "e9"},
		{"another check varies", "4k4/R8/9/9/9/9/9/9/1R7/3K5 w", thrice(checksCycle), "a8a9", "b1e1", ChecksAgain, "e9"},
		{"a quiet move to an earlier position varies", "4k4/9/R8/9/9/9/9/9/9/3K5 b", "e9e8 a7a8 e8e9 " + thrice(checksCycle), "a8a9", "a8a7", ChecksAgain, "e9"},
	} {
		for _, swap := range []bool{false, true} {
			fen, all := c.fen, strings.Join([]string{c.moves, c.refused, c.other, c.marked}, "|")
			if swap {
				fen, all = swapColors(fen, all)
			}
			parts := strings.Split(all, "|")
			g := lenientGameOf(t, fen, parts[0]).Clone()
			before, refusal := g.Position(), playOut(t, g, parts[1])
			if refusal == nil || refusal.Reason != c.reason || fmt.Sprint(refusal.Points) != "["+parts[3]+"]" || !strings.Contains(refusal.Error(), "must vary") {
				t.Fatalf("%s: the refusal is %#v", c.name, refusal)
			}
			if g.Position() != before || playOut(t, g, parts[2]) != nil || g.Outcome() != (Outcome{}) {
				t.Errorf("%s: play does not go on after the refusal: %v", c.name, g.Outcome())
			}
		}
	}
}

func TestLenientOutcomes(t *testing.T) {
	const quiet = "a7a9 e9e8 a9a7 e8e9 "
	for _, c := range []struct {
		name, fen, moves string
		want             Outcome
	}{
		{"short of three cycles", "4k4/9/R8/9/9/9/9/9/9/3K5 w", quiet + quiet + "a7a9 e9e8 a9a7", Outcome{}},
		{"three cycles without an offence", "4k4/9/R8/9/9/9/9/9/9/3K5 w", thrice(quiet), Outcome{Draw, Repetition}},
		{"two idle cycles after the checks", loneChariot, thrice(checksCycle) + idle + idle, Outcome{}},
		{"three idle cycles after the checks", loneChariot, thrice(checksCycle) + thrice(idle), Outcome{Draw, Repetition}},
		{"checks and idle cycles by turns", loneChariot, thrice(checksCycle+idle) + "a8a9", Outcome{Draw, Repetition}},
		{"both sides chase", "9/1Rrk5/9/9/r8/9/9/B8/9/2C1K4 w", thrice("a2c4 a5c5 c4a2 c5a5 "), Outcome{Draw, Repetition}},
		{"fifty moves", "4k4/9/9/9/9/9/P8/9/9/3K5 w - - 99 80", "a3a4", Outcome{}},
		{"short of sixty", "4k4/9/9/9/9/9/P8/9/9/3K5 w - - 118 80", "a3a4", Outcome{}},
		{"sixty moves", "4k4/9/9/9/9/9/P8/9/9/3K5 w - - 119 80", "a3a4", Outcome{Draw, MoveLimit}},
		{"mate on the last move", "4k4/R8/1R7/9/9/9/9/9/9/3K5 w - - 119 80", "b7b9", Outcome{RedWins, Checkmate}},
		{"the only move is refused", cornered, thrice(corneredCycle), Outcome{BlackWins, PerpetualChase}},
	} {
		if got := lenientGameOf(t, c.fen, c.moves).Outcome(); got != c.want {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

// Here Red's chariot must block a check, and chases with each block.
const (
	cornered      = "9/3c2n2/4k4/2R6/9/9/3c5/9/9/2CK5 w"
	corneredCycle = "c6d6 d8c8 d6c6 c8d8 "
)

func TestLenientWarnsOnlyOfBeingLeftWithoutAMove(t *testing.T) {
	warned := func(fen, cycle string) (plies []int) {
		g := lenientGameOf(t, fen, "")
		for ply, word := range strings.Fields(thrice(cycle)) {
			if g.Warning(moveOf(t, word)) != NoReason {
				plies = append(plies, ply)
			}
			playOut(t, g, word)
		}
		return plies
	}
	if checks, trapped := warned(loneChariot, checksCycle), warned(cornered, corneredCycle); checks != nil || fmt.Sprint(trapped) != "[10]" {
		t.Errorf("the warnings come at %v and %v", checks, trapped)
	}
}

func TestUndoLiftsARefusal(t *testing.T) {
	g := lenientGameOf(t, loneChariot, thrice(checksCycle))
	for range 4 {
		g.Undo()
	}
	if refusal := playOut(t, g, checksCycle); refusal != nil {
		t.Error(refusal)
	}
}

// The players repeat whenever they can and check when they cannot, which the move limit alone would never end.
func TestStubbornGamesEndAndAlwaysHaveAMove(t *testing.T) {
	random, refusals := rand.New(rand.NewPCG(1, 0)), 0
	for i := range 60 {
		g := lenientGameOf(t, []string{loneChariot, looseCannon, cornered}[i%3], "")
		for g.Outcome().Result == Undecided {
			line, best, bestAppeal := g.Line(), NoMove, -1
			for _, m := range g.Position().LegalMoves() {
				refused := line.Refuses(m)
				line.Push(m)
				plies, verdict := line.Cycle()
				appeal := random.IntN(10)
				if line.InCheck() || plies > 0 {
					appeal += 10 + 20*min(plies, 1)
				}
				if refused != (g.Clone().Play(m) != nil) || refused && line.Outcome() != verdict {
					t.Fatalf("the line and the game differ about %v after %v", m, g.Moves())
				}
				line.Pop()
				if refused {
					refusals++
				} else if appeal > bestAppeal {
					best, bestAppeal = m, appeal
				}
			}
			if g.Play(best) != nil || line.Len() > 2000 {
				t.Fatalf("stuck after %v", g.Moves())
			}
		}
	}
	if refusals == 0 {
		t.Error("no move was ever refused")
	}
}

func TestBothJudgingsFindTheSameOffenderInTheReferenceRepetitions(t *testing.T) {
	for _, row := range testkit.SharedRows(t, "xiangqi/repetition.txt", ";") {
		strict, moves := gameOf(t, row[0], row[1]), strings.Fields(row[1])
		cycles := strings.Join(moves[strict.line.earlierOccurrence(2):], " ") + " "
		g := Lenient.NewGame(strict.Start())
		refusal, got := playOut(t, g, row[1]+" "+thrice(cycles)), g.Outcome().Result
		if got == Undecided && refusal != nil {
			got = WinFor(refusal.Piece.Color().Other())
		}
		if got != strict.Outcome().Result {
			t.Errorf("%v: got %v", row, got)
		}
	}
}

// These are the figures of docs/rules.md.
func TestMasterGamesThatAreStopped(t *testing.T) {
	results := map[string]Result{"1-0": RedWins, "0-1": BlackWins}
	for judging, want := range map[Judging]string{
		Strict:  "map[forfeit:967 move_limit:64 repetition:1299 winner forfeited:184]",
		Lenient: "map[forfeit:1 move_limit:29 refusal:45 repetition:280]",
	} {
		stopped := map[string]int{}
		for _, row := range testkit.SharedRows(t, "xiangqi/master-games.tsv", "\t")[1:] {
			g := judging.NewGame(Start())
			if playOut(t, g, row[6]) == nil {
				continue
			}
			switch outcome := g.Outcome(); outcome.Result {
			case Undecided:
				stopped["refusal"]++
			case Draw:
				stopped[outcome.Reason.String()]++
			default:
				stopped["forfeit"]++
				if result, won := results[row[4]]; won && result != outcome.Result {
					stopped["winner forfeited"]++
				}
			}
		}
		if got := fmt.Sprint(stopped); got != want {
			t.Errorf("judging %d stops %s, want %s", judging, got, want)
		}
	}
}
