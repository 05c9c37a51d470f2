package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"chuhe/rules"
)

// maxPlies is how far into a game the book reaches.
const maxPlies = 40

// game is the opening of a game from the usual start.
type game struct {
	moves  []rules.Move
	result rules.Result
}

var results = map[string]rules.Result{"1-0": rules.RedWins, "0-1": rules.BlackWins, "1/2-1/2": rules.Draw}

// parseGames reads a table of games, and leaves out those without a result.
func parseGames(text string) (games []game, err error) {
	rows := strings.Split(strings.TrimRight(text, "\n"), "\n")
	header := strings.Split(rows[0], "\t")
	resultColumn, movesColumn := slices.Index(header, "result"), slices.Index(header, "moves")
	if resultColumn < 0 || movesColumn < 0 {
		return nil, errors.New("the first line must name the columns result and moves")
	}
	for i, row := range rows[1:] {
		fields := strings.Split(row, "\t")
		if len(fields) != len(header) {
			return nil, fmt.Errorf("line %d has %d columns, not %d", i+2, len(fields), len(header))
		}
		moves, err := parseOpening(fields[movesColumn])
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+2, err)
		}
		if result, known := results[fields[resultColumn]]; known {
			games = append(games, game{moves, result})
		}
	}
	if len(games) == 0 {
		return nil, errors.New("no game has a result")
	}
	return games, nil
}

func parseOpening(text string) (moves []rules.Move, err error) {
	position, words := rules.Start(), strings.Fields(text)
	for _, word := range words[:min(len(words), maxPlies)] {
		m, err := rules.ParseMove(word)
		if err != nil {
			return nil, err
		}
		if position, err = position.Play(m); err != nil {
			return nil, err
		}
		moves = append(moves, m)
	}
	return moves, nil
}
