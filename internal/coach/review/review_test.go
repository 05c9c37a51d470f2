package review_test

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/review"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
	"chuhe/rules"
)

var analyst = review.Analyst{Engine: &ai.Engine{HashMB: 1}, Nodes: 400}

func reviewOf(t *testing.T, start rules.Position, moves coach.Moves) review.Review {
	t.Helper()
	r, err := analyst.Finish(t.Context(), review.New(start), moves, func(review.Review) {})
	if err != nil || len(r.Moves) != len(moves) {
		t.Fatalf("reviewed %d of %d moves: %v", len(r.Moves), len(moves), err)
	}
	return r
}

func TestGradesFollowTheChancesLost(t *testing.T) {
	other := coach.Move{Move: rules.NewMove(0, 1)}
	for _, c := range []struct {
		move review.Move
		want review.Grade
	}{
		{review.Move{Before: 0.5, After: 0.5}, review.Best},
		{review.Move{Before: 0.5, After: 0.45, Best: other}, review.Good},
		{review.Move{Before: 0.5, After: 0.4, Best: other}, review.Inaccuracy},
		{review.Move{Before: 0.5, After: 0.3, Best: other}, review.Mistake},
		{review.Move{Before: 0.5, After: 0.2, Best: other}, review.Blunder},
		{review.Move{Before: 1, After: 0.8, Best: other}, review.Mistake},
		{review.Move{Before: 0.04, After: 0, Best: other}, review.Good},
	} {
		if got := c.move.Grade(); got != c.want {
			t.Errorf("%+v: got %s, want %s", c.move, got, c.want)
		}
	}
}

func TestAMoveThatStaysWinningIsNoBlunderThoughItMissesMate(t *testing.T) {
	r := reviewOf(t, coachtest.Position(t, "Ke0 Ae1 Ra8 Rh5 ke9 pi6"), coachtest.Moves(t, "e0d0"))
	if m := r.Moves[0]; m.Grade() != review.Inaccuracy || m.Claim.Kind != coach.MissesMate || m.Claim.MateIn() != 1 {
		t.Errorf("got %+v", m)
	}
}

func TestAPieceDroppedInAWonGameIsNoGoodMove(t *testing.T) {
	const pieces = "Ke0 Ae1 Af0 Be2 Bg0 Rb4 Rh4 Nc2 Ng2 Ci2 Ca2 ke9 ae8 af9 be7 bg9 pa6 pc6 pg6 pi6 rd8"
	r := reviewOf(t, coachtest.Position(t, pieces), coachtest.Moves(t, "b4b8"))
	if m := r.Moves[0]; m.Grade() != review.Inaccuracy || m.Claim.Kind != coach.LosesMaterial || m.Loss() > 0.06 {
		t.Errorf("got %+v", m)
	}
}

func TestMovesPastTheMoveLimitAreStillJudged(t *testing.T) {
	setup := coachtest.Position(t, "Ke0 Ae1 Ra8 Rh5 ke9 pi6").Setup()
	setup.QuietPlies = rules.MoveLimitPlies
	start, _ := setup.Position()
	if m := reviewOf(t, start, coachtest.Moves(t, "e0d0")).Moves[0]; m.Claim.Kind != coach.MissesMate {
		t.Errorf("got %+v", m)
	}
}

func TestARoutDoesNotHideTheBlunderThatBeganIt(t *testing.T) {
	r := review.New(rules.Start())
	r.Moves = []review.Move{{Before: 0.5, After: 0.01}, {Before: 0.99, After: 0.99}}
	if _, ok := review.New(rules.Start()).Accuracy(rules.Red); ok {
		t.Error("a side that has not moved has an accuracy")
	}
	for range 15 {
		r.Moves = append(r.Moves, review.Move{Before: 0.01, After: 0.01}, r.Moves[1])
	}
	red, _ := r.Accuracy(rules.Red)
	black, _ := r.Accuracy(rules.Black)
	if chances := r.Chances(); red > 50 || black != 100 || len(chances) != 33 || chances[0] != 0.5 || chances[2] > 0.02 {
		t.Errorf("the accuracies are %d and %d, and the chances %v", red, black, chances)
	}
}

