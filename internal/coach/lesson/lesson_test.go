package lesson_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/lesson"
	"chuhe/internal/coach/mate"
	"chuhe/internal/testkit"
	"chuhe/rules"
)

var engine = &ai.Engine{HashMB: 1}

func course(t *testing.T) lesson.Course {
	text, err := os.ReadFile(filepath.Join(testkit.Root(t), "res/lessons.toml"))
	if err != nil {
		t.Fatal(err)
	}
	parsed, err := lesson.Parse(string(text))
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func step(t *testing.T, id string, number int) lesson.Step {
	c := course(t)
	return c[c.Index(id)].Steps[number-1]
}

func TestEveryStepCanBePlayedThrough(t *testing.T) {
	for _, l := range course(t) {
		for i, s := range l.Steps {
			t.Run(l.TaskKey(i), func(t *testing.T) {
				switch s.Goal {
				case lesson.Touch:
					checkTouch(t, s)
				case lesson.Refused:
					refusal, ok := errors.AsType[*rules.MoveError](s.From.Validate(s.Line[0]))
					if !ok || !s.SolvedByRefusal(refusal) || refusal.Reason == rules.WrongShape {
						t.Errorf("%s is answered with %v", s.Line, refusal)
					}
				case lesson.Mate:
					checkMate(t, s, l.Mate)
				default:
					checkMoves(t, s)
				}
			})
		}
	}
}

func checkTouch(t *testing.T, s lesson.Step) {
	for pt := range rules.Point(rules.NumPoints) {
		if s.SolvedByTouch(pt) && s.From.At(pt) == rules.NoPiece {
			t.Errorf("nothing stands on %s", pt)
		}
	}
	if !s.SolvedByTouch(s.Points[0]) {
		t.Error("its own point does not solve it")
	}
}

func checkMoves(t *testing.T, s lesson.Step) {
	end := coachtest.Solve(t, s.Exercise(engine))
	if s.Goal == lesson.Win && len(end.LegalMoves()) > 0 {
		t.Errorf("%s is no win", end.FEN())
	}
	for _, m := range s.Also {
		coachtest.After(t, s.From.Position, coach.Moves{m})
	}
}

// checkMate plays every solution, since the praise has to fit whichever the pupil finds.
func checkMate(t *testing.T, s lesson.Step, pattern mate.Pattern) {
	var prover mate.Prover
	if line, _ := prover.Shortest(t.Context(), s.From.Position, s.Within); mate.Length(line) != s.Within {
		t.Fatalf("the quickest mate is %v", line)
	}
	var follow func(e coach.Exercise, within int)
	follow = func(e coach.Exercise, within int) {
		keys, _ := prover.Keys(t.Context(), e.Position(), within)
		for _, key := range keys {
			answer, _ := e.Try(t.Context(), key)
			switch name := mate.Name(e.Position(), coach.Moves{key}); {
			case answer.Verdict == coach.Right:
				follow(answer.Next, within-1)
			case answer.Verdict == coach.Wrong || pattern != mate.NoPattern && name != pattern:
				t.Errorf("%s in %s: %+v, named %q", key, e.Position().FEN(), answer, name)
			}
		}
	}
	follow(s.Exercise(engine), s.Within)
}

func TestCheckmateAndStalemateAreNotConfused(t *testing.T) {
	c := course(t)
	for id, wantCheck := range map[string]bool{"checkmate": true, "stalemate": false} {
		for i, s := range c[c.Index(id)].Steps {
			if end := coachtest.Solve(t, s.Exercise(engine)); end.InCheck() != wantCheck {
				t.Errorf("%s, step %d, ends in %s", id, i+1, end.FEN())
			}
		}
	}
}

func TestWrongMovesSayWhatIsWrong(t *testing.T) {
	for _, c := range []struct {
		id    string
		step  int
		moves string
		fault coach.Fault
		reply string
	}{
		{"chariot", 1, "e0e1", lesson.WrongPiece, ""},
		{"soldier", 4, "e5e6", lesson.Stranded, ""},
		{"horse", 3, "e3c2", coach.NotAsked, ""},
		{"capture", 3, "e4b4", coach.NotBest, "b9b4"},
		{"capture", 4, "e0d0", lesson.Unsafe, "d6c4"},
		{"check", 1, "a4a5", lesson.NoCheck, ""},
		{"checkmate", 2, "b7b9", coach.NotYetMate, "d9d8"},
		{"opening", 1, "a3a4", coach.NotAsked, ""},
	} {
		answer, err := step(t, c.id, c.step).Exercise(engine).Try(t.Context(), coachtest.Moves(t, c.moves)[0])
		if err != nil || answer.Verdict != coach.Wrong || answer.Fault != c.fault || !strings.HasPrefix(answer.Reply.String(), c.reply) {
			t.Errorf("%s %d: %s got %+v, %v", c.id, c.step, c.moves, answer, err)
		}
	}
}

func TestBlackStepsOutOfACheckWhileStarsAreCollected(t *testing.T) {
	answer, _ := step(t, "chariot", 2).Exercise(engine).Try(t.Context(), coachtest.Moves(t, "b2b9")[0])
	if answer.Verdict != coach.Right || answer.Reply.String() != "d9d8" || len(lesson.Stars(answer.Next)) != 3 {
		t.Fatalf("got %+v", answer)
	}
	coachtest.Solve(t, answer.Next)
}

func TestPlayingForAWinTakesBackALostChariot(t *testing.T) {
	s := lesson.Step{Goal: lesson.Win, From: coach.Position{Position: coachtest.Position(t, "Ke0 Ae1 Rd4 ke9 ad9 af9")}}
	answer, _ := s.Exercise(engine).Try(t.Context(), coachtest.Moves(t, "d4d9")[0])
	if answer.Verdict != coach.Wrong || answer.Claim.Kind != coach.LosesMaterial || answer.Reply.String() != "e9d9" {
		t.Errorf("got %+v", answer)
	}
}

func TestPlayingForAWinGoesOnWhenAPieceIsLostAnyway(t *testing.T) {
	forked := coachtest.Position(t, "Ke0 Ra0 Rh3 Ni4 ke9 ae8 af9 be7 bg9 nc1")
	exercise := lesson.Step{Goal: lesson.Win, From: coach.Position{Position: forked}}.Exercise(engine)
	hint, _ := exercise.Hint(t.Context())
	plain, _ := coach.Refute(t.Context(), engine, rules.NewGame(forked), hint, lesson.NoWin)
	if answer, _ := exercise.Try(t.Context(), hint); answer.Verdict != coach.Right || !plain.CostsPiece(forked) {
		t.Errorf("%s, which costs %+v, got %+v", hint, plain.Claim, answer)
	}
}

func TestPlayingForAWinHasNoMoveLimit(t *testing.T) {
	setup := step(t, "first_win", 1).From.Setup()
	setup.QuietPlies = rules.MoveLimitPlies - 3
	late, _ := setup.Position()
	exercise := lesson.Step{Goal: lesson.Win, From: coach.Position{Position: late}}.Exercise(engine)
	for _, m := range coachtest.Moves(t, "a0a1 i0i1") {
		answer, _ := exercise.Try(t.Context(), m)
		if answer.Verdict != coach.Right {
			t.Fatalf("%s got %+v", m, answer)
		}
		exercise = answer.Next
	}
}

func TestABadCourseNamesItsFault(t *testing.T) {
	const head, fen = "[[lesson]]\nid='x'\n[[lesson.step]]\n", "fen='3k5/9/9/9/9/9/9/9/9/R3K4 w'\n"
	for text, want := range map[string]string{
		head + "goal='check'":                                 "step 1: it needs a position",
		head + fen + "goal='dance'":                           `"dance" is unknown`,
		head + fen + "goal='play'\nline='a0b1'":               "move 1",
		head + fen + "goal='touch'\npoints='j0'":              `"j0" is not a point`,
		head + fen + "goal='check'\nuse='queen'":              `"queen" is not a piece`,
		head + fen + "goal='check'\ngided=true":               "gided",
		head + fen + "goal='check'\nguided=true\npoints='a1'": "no points or line",
		"[[lesson]]\nid='x'":                                  "no steps",
	} {
		if _, err := lesson.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestProgressResumesAndNeverGoesBack(t *testing.T) {
	c := course(t)
	saved := coachtest.Fixture(t, lesson.Saved)
	if got := []int{saved.Count(c), saved.Next(c), saved.Resume(c[0]), saved.Resume(c[1])}; !slices.Equal(got, []int{1, 1, 0, 1}) {
		t.Errorf("the fixture reads as %v", got)
	}
	later := saved.With(c[0], 0).With(c[1], 1)
	if !later.Finished(c[0]) || later.Resume(c[1]) != 2 || saved.Resume(c[1]) != 1 {
		t.Errorf("%v became %v", saved, later)
	}
}
