// Package opening names the opening of a game, and holds the systems
// with which each of the computer's levels likes to begin.
package opening

import (
	"strings"

	"chuhe/rules"
)

// rows returns the lines of a data file, without blanks and comments.
func rows(text string) (found []string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimRight(line, " \r\n"); line != "" && line[0] != '#' {
			found = append(found, line)
		}
	}
	return found
}

// mustParse reads moves from an embedded file, which the tests cover.
func mustParse(text string) (moves []rules.Move) {
	for word := range strings.FieldsSeq(text) {
		m, err := rules.ParseMove(word)
		if err != nil {
			panic(err)
		}
		moves = append(moves, m)
	}
	return moves
}

func mirrored(moves []rules.Move) []rules.Move {
	image := make([]rules.Move, len(moves))
	for i, m := range moves {
		image[i] = m.Mirror()
	}
	return image
}
