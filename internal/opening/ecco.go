package opening

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"chuhe/rules"
)

//go:embed ecco.txt
var eccoText string

// Code is an opening in ECCO, the Encyclopedia of Chinese Chess Openings, such as "C45".
type Code string

// irregular is the code of a first move that has no other.
const irregular Code = "A00"

// Plies is how many plies decide a game's opening.
const Plies = 20

// Classify returns the opening of a game, or "" if it has no moves or did not
// begin from the usual start. The code grows more exact as the opening unfolds.
func Classify(start rules.Position, moves []rules.Move) Code {
	if len(moves) == 0 || start.Key() != rules.Start().Key() {
		return ""
	}
	moves = moves[:min(len(moves), Plies)]
	if code := tree().classify(bySide(moves)); code != irregular {
		return code
	}
	return tree().classify(bySide(mirrored(moves)))
}

// Codes returns every code, in order.
func Codes() []Code { return slices.Compact(slices.Sorted(slices.Values(tree().codes()))) }

func bySide(moves []rules.Move) (sides [2][]rules.Move) {
	for ply, m := range moves {
		sides[ply%2] = append(sides[ply%2], m)
	}
	return sides
}

// branch is a line of ecco.txt.
type branch struct {
	code       Code
	conditions []condition
	branches   []*branch
}

func (b *branch) classify(sides [2][]rules.Move) Code {
	for _, next := range b.branches {
		if !slices.ContainsFunc(next.conditions, func(c condition) bool { return !c.holds(sides[c.side]) }) {
			return next.classify(sides)
		}
	}
	return b.code
}

func (b *branch) codes() []Code {
	codes := []Code{b.code}
	for _, next := range b.branches {
		codes = append(codes, next.codes()...)
	}
	return codes
}

// condition asks for one of some moves among a side's first few, ahead of all their rivals.
// Without moves, it asks only that the side has made that many.
type condition struct {
	side          rules.Color
	moves, rivals []rules.Move
	first         int
}

func (c condition) holds(played []rules.Move) bool {
	if c.moves == nil {
		return len(played) >= c.first
	}
	for _, m := range played[:min(len(played), c.first)] {
		if slices.Contains(c.moves, m) {
			return true
		}
		if slices.Contains(c.rivals, m) {
			break
		}
	}
	return false
}

var tree = sync.OnceValue(func() *branch {
	path := []*branch{{code: irregular}}
	for _, row := range rows(eccoText) {
		text := strings.TrimLeft(row, " ")
		depth := (len(row) - len(text)) / 2
		code, sides, _ := strings.Cut(text, " ")
		b := &branch{code: Code(code)}
		for side, words := range strings.Split(sides, ";") {
			for word := range strings.FieldsSeq(words) {
				b.conditions = append(b.conditions, mustParseCondition(rules.Color(side), word))
			}
		}
		path[depth].branches = append(path[depth].branches, b)
		path = append(path[:depth+1], b)
	}
	return path[0]
})

func mustParseCondition(side rules.Color, word string) condition {
	if count, isCount := strings.CutSuffix(word, "+"); isCount {
		word = "@" + count
	}
	order, limit, _ := strings.Cut(strings.ReplaceAll(word, "|", " "), "@")
	moves, rivals, _ := strings.Cut(order, "<")
	first, err := strconv.Atoi(limit)
	if err != nil {
		panic(err)
	}
	return condition{side, mustParse(moves), mustParse(rivals), first}
}
