package ai

import (
	"time"

	"chuhe/internal/book"
)

// Level is how well the computer plays. A value out of range acts as the nearest level.
type Level int

// The weakest and the strongest level.
const (
	MinLevel Level = 1
	MaxLevel Level = 10
)

// skill is what sets a level apart.
type skill struct {
	key  string
	book book.Habit
	Limits
	flaws
}

// loosely follows the book for some plies, and likes its byways.
func loosely(plies int) book.Habit { return book.Habit{Plies: plies, Games: 2, Fashion: 0.5} }

// carefully keeps to the sound moves that were played in so many games.
func carefully(plies, games int) book.Habit {
	return book.Habit{Plies: plies, Games: games, Fashion: 0.9, Careful: true}
}

var skills = [MaxLevel]skill{
	{"first_steps", loosely(2), Limits{Depth: 1, Nodes: 500}, flaws{noise: 245, blindness: 79}},
	{"beginner", loosely(2), Limits{Depth: 1, Nodes: 500}, flaws{noise: 132, blindness: 45}},
	{"novice", loosely(4), Limits{Depth: 2, Nodes: 800}, flaws{noise: 186, blindness: 59}},
	{"casual", loosely(6), Limits{Depth: 3, Nodes: 1000}, flaws{noise: 126, blindness: 32}},
	{"keen", loosely(8), Limits{Depth: 4, Nodes: 1000}, flaws{noise: 91, blindness: 15}},
	{"club", carefully(12, 3), Limits{Nodes: 1000}, flaws{noise: 94}},
	{"expert", carefully(16, 3), Limits{Nodes: 2700}, flaws{noise: 22}},
	{"champion", carefully(30, 3), Limits{Nodes: 15_000}, flaws{noise: 4, variety: 4}},
	{"master", carefully(40, 4), Limits{Nodes: 110_000}, flaws{variety: 6}},
	{"grandmaster", carefully(40, 5), Limits{MoveTime: 2800 * time.Millisecond}, flaws{variety: 4}},
}

func (l Level) index() int { return int(min(max(l, MinLevel), MaxLevel) - 1) }

func (l Level) skill() skill { return skills[l.index()] }

// Key returns the level's stable name in snake case, the key of its translations.
func (l Level) Key() string { return l.skill().key }
