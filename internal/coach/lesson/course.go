// Package lesson reads the beginner's course and judges its steps. The course
// is data: see res/lessons.toml, whose words are in res/text/en/lesson.toml.
package lesson

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"chuhe/internal/coach"
	"chuhe/internal/coach/mate"
	"chuhe/rules"
)

// Course is the lessons in their order.
type Course []Lesson

// Lesson is a few steps on one subject.
type Lesson struct {
	ID      string
	Chapter string
	Piece   Kind         // its emblem
	Mate    mate.Pattern // the pattern that it teaches, if any
	Steps   []Step       `toml:"step"`
}

// Goal is the kind of thing that a step asks for.
type Goal string

// The goals. The pupil always has Red.
const (
	Touch   Goal = "touch"   // one of Points
	Refused Goal = "refused" // try Line's move, or any other that the rules refuse for the same reason
	Collect Goal = "collect" // visit all of Points with a piece of the kind Use, while Black stands still
	Play    Goal = "play"    // Line, or one of Also
	Check   Goal = "check"   // any check
	Rescue  Goal = "rescue"  // any move that leaves Black nothing to win
	Mate    Goal = "mate"    // in Within moves
	Win     Goal = "win"     // in any number of moves
)

// Step is one thing to do on the board.
type Step struct {
	Goal Goal
	// From may be left out of the file, to go on from the end of the previous step's Line.
	From   coach.Position `toml:"fen"`
	Points Points
	Use    Kind
	Line   coach.Moves
	Also   coach.Moves
	Within int
	// Guided shows the answer from the start.
	Guided bool
	// Characters shows the pieces with their characters, whichever set the pupil uses.
	Characters bool
}

// Kind is a kind of piece, stored as its English name.
type Kind struct{ rules.Kind }

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *Kind) UnmarshalText(text []byte) error {
	for k.Kind = range rules.Kind(rules.NumKinds) {
		if k.String() == string(text) {
			return nil
		}
	}
	return fmt.Errorf("%q is not a piece", text)
}

// Points are stored as ICCS with spaces between.
type Points []rules.Point

// UnmarshalText implements encoding.TextUnmarshaler.
func (points *Points) UnmarshalText(text []byte) error {
	for word := range strings.FieldsSeq(string(text)) {
		if len(word) != 2 || word[0]-'a' >= rules.NumFiles || word[1]-'0' >= rules.NumRanks {
			return fmt.Errorf("%q is not a point", word)
		}
		*points = append(*points, rules.NewPoint(int(word[0]-'a'), int(word[1]-'0')))
	}
	return nil
}

// Parse reads a course.
func Parse(text string) (Course, error) {
	var file struct{ Lesson Course }
	err := coach.DecodeTOML(text, &file)
	if err != nil {
		return nil, err
	}
	for n, lesson := range file.Lesson {
		if len(lesson.Steps) == 0 || file.Lesson.Index(lesson.ID) != n {
			return nil, fmt.Errorf("lesson %q has no steps, or shares its id", lesson.ID)
		}
		var end rules.Position
		for i := range lesson.Steps {
			if end, err = lesson.Steps[i].complete(end); err != nil {
				return nil, fmt.Errorf("lesson %s, step %d: %w", lesson.ID, i+1, err)
			}
		}
	}
	return file.Lesson, nil
}

// Index returns the place of a lesson in the course, or -1.
func (c Course) Index(id string) int {
	return slices.IndexFunc(c, func(l Lesson) bool { return l.ID == id })
}

// complete gives the step its position and checks it. It returns the position in which the step ends.
func (s *Step) complete(previous rules.Position) (rules.Position, error) {
	if s.From.IsZero() {
		s.From.Position = previous
	}
	if s.From.IsZero() || s.From.Turn() != rules.Red {
		return previous, errors.New("it needs a position with Red to move")
	}
	has := map[Goal]bool{
		Touch: len(s.Points) > 0, Collect: len(s.Points) > 0, Refused: len(s.Line) == 1, Play: len(s.Line) > 0,
		Mate: s.Within > 0, Check: true, Rescue: true, Win: true,
	}
	if !has[s.Goal] {
		return previous, fmt.Errorf("the goal %q is unknown or incomplete", s.Goal)
	}
	if s.Guided && !slices.Contains([]Goal{Touch, Collect, Play, Refused}, s.Goal) {
		return previous, fmt.Errorf("the goal %q has no points or line to guide by", s.Goal)
	}
	if s.Goal != Play {
		return s.From.Position, nil
	}
	return s.Line.PlayFrom(s.From.Position)
}

// TitleKey returns the translation key of the lesson's name.
func (l Lesson) TitleKey() string {
	if l.Mate != mate.NoPattern {
		return "mate." + string(l.Mate)
	}
	return "lesson." + l.ID
}

// TaskKey returns the translation key of what a step asks. In it, {1} stands for the first move of the step's Line.
func (l Lesson) TaskKey(step int) string { return fmt.Sprintf("lesson.%s_%d", l.ID, step+1) }

// PraiseKey returns the translation key of what is said once a step is done.
func (l Lesson) PraiseKey(step int) string { return l.TaskKey(step) + "_done" }

// Chapter returns the lessons of a chapter.
func (c Course) Chapter(name string) Course {
	return slices.DeleteFunc(slices.Clone(c), func(l Lesson) bool { return l.Chapter != name })
}
