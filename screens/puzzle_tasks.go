package screens

import (
	"fmt"
	"slices"

	"chuhe/internal/coach"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/game"
	"chuhe/rules"
)

// puzzleTask is what the puzzle page sets: a puzzle of the collection, or one of the player's mistakes.
type puzzleTask interface {
	exercise() coach.Exercise
	// blunder is the move to improve on, or NoMove.
	blunder() rules.Move
	goal() string
	// setting stands under the goal until the task is solved, and moral after.
	setting() string
	moral() string
	caption() string
	// score records the attempt, which is clean if it had no slip or hint. It is called once.
	score(clean bool)
	// solved is called when the player reaches the end by their own moves, with help or without.
	solved()
	// isLast reports whether next would return nil.
	isLast() bool
	next() puzzleTask
}

func (a *app) toMoveText(position rules.Position) string {
	return a.text("puzzle.to_move", a.sideName(game.Xiangqi, game.SideOf(position.Turn())))
}

// ratedTask is a puzzle of the collection: a day's, or one drawn from a set.
type ratedTask struct {
	*app
	puzzle puzzle.Puzzle
	set    puzzle.Collection
	daily  *puzzle.Day
	change int // of the rating
}

func (a *app) drawPuzzle(set puzzle.Collection) *ratedTask {
	return &ratedTask{app: a, puzzle: a.puzzleProgress.Next(set, a.random), set: set}
}

func (t *ratedTask) exercise() coach.Exercise { return t.puzzle.Exercise(t.searcher) }

func (t *ratedTask) blunder() rules.Move { return rules.NoMove }

func (t *ratedTask) goal() string { return t.text(t.puzzle.Themes[0].Key()) }

func (t *ratedTask) setting() string { return t.toMoveText(t.puzzle.Position) }

func (t *ratedTask) moral() string {
	var parts []string
	for _, theme := range t.puzzle.Themes[1:] {
		parts = append(parts, t.text(theme.Key()))
	}
	return joinDetails(append(parts, t.text("puzzle.difficulty", t.puzzle.Rating))...)
}

func (t *ratedTask) caption() string {
	rating := t.text("puzzle.your_rating", t.puzzleProgress.Rating)
	if t.change == 0 {
		return rating
	}
	return t.text("puzzle.rating_change", rating, fmt.Sprintf("%+d", t.change))
}

func (t *ratedTask) score(clean bool) {
	progress := t.puzzleProgress.With(t.puzzle, clean)
	t.change = progress.Rating - t.puzzleProgress.Rating
	keep(t.app, puzzle.Saved, &t.puzzleProgress, progress, nil)
}

func (t *ratedTask) solved() {
	if t.daily != nil {
		keep(t.app, puzzle.Saved, &t.puzzleProgress, t.puzzleProgress.WithDaily(*t.daily), nil)
	}
}

func (t *ratedTask) isLast() bool { return len(t.set) < 2 }

func (t *ratedTask) next() puzzleTask {
	if t.isLast() {
		return nil
	}
	next := t.drawPuzzle(slices.DeleteFunc(slices.Clone(t.set), func(p puzzle.Puzzle) bool { return p.ID == t.puzzle.ID }))
	next.set = t.set
	return next
}

// mistakeTask is a position in which the player blundered.
type mistakeTask struct {
	*app
	mistake puzzle.Mistake
	// queue is the mistakes that were due when the run began, and are still to come.
	queue puzzle.Mistakes
}

// dueMistakes returns the first of a run through the mistakes that are due, or nil.
func (a *app) dueMistakes() puzzleTask {
	waiting, due := a.mistakes.Waiting(a.clock.Now())
	return (&mistakeTask{app: a, queue: waiting[:due]}).next()
}

func (t *mistakeTask) exercise() coach.Exercise { return t.mistake.Exercise(t.searcher) }

func (t *mistakeTask) blunder() rules.Move { return t.mistake.Played.Move }

func (t *mistakeTask) goal() string { return t.text("puzzle.mistake_task") }

func (t *mistakeTask) setting() string {
	return t.text("puzzle.mistake_played", t.moveText(t.mistake.Position.Position, t.mistake.Played.Move))
}

func (t *mistakeTask) moral() string {
	if t.mistake.Learnt() {
		return t.text("puzzle.mistake_learnt")
	}
	return t.text("puzzle.mistake_returns", t.whenText(t.mistake.Due))
}

func (t *mistakeTask) caption() string { return t.toMoveText(t.mistake.Position.Position) }

func (t *mistakeTask) score(clean bool) {
	var mistakes puzzle.Mistakes
	mistakes, t.mistake = t.mistakes.With(t.mistake, clean, t.clock.Now())
	keep(t.app, puzzle.SavedMistakes, &t.mistakes, mistakes, nil)
}

func (t *mistakeTask) solved() {}

func (t *mistakeTask) isLast() bool { return len(t.queue) == 0 }

func (t *mistakeTask) next() puzzleTask {
	if t.isLast() {
		return nil
	}
	return &mistakeTask{app: t.app, mistake: t.queue[0], queue: t.queue[1:]}
}