func TestACancelledReviewGoesOnFromWhereItStopped(t *testing.T) {
	moves := coachtest.Moves(t, "h2e2 h9g7 h0g2 i9h9 i0h0")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	part, err := analyst.Finish(ctx, review.New(rules.Start()), moves, func(r review.Review) {
		if len(r.Moves) == 2 {
			cancel()
		}
	})
	if len(part.Moves) != 2 || !errors.Is(err, context.Canceled) {
		t.Fatalf("got %d moves, %v", len(part.Moves), err)
	}
	var lengths []int
	whole, err := analyst.Finish(t.Context(), part, moves, func(r review.Review) { lengths = append(lengths, len(r.Moves)) })
	if err != nil || !slices.Equal(lengths, []int{3, 4, 5}) || !reflect.DeepEqual(whole.Moves[:2], part.Moves) {
		t.Errorf("progress was %v, %v", lengths, err)
	}
}

func TestARecordThatTheRefereeWouldHaveStoppedIsReviewedToItsEnd(t *testing.T) {
	reviewOf(t, rules.Start(), coachtest.Moves(t, strings.Repeat("h0g2 h9g7 g2h0 g7h9 ", 3)+"h2e2"))
	reviewOf(t, coachtest.Position(t, "Ke0 Ae1 kd9"), coachtest.Moves(t, "e0f0 d9d8"))
}

const fixtureMoves = "b2e2 b7e7 h2h4"

