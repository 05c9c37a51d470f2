package lesson

import (
	"errors"
	"maps"
	"slices"

	"chuhe/internal/store"
)

// Progress is how far the pupil has come.
type Progress struct {
	// Steps holds the number of steps done in each lesson, by its ID.
	Steps map[string]int `json:"steps,omitempty"`
}

// Saved is where Progress is kept.
var Saved = store.Document[Progress]{
	Name:    "lessons.json",
	Version: 1,
	Check: func(p Progress) error {
		for _, steps := range p.Steps {
			if steps < 0 {
				return errors.New("a count of steps is negative")
			}
		}
		return nil
	},
}

// With returns the progress once a step, counted from 0, is done.
func (p Progress) With(lesson Lesson, step int) Progress {
	steps := map[string]int{}
	maps.Copy(steps, p.Steps)
	steps[lesson.ID] = max(steps[lesson.ID], step+1)
	p.Steps = steps
	return p
}

// Finished reports whether every step of a lesson is done.
func (p Progress) Finished(lesson Lesson) bool { return p.Steps[lesson.ID] >= len(lesson.Steps) }

// Resume returns the step at which to open a lesson: the first not done, or else the first.
func (p Progress) Resume(lesson Lesson) int {
	if p.Finished(lesson) {
		return 0
	}
	return p.Steps[lesson.ID]
}

// Next returns the index of the first unfinished lesson, or -1.
func (p Progress) Next(course Course) int {
	return slices.IndexFunc(course, func(l Lesson) bool { return !p.Finished(l) })
}

// Count returns how many of a course's lessons are finished.
func (p Progress) Count(course Course) (finished int) {
	for _, lesson := range course {
		if p.Finished(lesson) {
			finished++
		}
	}
	return finished
}

// After returns the index of the lesson to take after one: the next that is unfinished, or else the first, or -1.
func (p Progress) After(course Course, index int) int {
	if later := p.Next(course[index+1:]); later >= 0 {
		return index + 1 + later
	}
	return p.Next(course)
}
