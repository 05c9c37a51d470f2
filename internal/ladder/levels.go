package ladder

import (
	"slices"

	"chuhe/internal/ai"
	gomokuai "chuhe/internal/ai/gomoku"
	"chuhe/internal/game"
)

// Levels returns a game's levels, the weakest first. A level is the number that is stored.
// The player sees its rung instead, since gomoku's were not numbered in order of strength.
func Levels(kind game.Kind) []int {
	if kind == game.Gomoku {
		return gomokuai.Ladder()
	}
	levels := make([]int, ai.MaxLevel)
	for i := range levels {
		levels[i] = i + 1
	}
	return levels
}

// Rung returns a level's place among the Levels, from 1. One that is not there plays as the nearest end does.
func Rung(kind game.Kind, level int) int {
	levels := Levels(kind)
	if i := slices.Index(levels, max(level, 1)); i >= 0 {
		return i + 1
	}
	return len(levels)
}

// levelOn returns the level on a rung, or on the nearest that there is.
func levelOn(kind game.Kind, rung int) int {
	levels := Levels(kind)
	return levels[min(max(rung, 1), len(levels))-1]
}

// pointsPerRung is roughly the gap, in Elo, that matches between neighbouring levels measure.
func pointsPerRung(kind game.Kind) int {
	if kind == game.Gomoku {
		return 200
	}
	return 300
}

// Strength returns a level's rating.
func Strength(kind game.Kind, level int) int { return Rung(kind, level) * pointsPerRung(kind) }

// Equal returns the level whose strength is nearest to a rating.
func Equal(kind game.Kind, rating int) int {
	return levelOn(kind, (rating+pointsPerRung(kind)/2)/pointsPerRung(kind))
}

// Camp is a side of the war between Chu and Han.
type Camp string

// The camps.
const (
	Chu Camp = "chu"
	Han Camp = "han"
)

// Figure is the person who plays at a level of xiangqi. Key names its texts and its portrait.
type Figure struct {
	Key  string
	Camp Camp
}

// Each suits the ai.Leaning of its level.
var figures = [ai.MaxLevel]Figure{
	{"xiong_xin", Chu},
	{"fan_kuai", Han},
	{"peng_yue", Han},
	{"yu_ji", Chu},
	{"xiao_he", Han},
	{"ying_bu", Chu},
	{"liu_bang", Han},
	{"fan_zeng", Chu},
	{"xiang_yu", Chu},
	{"han_xin", Han},
}

// FigureAt returns who plays at a level. Gomoku has no figures.
func FigureAt(kind game.Kind, level int) (figure Figure, ok bool) {
	if kind != game.Xiangqi {
		return Figure{}, false
	}
	return figures[Rung(kind, level)-1], true
}
