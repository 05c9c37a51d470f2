package problem_test

import (
	"context"
	"errors"
	"flag"
	"strings"
	"testing"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/problem"
	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/internal/testkit"
	"chuhe/rules"
)

var every = flag.Int("every", 0, "examine and solve one in so many of the classical problems")

// hasty is enough for the small problems here.
type hasty struct{ *ai.Engine }

func (e hasty) Search(ctx context.Context, params ai.Params) ai.Result {
	params.Nodes /= 50
	return e.Engine.Search(ctx, params)
}

// Black threatens mate. Red's chariot gives itself up, and the horse mates.
const (
	sacrifice = "Kf0 Rg5 Pf5 Ne6 Nd7 kf9 ne8 rb3 rd1"
	solution  = "g5g9 e8g9 e6g7"
)

func recordOf(pos rules.Position, moves string, result game.Result) *record.Record {
	r := record.New(game.XiangqiVariant(pos))
	for word := range strings.FieldsSeq(moves) {
		r.Root.End().Add(game.Move(word))
	}
	r.Result = result
	return r
}

func examine(t *testing.T, pieces, moves string, result game.Result) problem.Finding {
	t.Helper()
	p, err := problem.FromRecord(recordOf(coachtest.Position(t, pieces), moves, result))
	if err != nil {
		t.Fatal(err)
	}
	found, err := p.Examine(t.Context(), hasty{&ai.Engine{HashMB: 1}})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func try(t *testing.T, e coach.Exercise, move string) coach.Answer {
	t.Helper()
	answer, err := e.Try(t.Context(), coachtest.Moves(t, move)[0])
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func TestASoundProblemRefutesAQuietMoveAndTakesTheSolution(t *testing.T) {
	for _, moves := range []string{solution, ""} {
		found := examine(t, sacrifice, moves, game.Undecided)
		if answer := try(t, found, "g5h5"); found.Doubtful || found.Goal != problem.Win || answer.Verdict != coach.Wrong || answer.Claim.Kind != coach.AllowsMate {
			t.Errorf("with %q: %+v, and a quiet move got %+v", moves, found, answer)
		}
		if end := coachtest.Solve(t, found.Exercise); len(end.LegalMoves()) > 0 {
			t.Errorf("with %q it ends in %s", moves, end.FEN())
		}
	}
}

func TestAnotherSoundSolutionIsAcceptedAndDefendedAgainst(t *testing.T) {
	found := examine(t, "Ke0 Ae1 Ra7 Rh5 ke8 af9", "h5h8 e8e9 a7a9", game.FirstWins)
	answer := try(t, found, "a7a8")
	if answer.Verdict != coach.Right || len(answer.Reply) != 1 {
		t.Fatalf("got %+v", answer)
	}
	if end := coachtest.Solve(t, answer.Next); len(end.LegalMoves()) > 0 {
		t.Errorf("it ends in %s", end.FEN())
	}
}

func TestAnUnsoundProblemIsSaidToBeAndBlamesNobody(t *testing.T) {
	// The advisor can block, and then Red is mated.
	found := examine(t, "Kd0 Rh4 ke9 ae8 ad9 rb1 pe1", "h4h9 e8f9", game.FirstWins)
	if answer := try(t, found, "h4h5"); !found.Doubtful || answer.Verdict != coach.Wrong || problem.Blames(answer.Fault) {
		t.Errorf("%+v, and another move got %+v", found, answer)
	}
	if answer := try(t, found, "h4h9"); answer.Verdict != coach.Solved {
		t.Errorf("the book's move got %+v", answer)
	}
}

func TestABooksBadMoveIsItsOwnFault(t *testing.T) {
	found := examine(t, sacrifice, "g5h5 b3b2 h5h9", game.FirstWins)
	if answer := try(t, found, "g5h5"); found.Doubtful || answer.Fault != problem.BookErrs || problem.Blames(answer.Fault) || len(answer.Reply) == 0 {
		t.Errorf("%+v, and the book's move got %+v", found, answer)
	}
	coachtest.Solve(t, found.Exercise)
}

func TestADrawIsHeldOrLost(t *testing.T) {
	found := examine(t, "Ke0 Ra0 kd9 rd5", "", game.Draw)
	if answer := try(t, found, "a0a1"); found.Goal != problem.Draw || found.Doubtful || answer.Verdict != coach.Right && answer.Verdict != coach.Solved {
		t.Errorf("%+v, and a waiting move got %+v", found, answer)
	}
	if answer := try(t, found, "a0a5"); answer.Verdict != coach.Wrong || !problem.Blames(answer.Fault) {
		t.Errorf("giving the chariot away got %+v", answer)
	}
}

func TestTheSolverTakesTheWinnersSideAndOtherRecordsAreRefused(t *testing.T) {
	pos := coachtest.Position(t, sacrifice)
	if p, err := problem.FromRecord(recordOf(pos, "g5h5 b3b0", game.Undecided)); err != nil || p.From.Turn() != rules.Black || p.Goal != problem.Win || len(p.Line) != 1 {
		t.Errorf("got %+v, %v", p, err)
	}
	odds, _ := rules.ParseFEN("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/4C2C1/9/R1BAKAB1R w")
	if _, err := problem.FromRecord(recordOf(odds, "a0b0", game.FirstWins)); !errors.Is(err, problem.ErrWholeGame) {
		t.Errorf("a game at odds got %v", err)
	}
	for want, r := range map[error]*record.Record{
		problem.ErrWholeGame: recordOf(rules.Start(), "h2e2", game.FirstWins),
		problem.ErrOtherGame: record.New(game.Variant{Kind: game.Gomoku}),
		problem.ErrOver:      recordOf(coachtest.After(t, pos, coachtest.Moves(t, solution)), "", game.Undecided),
	} {
		if _, err := problem.FromRecord(r); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

// No problem of the classics may leave its solver stuck, and few may be doubted. The log names those on which two other engines disagree.
func TestTheClassicsCanBeSolvedOrAreDoubted(t *testing.T) {
	results := map[string]game.Result{"red-wins": game.FirstWins, "black-wins": game.SecondWins, "draw": game.Draw}
	counts, engine := map[string]int{}, &ai.Engine{}
	if *every == 0 {
		t.Skip("it takes minutes: run it with -every 10")
	}
	for i, row := range testkit.SharedRows(t, "xiangqi/classics.tsv", "\t")[1:] {
		refuted := strings.Contains(row[len(row)-1], "contradicts")
		pos, err := rules.ParseFEN(row[3])
		if err != nil || i%*every != 0 && !refuted {
			continue
		}
		p, err := problem.FromRecord(recordOf(pos, row[5], results[row[4]]))
		if err != nil {
			continue
		}
		found, _ := p.Examine(t.Context(), engine)
		t.Run(row[0]+row[1], func(t *testing.T) { coachtest.Solve(t, found.Exercise) })
		if counts[row[4]]++; found.Doubtful {
			counts[row[4]+" doubted"]++
		}
		if found.Doubtful != refuted {
			t.Logf("%s %s, %s (%s): doubted is %v", row[0], row[1], row[4], row[len(row)-1], found.Doubtful)
		}
	}
	if t.Log(counts); counts["red-wins"] == 0 || counts["red-wins doubted"] > counts["red-wins"]/3 {
		t.Error("too many are doubted")
	}
}

func TestProgressKeepsTheHighestMarkAndFindsWhatIsLeft(t *testing.T) {
	p, ids := coachtest.Fixture(t, problem.Saved), []string{"a", "b", "c", "d", "e"}
	if p.Count(ids) != 3 || p.After(ids, -1) != 1 || p.After(ids, 1) != 4 || p.After(ids, 4) != 1 {
		t.Errorf("got %v", p)
	}
	p = p.With("a", problem.Tried).With("b", problem.Helped).With("e", problem.Solved)
	if p.Marks["a"] != problem.Solved || p.After(ids, -1) != -1 {
		t.Errorf("got %v", p)
	}
}
