package puzzle_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"chuhe/internal/coach"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/store"
	"chuhe/rules"
)

func TestTheRatingFindsASolversLevelAndNoPuzzleRepeats(t *testing.T) {
	puzzles, random := collection(t), rand.New(rand.NewPCG(1, 2))
	for _, strength := range []int{600, 1200, 1800} {
		progress := puzzle.Saved.Default()
		for range 120 {
			p := progress.Next(puzzles, random)
			progress = progress.With(p, random.Float64() < 1/(1+math.Pow(10, float64(p.Rating-strength)/400)))
		}
		next := progress.Next(puzzles, random)
		if math.Abs(float64(progress.Rating-strength)) > 200 || math.Abs(float64(next.Rating-strength)) > 400 || len(progress.Tried) != 120 {
			t.Errorf("a solver of %d is rated %d after %d puzzles, and is set %d", strength, progress.Rating, len(progress.Tried), next.Rating)
		}
	}
}

func TestAFailureCostsLittleBeforeAStartIsChosen(t *testing.T) {
	fresh := puzzle.Saved.Default()
	if lost := fresh.Rating - fresh.With(puzzle.Puzzle{ID: "easy", Rating: 310}, false).Rating; lost < 1 || lost > 110 {
		t.Errorf("it cost %d points", lost)
	}
}

func TestTheRatingSettlesWithinTenPuzzlesFromAnyStart(t *testing.T) {
	puzzles, random := collection(t), rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		start    puzzle.Start
		strength int
	}{{puzzle.Casual, 1900}, {puzzle.Expert, 1000}, {puzzle.Club, 1500}, {puzzle.Beginner, 700}} {
		var errs []int
		for range 21 {
			progress := puzzle.Saved.Default().With(puzzles[0], true).StartingAt(c.start)
			for range 10 {
				p := progress.Next(puzzles, random)
				progress = progress.With(p, random.Float64() < 1/(1+math.Pow(10, float64(p.Rating-c.strength)/400)))
			}
			errs = append(errs, max(progress.Rating-c.strength, c.strength-progress.Rating))
		}
		slices.Sort(errs)
		if t.Log(c, errs[len(errs)/2]); errs[len(errs)/2] > 150 {
			t.Errorf("a solver of %d who starts as %s is off by %v", c.strength, c.start, errs)
		}
	}
}

func TestALongRecordFromAnEarlierReleaseStaysSettled(t *testing.T) {
	puzzles, progress := collection(t), puzzle.Progress{Rating: 1200, Tried: map[string]bool{}}
	for _, p := range puzzles[:70] {
		progress.Tried[p.ID] = true
	}
	if after := progress.With(puzzles[len(puzzles)-1], true); after.Rating != 1224 || progress.NeedsStart() {
		t.Errorf("one hard puzzle made it %d", after.Rating)
	}
}

func TestBookmarksComeLatestFirst(t *testing.T) {
	set := collection(t)[:3]
	progress := puzzle.Saved.Default().WithBookmark(set[0].ID, true).WithBookmark("gone", true).WithBookmark(set[1].ID, true).WithBookmark(set[2].ID, true)
	if got := progress.WithBookmark(set[1].ID, false).Marked(set[:1], set[1:]).IDs(); !slices.Equal(got, []string{set[2].ID, set[0].ID}) || !progress.Bookmarked(set[1].ID) {
		t.Errorf("got %v", got)
	}
}

func TestOnlyAFirstAttemptIsRatedAndFailuresComeBackLast(t *testing.T) {
	set, random := collection(t)[:3], rand.New(rand.NewPCG(1, 2))
	progress := puzzle.Saved.Default().With(set[0], true).With(set[1], false)
	if next := progress.Next(set, random); next.ID != set[2].ID {
		t.Errorf("the new puzzle does not come first: %s", next)
	}
	progress = progress.With(set[2], true)
	if next := progress.Next(set, random); next.ID != set[1].ID {
		t.Errorf("the failed puzzle does not come back: %s", next)
	}
	again := progress.With(set[1], true).With(set[0], false)
	if again.Rating != progress.Rating || again.Solved(set) != 3 || progress.Solved(set) != 2 || again.Next(set, random).ID == "" {
		t.Errorf("%+v became %+v", progress, again)
	}
}

