package lesson_test

import (
	"testing"

	"chuhe/internal/coach"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/lesson"
	"chuhe/rules"
)

// hasPassedAStar tells, without the lesson's own search, whether a soldier is stranded.
func hasPassedAStar(soldier rules.Point, stars []rules.Point) bool {
	for _, star := range stars {
		if star.Rank() < soldier.Rank() {
			return true
		}
	}
	return false
}

func TestEveryFirstMoveOfACollectStepIsJudgedTruly(t *testing.T) {
	tried := 0
	for _, l := range course(t) {
		for i, step := range l.Steps {
			if step.Goal != lesson.Collect {
				continue
			}
			for _, m := range step.From.LegalMoves() {
				tried++
				var want coach.Fault
				if kind := step.From.At(m.From()).Kind(); kind != step.Use.Kind {
					want = lesson.WrongPiece
				} else if kind == rules.Soldier && hasPassedAStar(m.To(), step.Points) {
					want = lesson.Stranded // every other piece can go back
				}
				answer, err := step.Exercise(engine).Try(t.Context(), m)
				if err != nil || answer.Fault != want {
					t.Errorf("%s %d: %v has the fault %q, want %q (%v)", l.ID, i+1, m, answer.Fault, want, err)
				}
			}
		}
	}
	if tried < 100 {
		t.Errorf("only %d moves were tried", tried)
	}
}

func TestACheckDownTheFileDoesNotEndTheChariotsLesson(t *testing.T) {
	answer, _ := step(t, "chariot", 3).Exercise(engine).Try(t.Context(), coachtest.Moves(t, "c1d1")[0])
	if answer.Verdict != coach.Right {
		t.Fatalf("got %+v", answer)
	}
	coachtest.Solve(t, answer.Next)
}

func TestAMateWhileStarsAreLeftIsNotBlamedOnTheStars(t *testing.T) {
	trap := step(t, "chariot", 3)
	trap.From.Position = coachtest.Position(t, "Ke0 Rc1 kd9")
	if answer, _ := trap.Exercise(engine).Try(t.Context(), coachtest.Moves(t, "c1d1")[0]); answer.Fault != lesson.TrapsGeneral {
		t.Errorf("got %+v", answer)
	}
}
