package uci

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"chuhe/rules"
)

// setPosition takes moves past the end of a game, as a GUI may have rules of its own.
func (s *server) setPosition(args []string) error {
	var moves []string
	if i := slices.Index(args, "moves"); i >= 0 {
		args, moves = args[:i], args[i+1:]
	}
	start, err := parseStart(args)
	if err != nil {
		return err
	}
	line := rules.NewLine(start)
	verdict := line.Outcome().Result
	for i, word := range moves {
		m, err := rules.ParseMove(word)
		if err == nil {
			err = line.Position().Validate(m)
		}
		if err != nil {
			return fmt.Errorf("move %d: %w", i+1, err)
		}
		if line.Push(m); verdict == rules.Undecided {
			verdict = line.Outcome().Result
		}
	}
	s.line, s.verdict, s.banned = line, verdict, nil
	return nil
}

func parseStart(args []string) (rules.Position, error) {
	if len(args) == 1 && args[0] == "startpos" {
		return rules.Start(), nil
	}
	if len(args) == 0 || args[0] != "fen" {
		return rules.Position{}, errors.New("write position startpos or position fen FEN, and then any moves after the word moves")
	}
	position, err := rules.ParseFEN(strings.Join(args[1:], " "))
	if err != nil {
		err = fmt.Errorf("bad FEN: %w", err)
	}
	return position, err
}

// ban keeps moves out of the searches of this position.
func (s *server) ban(args []string) error {
	moves, rest := leadingMoves(args)
	if len(rest) > 0 {
		_, err := rules.ParseMove(rest[0])
		return err
	}
	s.banned = moves
	return nil
}

func leadingMoves(words []string) (moves []rules.Move, rest []string) {
	for i, word := range words {
		m, err := rules.ParseMove(word)
		if err != nil {
			return moves, words[i:]
		}
		moves = append(moves, m)
	}
	return moves, nil
}
