package repertoire

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"chuhe/internal/coach"
	"chuhe/internal/coach/coachtest"
	"chuhe/rules"
)

var noon = time.Date(2030, 3, 1, 12, 0, 0, 0, time.UTC)

func marked(t *testing.T, side rules.Color, lines ...string) (r Repertoire) {
	t.Helper()
	for _, line := range lines {
		var err error
		if r, err = r.Mark(side, coachtest.Moves(t, line), noon); err != nil {
			t.Fatal(err)
		}
	}
	return r
}

func listed(r Repertoire) string {
	var lines []string
	for _, line := range r {
		lines = append(lines, line.Moves.String())
	}
	return strings.Join(lines, ", ")
}

func TestALongerLineReplacesItsBeginningOnEitherWing(t *testing.T) {
	r := marked(t, rules.Red, "h2e2", "b2e2 b9c7 b0c2", "h2e2 h9g7", "h2e2 h7e7 h0g2", "g0e2")
	if got := listed(r); got != "b2e2 b9c7 b0c2, h2e2 h7e7 h0g2, g0e2" {
		t.Errorf("the lines are %s", got)
	}
	central := coachtest.Moves(t, "h2e2")
	if r.Holds(rules.Black, central) || listed(r.Unmark(rules.Black, central)) != listed(r) {
		t.Error("Red's lines count as Black's")
	}
	if got := listed(r.Unmark(rules.Red, central)); got != "g0e2" || len(r) != 3 {
		t.Errorf("%s is left of %s", got, listed(r))
	}
}

func TestLinesThatCannotBeMarked(t *testing.T) {
	full := Repertoire(slices.Repeat(marked(t, rules.Red, "g0e2"), MaxLines))
	for moves, want := range map[string]error{
		"h2e2":      ErrNoOwnMove,
		"h2e2 h9g7": ErrFull,
		strings.Repeat("a0a1 a9a8 a1a0 a8a9 ", MaxPlies/4+1): ErrTooLong,
	} {
		if r, err := full.Mark(rules.Black, coachtest.Moves(t, moves), noon); !errors.Is(err, want) || len(r) != MaxLines {
			t.Errorf("%s gives %v and %d lines", moves, err, len(r))
		}
	}
	if _, err := full[:0].Mark(rules.Red, coachtest.Moves(t, "h2e2 h2e2"), noon); err == nil {
		t.Error("an illegal line was marked")
	}
}

func TestIntervalsGrowUntilASlip(t *testing.T) {
	r, now := marked(t, rules.Red, "h2e2", "g0e2"), noon
	var days []int
	for range 7 {
		r, _ = r.With(r[0], true, now)
		if early, _ := r.With(r[0], true, now.Add(time.Hour)); !early[0].Due.Equal(r[0].Due) {
			t.Errorf("an early drill moved the line from %v to %v", r[0].Due, early[0].Due)
		}
		if waiting, due := r.Waiting(now); due != 1 || listed(waiting) != "g0e2, h2e2" {
			t.Errorf("%d are due of %s", due, listed(waiting))
		}
		days, now = append(days, int((r[0].Due.Sub(now)+leeway).Hours()/24)), r[0].Due
	}
	if fmt.Sprint(days) != "[1 3 7 16 35 90 90]" {
		t.Errorf("the intervals are %v", days)
	}
	if r, _ = r.With(r[0], false, now); r[0].Successes != 0 || r[0].Due.Sub(now) != 10*time.Minute {
		t.Errorf("after a slip it is %+v", r[0])
	}
}

func TestDrilling(t *testing.T) {
	red := marked(t, rules.Red, "h2e2 h9g7 h0g2 i9h9", "h2e2 h9g7 c3c4", "g0e2")
	black := marked(t, rules.Black, "h2e2 h9g7 h0g2 i9h9")
	for _, c := range []struct {
		repertoire  Repertoire
		tried, want string
	}{
		{red, "h2e2 h0g2", "h9g7 i9h9 solved"},
		{red, "b2e2 b0c2", "b9c7 a9b9 solved"},
		{red, "b2e2 g3g4 c3c4", "b9c7 other_line off_line"},
		{red, "c0e2 h0g2 h2e2 b0c2", "other_line off_line h9g7 off_line"},
		{black, "b9c7 h9g7 i9h9", "off_line h0g2 solved"},
	} {
		var got []string
		exercise := c.repertoire.Exercise(c.repertoire[0])
		for _, m := range coachtest.Moves(t, c.tried) {
			answer, _ := exercise.Try(t.Context(), m)
			got = append(got, answer.Reply.String(), string(answer.Fault))
			switch answer.Verdict {
			case coach.Right:
				exercise = answer.Next
			case coach.Solved:
				got = append(got, "solved")
			}
		}
		if !slices.Equal(strings.Fields(strings.Join(got, " ")), strings.Fields(c.want)) {
			t.Errorf("%s is answered with %q, want %s", c.tried, got, c.want)
		}
	}
}

func TestTheFixtureOpensWholeAndNonsenseDoesNot(t *testing.T) {
	if r := coachtest.Fixture(t, File); listed(r) != "h2e2 h9g7 h0g2, c3c4 b7c7" || r[0].Successes != 2 || r[1].Side() != rules.Black {
		t.Errorf("it holds %+v", r)
	}
	for _, data := range []string{`[{}]`, `[{"moves":"a0a5"}]`, `[{"moves":"h2e2","black":true}]`, `[{"moves":"h2e2","successes":-1}]`} {
		if _, _, err := coachtest.Load(t, File, `{"version":1,"data":`+data+`}`); err == nil {
			t.Errorf("%s was accepted", data)
		}
	}
}
