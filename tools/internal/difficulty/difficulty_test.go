package difficulty

import (
	"testing"

	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/puzzle"
)

func TestAQuietMoveRatesHarderThanACheck(t *testing.T) {
	rate := func(pieces, solution string) int {
		return Estimate(puzzle.New(coachtest.Position(t, pieces), coachtest.Moves(t, solution)))
	}
	short := rate("Ke0 Ae1 Ra8 Rh5 ke9", "h5h9")
	checks := rate("Ke0 Ae1 Ra7 Rh5 ke8", "h5h8 e8e9 a7a9")
	quiet := rate("Ke0 Ae1 Cb0 kd9 pi6", "e1d2 i6i5 b0d0")
	if short >= checks || checks >= quiet {
		t.Errorf("got %d, %d and %d", short, checks, quiet)
	}
}

func TestASpiteCheckAddsNothing(t *testing.T) {
	const pieces = "Ke0 Ra7 Rh5 ke9 ne5 rc3"
	plain := puzzle.New(coachtest.Position(t, pieces), coachtest.Moves(t, "h5h8 c3c4 a7a9"))
	spite := puzzle.New(coachtest.Position(t, pieces+" Ad0"), coachtest.Moves(t, "h5h8 c3e3 d0e1 e3e1 e0e1 e9d9 a7a9"))
	plain.Position = spite.Position
	if a, b := Estimate(plain), Estimate(spite); Delays(spite) != 2 || b >= a+100 { // any other move adds 200 or more
		t.Errorf("%d delays make %d of %d", Delays(spite), b, a)
	}
}
