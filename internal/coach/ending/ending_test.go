package ending_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/ending"
	"chuhe/internal/endgame"
	"chuhe/internal/store"
	"chuhe/internal/testkit"
	"chuhe/rules"
)

var cache = flag.String("cache", "", "play every drill, and keep the tables that it takes in this `folder`")

func course(t *testing.T) ending.Course {
	c, err := ending.Parse(testkit.Text(t, "res/endings.toml"))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func prepare(t *testing.T, d ending.Drill) ending.Trainer {
	folder := *cache
	if folder == "" {
		folder = t.TempDir()
	}
	trainer, err := ending.Prepare(t.Context(), d, &ai.Engine{}, store.Folder(folder), func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return trainer
}

func begin(t *testing.T, trainer ending.Trainer, seed uint64) ending.Task {
	task, err := trainer.Begin(t.Context(), rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		t.Fatal(err)
	}
	return task
}

func drill(t *testing.T, id string) ending.Task {
	c := course(t)
	return begin(t, prepare(t, c[slices.IndexFunc(c, func(d ending.Drill) bool { return d.ID == id })]), 1)
}

// follow takes the hints to the end, and counts them.
func follow(t *testing.T, e coach.Exercise) (moves int) {
	for moves = 1; moves < 80; moves++ {
		m, _ := e.Hint(t.Context())
		answer, _ := e.Try(t.Context(), m)
		switch answer.Verdict {
		case coach.Wrong:
			t.Fatalf("the hint %v in %s: %+v", m, e.Position().FEN(), answer)
		case coach.Solved:
			return moves
		}
		if e = answer.Next; ending.MovesMade(e) != moves {
			t.Fatalf("it counts %d moves of %d", ending.MovesMade(e), moves)
		}
	}
	t.Fatalf("the hints lead nowhere: %s", e.Position().FEN())
	return 0
}

func TestEveryDrillHasVariedStartsAndCanBeDoneInPar(t *testing.T) {
	c := course(t)
	if len(c) < 60 {
		t.Errorf("there are %d drills", len(c))
	}
	for _, d := range c {
		t.Run(d.ID, func(t *testing.T) {
			if *cache == "" && !(*endgame.Set)(nil).Has(d.Ending.Material) {
				t.Skip("its ending is not built in: run it with -cache")
			}
			trainer, starts := prepare(t, d), map[rules.Position]bool{}
			for seed := range uint64(6) {
				task := begin(t, trainer, seed)
				if starts[task.Position()] {
					continue
				}
				starts[task.Position()] = true
				moves := follow(t, task.Exercise)
				if d.Starts != nil {
					t.Log(task.Position().FEN(), moves)
				}
				if moves > max(task.Par, d.Hold) || d.Starts == nil && moves < task.Par {
					t.Errorf("%s took %d moves, and par is %d", task.Position().FEN(), moves, task.Par)
				}
			}
			if len(starts) < 3 {
				t.Errorf("it has %d starts", len(starts))
			}
		})
	}
}

func TestExactlyTheMovesThatChangeTheResultAreRefusedAndShownWhy(t *testing.T) {
	var tables *endgame.Set
	for id, fault := range map[string]coach.Fault{"horse_elephant": ending.LosesWin, "hold_full_guard": ending.LosesDraw} {
		task, refused := drill(t, id), 0
		start, _ := tables.Probe(rules.NewLine(task.Position()))
		for _, m := range task.Position().LegalMoves() {
			answer, _ := task.Try(t.Context(), m)
			after, _ := tables.Probe(rules.NewLine(coachtest.After(t, task.Position(), coach.Moves{m})))
			shown, _ := tables.Probe(rules.NewLine(coachtest.After(t, task.Position(), append(coach.Moves{m}, answer.Reply...))))
			if (answer.Fault == fault) != (after.Result != start.Result) || len(answer.Reply) == 0 || shown.Result != after.Result {
				t.Errorf("%s: %v got %+v", task.Position().FEN(), m, answer)
			}
			if answer.Verdict == coach.Wrong {
				refused++
			}
		}
		if refused == 0 {
			t.Errorf("%s: nothing was refused", id)
		}
	}
}

func TestGoingRoundInCirclesNeverLeavesThePupilStuck(t *testing.T) {
	for _, id := range []string{"horse_elephant", "chariot_full", "soldier_alone", "chariot_horse"} {
		e, back := drill(t, id).Exercise, rules.NoMove
		for range 2 * rules.MoveLimitPlies {
			hint, _ := e.Hint(t.Context())
			// It takes its last move back if that keeps the win, and else makes the first move that does.
			for _, m := range slices.Concat([]rules.Move{back}, e.Position().LegalMoves(), []rules.Move{hint}) {
				if e.Position().Validate(m) != nil {
					continue
				}
				answer, _ := e.Try(t.Context(), m)
				if m == hint && answer.Verdict == coach.Wrong {
					t.Fatalf("%s: the hint in %s got %+v", id, e.Position().FEN(), answer)
				}
				if answer.Verdict == coach.Right {
					e, back = answer.Next, rules.NewMove(m.To(), m.From())
					break
				}
			}
		}
		if end := coachtest.Solve(t, e); len(end.LegalMoves()) > 0 || ending.MovesMade(e) < 20 {
			t.Errorf("%s: after %d moves it ended in %s", id, ending.MovesMade(e), end.FEN())
		}
	}
}

func TestStarsAreForSpeedAndCare(t *testing.T) {
	for _, c := range [][4]int{{12, 12, 0, 3}, {14, 12, 0, 3}, {15, 12, 0, 2}, {25, 12, 0, 1}, {12, 12, 1, 2}, {12, 12, 9, 1}, {15, 0, 0, 3}, {15, 0, 1, 2}} {
		if got := ending.Stars(c[0], c[1], c[2]); got != c[3] {
			t.Errorf("%d moves, par %d, %d helps: %d stars", c[0], c[1], c[2], got)
		}
	}
}

func TestProgressKeepsTheBest(t *testing.T) {
	c := course(t)
	p := coachtest.Fixture(t, ending.Saved).With(c[0], 1).With(c[1], 2)
	if done, stars := p.Count(c); done != 3 || stars != 3+2+1 || p.Next(c) != 2 {
		t.Errorf("%v: %d done, %d stars", p, done, stars)
	}
	if _, _, err := coachtest.Load(t, ending.Saved, `{"version":1,"data":{"stars":{"x":4}}}`); err == nil {
		t.Error("four stars were accepted")
	}
}

func TestABadCourseIsRefusedWithItsCause(t *testing.T) {
	const good = "[[drill]]\nid = 'a'\nchapter = 'c'\nending = 'R-A'\nmoves = [1, 2]\n"
	for text, want := range map[string]string{
		good + good: "two drills", good + "hold = 3": "either", good + "holt = 3": "holt", strings.Replace(good, "R-A", "X", 1): "two armies",
	} {
		if _, err := ending.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}