func fixture(tb testing.TB) []byte {
	data, err := os.ReadFile("testdata/version1.json")
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func TestTheFirstStoredFormatOpensWhole(t *testing.T) {
	r, err := review.Restore(fixture(t), rules.Start(), coachtest.Moves(t, fixtureMoves))
	again, _ := json.Marshal(r.Stored())
	if err != nil || string(again)+"\n" != strings.Replace(string(fixture(t)), `"version":1`, `"version":2`, 1) || r.Moves[1].Grade() != review.Inaccuracy {
		t.Errorf("got %s, %v", again, err)
	}
	if answer, better := r.Moves[1].Lines(); answer.String() != "b7e7" || better.String() != "b9c7" {
		t.Errorf("its lines are %v and %v", answer, better)
	}
}

func TestTheSecondStoredFormatOpensWhole(t *testing.T) {
	data, _ := os.ReadFile("testdata/version2.json")
	r, err := review.Restore(data, rules.Start(), coachtest.Moves(t, fixtureMoves))
	if again, _ := json.Marshal(r.Stored()); err != nil || string(again)+"\n" != string(data) || r.Moves[0].Grade() != review.Great {
		t.Errorf("got %s, %v", again, err)
	}
	for _, to := range []string{`"answer":"b7e7 a0a9"`, `"answer":"b9c7"`} {
		if _, err := review.Restore([]byte(strings.Replace(string(data), `"answer":"b7e7 b0c2"`, to, 1)), rules.Start(), coachtest.Moves(t, fixtureMoves)); err == nil {
			t.Errorf("%s was accepted", to)
		}
	}
}

func TestASacrificeThatMatesIsPraisedAndAPlainCaptureIsNot(t *testing.T) {
	for pieces, c := range map[string]struct {
		move string
		want review.Grade
	}{"Kf0 Rg5 Pf5 Ne6 Nd7 kf9 ne8 rb3 rd1": {"g5g9", review.Great}, "Ke0 Ae1 Rb4 rb8 ke9 ae8 nh9": {"b4b8", review.Best}} {
		if m := reviewOf(t, coachtest.Position(t, pieces), coachtest.Moves(t, c.move)).Moves[0]; m.Grade() != c.want {
			t.Errorf("%s: got %+v", pieces, m)
		}
	}
}

func TestAMoveThatAllowsAShortMateIsNeverGoodEvenInALostGame(t *testing.T) {
	// Red is two chariots down. Stepping out of the palace's middle is mated sooner than staying.
	start, flagged := coachtest.Position(t, "Ke0 Ae1 Ad0 Be2 Pa3 ra5 rh5 ng4 ke9 ae8"), 0
	for _, move := range start.LegalMoves() {
		m := reviewOf(t, start, coach.Moves{move}).Moves[0]
		if line, _ := checks.Shortest(t.Context(), coachtest.After(t, start, coach.Moves{move}), 5); line != nil && m.Best != m.Played {
			if flagged++; m.Grade() == review.Good || m.Claim.Kind != coach.AllowsMate && m.Claim.Kind != coach.AllowsAttack {
				t.Errorf("%v allows %v, and got %+v", move, line, m)
			}
		}
	}
	if flagged == 0 {
		t.Error("no move allows a mate")
	}
}

func TestAnEndingIsSolvedForTheReview(t *testing.T) {
	// The soldier must stay high, and out of the elephant's reach.
	start, solving := coachtest.Position(t, "Kd0 Ca0 Pe6 ke8 bc5"), 0.0
	a := review.Analyst{Engine: &ai.Engine{HashMB: 1}, Nodes: 1500, Cache: &storetest.Disk{}, OnSolving: func(done float64) { solving = done }}
	r, err := a.Finish(t.Context(), review.New(start), coachtest.Moves(t, "e6e7"), func(review.Review) {})
	if err != nil || solving != 1 || r.Moves[0].Claim.Kind != coach.LetsWinGo || r.Moves[0].Grade() != review.Blunder {
		t.Errorf("got %+v, %v", r.Moves, err)
	}
	tried, _ := a.Try(t.Context(), start, nil, r.Moves[0].Played.Move)
	if rough := reviewOf(t, start, coachtest.Moves(t, "e6e7")).Moves[0]; tried.Claim.Kind != coach.LetsWinGo || r.Moves[0].Rough || !rough.Rough {
		t.Errorf("tried, it got %+v, and without a cache %+v", tried, rough)
	}
}

func TestTheMomentsAreTheTurningMoveAndThenTheGreatestLosses(t *testing.T) {
	r := review.New(rules.Start())
	for _, chances := range [][2]float64{{0.5, 0.4}, {0.6, 0.2}, {0.8, 0.5}, {0.5, 0.48}, {0.52, 0.3}, {0.7, 0.7}, {0.3, 0.1}, {0.9, 0.9}} {
		r.Moves = append(r.Moves, review.Move{Before: chances[0], After: chances[1]})
	}
	turning, _ := r.Turning()
	if either, reds := r.Moments(rules.Red, false), r.Moments(rules.Red, true); !slices.Equal(either, []int{4, 1, 2}) || !slices.Equal(reds, []int{4, 2, 6}) || turning != 4 {
		t.Errorf("got %v, %v and %d", either, reds, turning)
	}
}

func TestAStoredReviewThatDoesNotFitIsRefused(t *testing.T) {
	for from, to := range map[string]string{
		`"played":"b7e7"`: `"played":"h7e7"`, `"best":"b9c7"`: `"best":"b9b7"`, `"after":0.39`: `"after":3.9`,
		`"better"`: `"worse"`, `"line":"b9c7"`: `"line":""`, `rnbakabnr`: `rnbakabn1`, `"version":1`: `"version":3`,
		`"kind":"better"`: `"kind":"misses"`, `:"better"`: `:"misses_mate"`, `e":"b9c7"`: `e":"b7e7"`,
	} {
		r, err := review.Restore([]byte(strings.Replace(string(fixture(t)), from, to, 1)), rules.Start(), coachtest.Moves(t, fixtureMoves))
		if _, newer := errors.AsType[*store.NewerError](err); err == nil || len(r.Moves) > 0 || newer != (to == `"version":3`) {
			t.Errorf("with %s: got %d moves, %v", to, len(r.Moves), err)
		}
	}
}

func FuzzRestore(f *testing.F) {
	f.Add(fixture(f))
	moves := coachtest.Moves(f, fixtureMoves)
	f.Fuzz(func(t *testing.T, data []byte) {
		r, _ := review.Restore(data, rules.Start(), moves)
		for ply, m := range r.Moves {
			coachtest.After(t, coachtest.After(t, rules.Start(), moves[:ply]), m.Claim.Line)
		}
		if percent, _ := r.Accuracy(rules.Red); percent < 0 || percent > 100 {
			t.Errorf("the accuracy is %d", percent)
		}
	})
}
