package explorer_test

import (
	"slices"
	"testing"

	"chuhe/internal/coach/coachtest"
	"chuhe/internal/explorer"
	"chuhe/internal/library"
	"chuhe/rules"
)

func TestMastersOpenWithTheCentralCannonOnWhicheverWingTheGameDoes(t *testing.T) {
	start := rules.Start()
	report := explorer.Masters(start)
	for _, known := range coachtest.Moves(t, "h2e2 b2e2") {
		if got := report.Preferring(start, []rules.Move{known}).Main(); got[0] != known || len(got) > 3 || report.Games < 20_000 {
			t.Errorf("with %s on the board, the main moves of %d games are %v", known, report.Games, got)
		}
	}
}

func TestAMirrorImageIsAnotherMoveInAPositionThatIsNotSymmetric(t *testing.T) {
	position := coachtest.After(t, rules.Start(), coachtest.Moves(t, "h2e2"))
	report := explorer.Masters(position)
	if got := report.Preferring(position, coachtest.Moves(t, "b9c7")); !slices.Equal(got.Moves, report.Moves) || got.Moves[0].Move.String() != "h9g7" {
		t.Errorf("got %v", got.Moves)
	}
}

func TestPercentagesAreRoundedAndLeaveOutGamesWithoutAResult(t *testing.T) {
	for tally, want := range map[library.Tally][3]int{
		{Games: 2}: {},
		{Games: 3, RedWins: 1, Draws: 1, BlackWins: 1}: {33, 33, 33},
		{Games: 9, RedWins: 1, BlackWins: 7}:           {13, 0, 88},
	} {
		if got := explorer.Percentages(tally); got != want {
			t.Errorf("%+v: got %v, want %v", tally, got, want)
		}
	}
}
