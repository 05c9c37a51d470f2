package uci

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"chuhe/rules"
)

// notation writes moves as the GUI does. Most count ranks from 0, as ICCS does,
// but those that were made for Fairy-Stockfish count from 1.
type notation struct{ firstRank int }

func (s *server) notation() notation { return notation{s.options.firstRank} }

var movesFromRankOne = regexp.MustCompile(`^([a-i])(10|[1-9])([a-i])(10|[1-9])$`)

func (n notation) parse(word string) (rules.Move, error) {
	if n.firstRank == 0 {
		return rules.ParseMove(word)
	}
	parts := movesFromRankOne.FindStringSubmatch(word)
	if parts == nil {
		return rules.NoMove, fmt.Errorf("%.20q is not a move: write two points from a1 to i10, such as h3e3", word)
	}
	point := func(file, rank string) rules.Point {
		number, _ := strconv.Atoi(rank) // the pattern has checked it
		return rules.NewPoint(int(file[0]-'a'), number-1)
	}
	return rules.NewMove(point(parts[1], parts[2]), point(parts[3], parts[4])), nil
}

func (n notation) isMove(word string) bool {
	_, err := n.parse(word)
	return err == nil
}

// leadingMoves reads words up to the first that is not a move.
func (n notation) leadingMoves(words []string) (moves []rules.Move, rest []string) {
	for i, word := range words {
		m, err := n.parse(word)
		if err != nil {
			return moves, words[i:]
		}
		moves = append(moves, m)
	}
	return moves, nil
}

func (n notation) format(moves ...rules.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		for _, pt := range [...]rules.Point{m.From(), m.To()} {
			words[i] += fmt.Sprintf("%c%d", 'a'+pt.File(), pt.Rank()+n.firstRank)
		}
	}
	return strings.Join(words, " ")
}
