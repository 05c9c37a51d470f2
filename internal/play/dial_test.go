package play_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
)

const second = time.Second

// walk is moves that can be played in this order, with no repetition.
var walk = []game.Move{"a3a4", "a6a5", "c3c4", "c6c5", "e3e4", "e6e5", "g3g4", "g6g5", "i3i4", "i6i5"}

func onClock(clock play.TimeControl, red, black play.Seat) play.Setup {
	setup := xiangqi(red, black)
	setup.Clock = clock
	return setup
}

// redTakes has Red think for so many seconds over each move, and Black reply at once.
func (h *harness) redTakes(seconds ...int) {
	for _, s := range seconds {
		h.wait(s)
		h.move(walk[h.Game().Len():][:2]...)
	}
}

func (h *harness) wantDial(want string) {
	h.t.Helper()
	d := h.Game().Dial(game.First, h.clock.Now())
	if got := fmt.Sprintf("%v, %d × %v, move %v, left %v", d.Main, d.Periods, d.Period, d.Move, d.Left()); got != want {
		h.t.Errorf("Red's clock shows %q, want %q", got, want)
	}
}

func TestAMoveOverTheLimitLosesWithTimeInHand(t *testing.T) {
	h := sit(t, onClock(play.TimeControl{Base: 10 * time.Minute, MoveLimit: 30 * second}, person, person))
	h.redTakes(29, 29)
	h.wait(29)
	h.wantDial("8m33s, 0 × 0s, move 1s, left 1s")
	h.wantOutcome(game.Undecided, "")
	h.wait(1)
	h.wantOutcome(game.SecondWins, game.Timeout)
}

func TestByoyomiFollowsTheMainTime(t *testing.T) {
	h := sit(t, onClock(play.TimeControl{Base: time.Minute, Increment: 2 * second, Byoyomi: 10 * second, Periods: 3}, person, person))
	h.redTakes(50)
	h.wantDial("12s, 3 × 10s, move 0s, left 42s")
	h.redTakes(21) // nine seconds into a period, which stays whole and earns no increment
	h.wantDial("0s, 3 × 10s, move 0s, left 30s")
	h.redTakes(9, 14)
	h.wantDial("0s, 2 × 10s, move 0s, left 20s")
	h.wait(19)
	h.wantDial("0s, 1 × 1s, move 0s, left 1s")
	if restored, err := play.Restore(h.Game().Save(h.clock.Now())); err != nil || restored.Left(game.First, h.clock.Now()) != second {
		t.Errorf("the saved game has another clock: %v", err)
	}
	h.wait(1)
	h.wantOutcome(game.SecondWins, game.Timeout)
	h.Undo()
	h.Undo()
	h.Undo()
	h.wantDial("0s, 3 × 10s, move 0s, left 30s")
}

// The xiangqi engine takes at most a tenth of the clock that it is told of, and the gomoku engine less.
func TestAnEngineThatKeepsToItsAllowanceLosesNoPeriodAndNoGame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	some := func(most int) time.Duration { return time.Duration(random.IntN(2)*random.IntN(most)) * second }
	for range 300 {
		clock := play.TimeControl{Base: some(7200), Increment: some(30), MoveLimit: some(60), Byoyomi: some(60), Periods: random.IntN(9)}.Tidied()
		now := time.Unix(1, 0)
		g, err := play.NewGame(onClock(clock, computer, computer), now)
		if err != nil {
			t.Fatal(clock, err)
		}
		g.Resume(now)
		for _, move := range walk {
			now = now.Add(g.Dial(g.Turn(), now).Allowance() / 10)
			if err := g.Play(move, now); err != nil || g.Dial(g.Turn().Other(), now).Periods != clock.Periods {
				t.Fatalf("%+v: %s: %v", clock, move, err)
			}
		}
	}
}

func TestAClockIsUrgentOnlyNearALoss(t *testing.T) {
	for clock, want := range map[play.TimeControl]int{
		{Base: 30 * second}:                                   10,
		{Base: time.Hour, MoveLimit: 30 * second}:             20,
		{Base: time.Hour, MoveLimit: 10 * second}:             5,
		{Base: 30 * second, Byoyomi: 30 * second, Periods: 1}: 50,
	} {
		h, waited := sit(t, onClock(clock, person, person)), 0
		for ; waited < 100 && !h.Game().Dial(game.First, h.clock.Now()).Urgent(); waited++ {
			h.wait(1)
		}
		if waited != want {
			t.Errorf("%+v is urgent after %d s", clock, waited)
		}
	}
}

func TestAnImpossibleClockIsRefused(t *testing.T) {
	for _, clock := range []play.TimeControl{
		{Base: -1},
		{Increment: second},
		{MoveLimit: second},
		{Base: second, MoveLimit: -1},
		{Byoyomi: second},
		{Base: second, Periods: 1},
		{Byoyomi: second, Periods: 31},
		{Byoyomi: 2 * time.Hour, Periods: 1},
		{Byoyomi: second, Periods: 1, Increment: second},
	} {
		if _, err := play.NewGame(onClock(clock, person, person), time.Time{}); err == nil {
			t.Errorf("%+v passes", clock)
		}
	}
}
