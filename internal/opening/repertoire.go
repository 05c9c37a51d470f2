package opening

import (
	_ "embed"
	"math/rand/v2"
	"slices"
	"sync"

	"chuhe/rules"
)

//go:embed lines.txt
var linesText string

// Lines returns the repertoire's lines from the usual start, without their mirror images.
func Lines() (lines [][]rules.Move) {
	for _, row := range rows(linesText) {
		lines = append(lines, mustParse(row))
	}
	return lines
}

// repertoire lists a position's moves, each once for every line through it.
var repertoire = sync.OnceValue(func() map[uint64][]rules.Move {
	replies := map[uint64][]rules.Move{}
	for _, moves := range Lines() {
		for _, image := range [][]rules.Move{moves, mirrored(moves)} {
			line := rules.NewLine(rules.Start())
			for _, m := range image {
				replies[line.Key()] = append(replies[line.Key()], m)
				line.Push(m)
			}
		}
	}
	return replies
})

// Choose returns a move from the repertoire, or NoMove if it has none.
func Choose(position rules.Position, random *rand.Rand) rules.Move {
	moves := repertoire()[position.Key()]
	if len(moves) == 0 {
		return rules.NoMove
	}
	return moves[random.IntN(len(moves))]
}

// Holds reports that the repertoire has a move in a position.
func Holds(position rules.Position, m rules.Move) bool {
	return slices.Contains(repertoire()[position.Key()], m)
}
