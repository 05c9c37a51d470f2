package ai

import "time"

// Level is how well the computer plays. A value out of range acts as the nearest level.
type Level int

// The weakest and the strongest level.
const (
	MinLevel Level = 1
	MaxLevel Level = 10
)

// skill is what sets a level apart.
type skill struct {
	key       string
	bookPlies int // how far into the game it follows the repertoire
	Limits
	flaws
}

var skills = [MaxLevel]skill{
	{"first_steps", 2, Limits{Depth: 1, Nodes: 500}, flaws{noise: 165, blindness: 66}},
	{"beginner", 2, Limits{Depth: 1, Nodes: 500}, flaws{noise: 105, blindness: 33}},
	{"novice", 4, Limits{Depth: 2, Nodes: 800}, flaws{noise: 125, blindness: 38}},
	{"casual", 6, Limits{Depth: 3, Nodes: 1000}, flaws{noise: 78, blindness: 16}},
	{"keen", 8, Limits{Depth: 4, Nodes: 1500}, flaws{noise: 48, blindness: 5}},
	{"club", 10, Limits{Nodes: 2200}, flaws{noise: 25}},
	{"expert", 12, Limits{Nodes: 9000}, flaws{noise: 10}},
	{"champion", 20, Limits{Nodes: 55_000}, flaws{noise: 4, variety: 4}},
	{"master", 20, Limits{Nodes: 400_000}, flaws{variety: 6}},
	{"grandmaster", 20, Limits{MoveTime: 2800 * time.Millisecond}, flaws{variety: 4}},
}

func (l Level) index() int { return int(min(max(l, MinLevel), MaxLevel) - 1) }

func (l Level) skill() skill { return skills[l.index()] }

// Key returns the level's stable name in snake case, the key of its translations.
func (l Level) Key() string { return l.skill().key }
