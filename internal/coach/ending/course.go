// Package ending is the endgame course: drills that are played from varied starts against the best defence.
package ending

import (
	"errors"
	"fmt"
	"slices"

	"chuhe/internal/coach"
	"chuhe/internal/endgame"
	"chuhe/rules"
)

// Drill is one ending to win or to hold. Red attacks: the pupil has Red in a win, and Black in a hold.
type Drill struct {
	ID      string
	Chapter string
	Ending  Material
	// Hold asks for a draw against so many moves. Without it the goal is to win.
	Hold int
	// Moves is the least and the most that the quickest win from a start may take.
	Moves [2]int
	// Low puts one of Red's soldiers on the last ranks but one or two. The others start high.
	Low bool
	// Starts are for an ending that is too large to solve. The engine then defends, and judges.
	Starts []coach.Position
}

// Material is written as in "R-NAA".
type Material struct{ endgame.Material }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Material) UnmarshalText(text []byte) (err error) {
	m.Material, err = endgame.ParseMaterial(string(text))
	return err
}

// TitleKey returns the key of the drill's name.
func (d Drill) TitleKey() string { return "drill." + d.ID }

// IdeaKey returns the key of the sentences that say how it is done.
func (d Drill) IdeaKey() string { return "drill." + d.ID + "_idea" }

// Course is the drills, in the order in which they are offered.
type Course []Drill

// Parse reads a course in TOML.
func Parse(text string) (Course, error) {
	var file struct{ Drill Course }
	if err := coach.DecodeTOML(text, &file); err != nil {
		return nil, err
	}
	for i, d := range file.Drill {
		if err := d.check(); err != nil {
			return nil, fmt.Errorf("drill %q: %w", d.ID, err)
		}
		if slices.ContainsFunc(file.Drill[:i], func(other Drill) bool { return other.ID == d.ID }) {
			return nil, fmt.Errorf("two drills have the id %q", d.ID)
		}
	}
	return file.Drill, nil
}

func (d Drill) check() error {
	switch {
	case d.ID == "" || d.Chapter == "" || d.Ending.Material[0].Attackers() == 0:
		return errors.New("it needs an id, a chapter, and an ending in which Red attacks")
	case d.Hold < 0 || (d.Hold > 0) == (d.Moves[0] > 0) || d.Moves[0] > d.Moves[1]:
		return errors.New("it needs either a range of moves or a number to hold")
	}
	return nil
}

// Chapters returns the names of the chapters, in order.
func (c Course) Chapters() (names []string) {
	for _, d := range c {
		names = append(names, d.Chapter)
	}
	return slices.Compact(names)
}

// Chapter returns the drills of one.
func (c Course) Chapter(name string) Course {
	return slices.DeleteFunc(slices.Clone(c), func(d Drill) bool { return d.Chapter != name })
}

// After returns the drill that follows one, if there is any.
func (c Course) After(d Drill) (next Drill, ok bool) {
	i := slices.IndexFunc(c, func(other Drill) bool { return other.ID == d.ID }) + 1
	if i == len(c) {
		return next, false
	}
	return c[i], true
}

// Emblem returns the pupil's most valuable piece.
func (d Drill) Emblem() rules.Piece {
	best := rules.General
	for kind, count := range d.Ending.Material[d.Pupil()] {
		if count > 0 && (best == rules.General || coach.Worth(rules.Kind(kind)) > coach.Worth(best)) {
			best = rules.Kind(kind)
		}
	}
	return rules.NewPiece(d.Pupil(), best)
}
