// Package repertoire is the opening lines that a player means to know, and when each is next to be drilled.
package repertoire

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"chuhe/internal/coach"
	"chuhe/internal/store"
	"chuhe/rules"
)

// The limits.
const (
	MaxLines = 300
	MaxPlies = 60
)

// Why a line cannot be marked.
var (
	ErrNoOwnMove = errors.New("the line has no move of the player's side")
	ErrTooLong   = fmt.Errorf("a line may have at most %d plies", MaxPlies)
	ErrFull      = fmt.Errorf("a repertoire may have at most %d lines", MaxLines)
)

// Line is a line from the usual start. It stands for its mirror image too.
type Line struct {
	// Black is set if the player has Black.
	Black bool        `json:"black,omitempty"`
	Moves coach.Moves `json:"moves"`
	// Successes counts the times in a row that it was played when due, with no slip or hint.
	Successes int       `json:"successes,omitempty"`
	Due       time.Time `json:"due"`
}

// Side returns the player's side.
func (l Line) Side() rules.Color {
	if l.Black {
		return rules.Black
	}
	return rules.Red
}

// firstPly is the index of the player's first move.
func (l Line) firstPly() int { return int(l.Side()) }

func (l Line) begins(side rules.Color, moves []rules.Move) bool {
	if l.Side() != side || len(moves) > len(l.Moves) {
		return false
	}
	return slices.Equal(l.Moves[:len(moves)], moves) || slices.Equal(l.Moves[:len(moves)], mirrored(moves))
}

func (l Line) check() error {
	if len(l.Moves) <= l.firstPly() {
		return ErrNoOwnMove
	}
	if l.Successes < 0 {
		return errors.New("a line has a negative count")
	}
	_, err := l.Moves.PlayFrom(rules.Start())
	return err
}

func mirrored(moves []rules.Move) coach.Moves {
	image := make(coach.Moves, len(moves))
	for i, m := range moves {
		image[i] = m.Mirror()
	}
	return image
}

// Repertoire is the lines of both sides, oldest first. None is the beginning of another.
// The methods return a changed copy.
type Repertoire []Line

// File is where it is kept.
var File = store.Document[Repertoire]{
	Name:    "repertoire.json",
	Version: 1,
	Check: func(r Repertoire) error {
		for _, line := range r {
			if err := line.check(); err != nil {
				return err
			}
		}
		return nil
	},
}

// Holds reports whether one of a side's lines begins with some moves.
func (r Repertoire) Holds(side rules.Color, moves []rules.Move) bool {
	return slices.ContainsFunc(r, func(l Line) bool { return l.begins(side, moves) })
}

// Mark adds a line, due at once, unless it is held already.
func (r Repertoire) Mark(side rules.Color, moves []rules.Move, now time.Time) (Repertoire, error) {
	return r.Add(Line{Black: side == rules.Black, Moves: slices.Clone(moves), Due: now})
}

// Add is Mark for a line that keeps its schedule. It takes the place of any line that it carries on.
func (r Repertoire) Add(line Line) (Repertoire, error) {
	if err := line.check(); err != nil || r.Holds(line.Side(), line.Moves) {
		return r, err
	}
	added := append(slices.DeleteFunc(slices.Clone(r), func(old Line) bool { return line.begins(old.Side(), old.Moves) }), line)
	switch {
	case len(line.Moves) > MaxPlies:
		return r, ErrTooLong
	case len(added) > MaxLines:
		return r, ErrFull
	}
	return added, nil
}

// Unmark removes each of a side's lines that begins with some moves.
func (r Repertoire) Unmark(side rules.Color, moves []rules.Move) Repertoire {
	return slices.DeleteFunc(slices.Clone(r), func(l Line) bool { return l.begins(side, moves) })
}