func TestAYearOfDailyPuzzlesHasNoRepeatAndThreeStrengths(t *testing.T) {
	puzzles, seen := collection(t), map[string]bool{}
	for day := range puzzle.Day(366) {
		easy, medium, hard := puzzles.Daily(day+20000, puzzle.Easy), puzzles.Daily(day+20000, puzzle.Medium), puzzles.Daily(day+20000, puzzle.Hard)
		if puzzle.CountPieces(easy.Position) > 10 || len(easy.Solution) > 3 || easy.Rating >= medium.Rating || medium.Rating >= hard.Rating {
			t.Errorf("day %d has\n%s\n%s\n%s", day, easy, medium, hard)
		}
		seen[easy.ID], seen[medium.ID], seen[hard.ID] = true, true, true
	}
	if len(seen) != 3*366 {
		t.Errorf("only %d differ", len(seen))
	}
}

func TestABeginnerGetsFewPiecesAndShortSolutions(t *testing.T) {
	puzzles, random, progress := collection(t), rand.New(rand.NewPCG(1, 2)), puzzle.Saved.Default()
	for range 200 {
		p := progress.Next(puzzles, random)
		if puzzle.CountPieces(p.Position) > 10 || len(p.Solution) > 3 || progress.Strength() != puzzle.Easy {
			t.Fatalf("after %d puzzles, a solver of %d is set %s", len(progress.Tried), progress.Rating, p)
		}
		progress = progress.With(p, true)
		progress.Rating = 700
	}
}

func TestAnyStrengthKeepsTheStreakAndTheLongestIsRemembered(t *testing.T) {
	progress := puzzle.Saved.Default().WithDaily(1, puzzle.Medium).WithDaily(2, puzzle.Hard).WithDaily(2, puzzle.Easy).WithDaily(2, puzzle.Hard)
	if progress.Run != 2 || !slices.Equal(progress.Dailies, []puzzle.Strength{puzzle.Hard, puzzle.Easy}) || progress.FinishedDaily(3, puzzle.Easy) {
		t.Errorf("got %+v", progress)
	}
	if later := progress.WithDaily(9, puzzle.Easy); later.Run != 1 || later.LongestStreak() != 2 || later.FinishedDaily(9, puzzle.Hard) {
		t.Errorf("after a gap: %+v", later)
	}
}

func TestAStreakCountsLocalDaysAndEndsWithAMissedOne(t *testing.T) {
	evening := time.Date(2030, 3, 1, 23, 30, 0, 0, time.FixedZone("", 8*3600))
	day := puzzle.DayOf(evening)
	progress := puzzle.Saved.Default().WithDaily(day, puzzle.Easy).WithDaily(day, puzzle.Easy).WithDaily(puzzle.DayOf(evening.Add(time.Hour)), puzzle.Easy)
	got := []int{progress.Streak(day + 1), progress.Streak(day + 2), progress.Streak(day + 3), progress.WithDaily(day+3, puzzle.Easy).Run}
	if !slices.Equal(got, []int{2, 2, 0, 1}) {
		t.Errorf("got %v", got)
	}
}

func TestAClockSetBackAddsNothingToAStreak(t *testing.T) {
	progress := puzzle.Saved.Default().WithDaily(100, puzzle.Easy).WithDaily(101, puzzle.Easy)
	got := []int{progress.WithDaily(100, puzzle.Easy).WithDaily(101, puzzle.Easy).Run, progress.Streak(100), progress.Streak(50), progress.WithDaily(50, puzzle.Easy).WithDaily(51, puzzle.Easy).Streak(51)}
	if !slices.Equal(got, []int{2, 2, 0, 2}) {
		t.Errorf("got %v", got)
	}
}

