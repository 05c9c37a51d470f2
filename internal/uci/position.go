package uci

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"chuhe/rules"
)

var errNoPosition = errors.New("there is no position, since the last one was refused")

// forgetPosition follows a refusal. A move for the position before it would be
// for the wrong board, and often for the wrong side.
func (s *server) forgetPosition() { s.line, s.verdict, s.banned = nil, rules.Undecided, nil }

// setPosition takes moves past the end of a game, as a GUI may have rules of its own.
func (s *server) setPosition(args []string) error {
	s.forgetPosition()
	var moves []string
	if i := slices.Index(args, "moves"); i >= 0 {
		args, moves = args[:i], args[i+1:]
	}
	start, err := s.parseStart(args)
	if err != nil {
		return err
	}
	line := rules.NewLine(start)
	verdict := line.Outcome().Result
	for i, word := range moves {
		m, err := s.notation().parse(word)
		if err == nil {
			err = line.Position().Validate(m)
		}
		if err != nil {
			return fmt.Errorf("move %d: %w", i+1, err)
		}
		line.Push(m)
		if verdict == rules.Undecided {
			verdict = line.Outcome().Result
		}
	}
	s.line, s.verdict = line, verdict
	return nil
}

// parseStart ignores unknown words around startpos, but not moves: to drop one
// would give the wrong position.
func (s *server) parseStart(args []string) (rules.Position, error) {
	if i := slices.Index(args, "fen"); i >= 0 {
		position, err := rules.ParseFEN(strings.Join(args[i+1:], " "))
		if err != nil {
			err = fmt.Errorf("bad FEN: %w", err)
		}
		return position, err
	}
	if !slices.Contains(args, "startpos") || slices.ContainsFunc(args, s.notation().isMove) {
		return rules.Position{}, errors.New("write position startpos or position fen FEN, and then any moves after the word moves")
	}
	return rules.Start(), nil
}

// ban keeps moves out of the searches of this position.
func (s *server) ban(args []string) error {
	moves, rest := s.notation().leadingMoves(args)
	if len(rest) > 0 {
		_, err := s.notation().parse(rest[0])
		return err
	}
	s.banned = moves
	return nil
}

var verdicts = map[rules.Result]string{
	rules.Undecided: "none", rules.RedWins: "black-loses", rules.BlackWins: "red-loses", rules.Draw: "draw",
}

func (s *server) judge() {
	if s.line == nil {
		s.complain(errNoPosition)
	}
	s.say("verdict: " + verdicts[s.verdict])
}