func TestAMistakeComesBackAtGrowingIntervals(t *testing.T) {
	now, moves := time.Date(2030, 3, 1, 9, 0, 0, 0, time.UTC), coachtest.Moves(t, "b2b9 h2e2")
	mistakes := puzzle.Mistakes{}.Add(rules.Start(), moves[0], moves[1], now).Add(rules.Start(), moves[0], moves[1], now)
	var waits []time.Duration
	for _, solved := range []bool{true, false, true, true, true, true} {
		waiting, due := mistakes.Waiting(now)
		if len(waiting) != 1 || due != 1 {
			t.Fatalf("after %v, %d of %d are due", waits, due, len(waiting))
		}
		var m puzzle.Mistake
		mistakes, m = mistakes.With(waiting[0], solved, now)
		if _, due := mistakes.Waiting(now); due > 0 {
			t.Errorf("after %v it is due again at once", waits)
		}
		waits, now = append(waits, m.Due.Sub(now)), m.Due
	}
	const h = time.Hour
	waiting, _ := mistakes.Add(rules.Start(), moves[0], moves[1], now).Waiting(now)
	if !slices.Equal(waits[:5], []time.Duration{20 * h, 10 * time.Minute, 20 * h, 68 * h, 164 * h}) || len(waiting) > 0 {
		t.Errorf("the waits were %v, and %d still wait", waits, len(waiting))
	}
}

func TestAnyGoodMoveMendsAMistake(t *testing.T) {
	moves := coachtest.Moves(t, "a3a4 b4e4")
	pos := coachtest.Position(t, "Ke0 Ae1 Rb4 Rh4 Pa3 ke9 ae8 re4")
	exercise := puzzle.Mistakes{}.Add(pos, moves[0], moves[1], time.Time{})[0].Exercise(engine)
	for move, want := range map[string]coach.Verdict{"b4e4": coach.Solved, "h4e4": coach.Solved, "a3a4": coach.Wrong} {
		if answer, err := exercise.Try(t.Context(), coachtest.Moves(t, move)[0]); answer.Verdict != want || err != nil {
			t.Errorf("%s got %+v, %v", move, answer, err)
		}
	}
}

func TestTheReleasedFormatOpensWhole(t *testing.T) {
	released, _ := os.ReadFile("testdata/puzzles.json")
	p, _, err := coachtest.Load(t, puzzle.Saved, string(released))
	if err != nil || p.Rating != 1234 || len(p.Tried) != 2 || p.SolvedEver() != 1 || p.Streak(21975) != 3 || p.WithDaily(21975, puzzle.Easy).LongestStreak() != 4 {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestTheLaterFormatsOpenWhole(t *testing.T) {
	second, _ := os.ReadFile("testdata/puzzles2.json")
	if p, _, err := coachtest.Load(t, puzzle.Saved, string(second)); err != nil || !p.FinishedDaily(21974, puzzle.Hard) || p.LongestStreak() != 9 {
		t.Errorf("got %+v, %v", p, err)
	}
	if p := coachtest.FixtureIn(t, puzzle.Saved, "puzzles3.json"); !p.Bookmarked("1a2b3c4d5e") || p.BestRush != 17 || p.NeedsStart() {
		t.Errorf("got %+v", p)
	}
	if ms := coachtest.Fixture(t, puzzle.SavedMistakes); !ms.Has(rules.Start()) || ms[0].Best.String() != "h2e2" || ms[0].Successes != 2 {
		t.Errorf("got %+v", ms)
	}
}

func TestAMistakeThatCannotBePlayedIsSetAside(t *testing.T) {
	for _, data := range []string{`[{}]`, `[{"fen":"9"}]`, `[{"fen":"3k5/9/9/9/9/9/9/9/9/1R2K4 w","played":"b0b1","best":"b0c1"}]`} {
		mistakes, _, err := coachtest.Load(t, puzzle.SavedMistakes, `{"version":1,"data":`+data+`}`)
		if _, damaged := errors.AsType[*store.DamagedError](err); !damaged || mistakes != nil {
			t.Errorf("%s: got %v, %v", data, mistakes, err)
		}
	}
}
