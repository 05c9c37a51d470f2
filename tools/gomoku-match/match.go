package main

import (
	"fmt"
	"io"
	"strings"
	"time"

	"chuhe/rules/gomoku"
	"chuhe/tools/internal/elo"
)

type match struct {
	seats    [2]seat
	rule     gomoku.Rule
	openings []string
	log      io.Writer
}

// seat is a player and the time that it has taken.
type seat struct {
	player
	name             string
	moves            int
	thought, longest time.Duration
}

// play stops at a player's first failure, and returns the pairs finished by then.
func (m *match) play(games int) (*elo.Tally, error) {
	tally := new(elo.Tally)
	for pair := 0; tally.Games() < games; pair++ {
		var scores [2]elo.Score
		for i, colour := range [...]gomoku.Stone{gomoku.Black, gomoku.White} {
			game, err := m.playGame(m.openings[pair%len(m.openings)], colour)
			if err != nil {
				return tally, err
			}
			scores[i] = map[gomoku.Stone]elo.Score{colour: elo.Win, gomoku.Empty: elo.Draw, colour.Other(): elo.Loss}[game.Outcome().Winner]
			fmt.Fprintln(m.log, colour, [...]string{"loses", "draws", "wins"}[scores[i]], game.Moves())
		}
		tally.AddPair(scores[0], scores[1])
	}
	return tally, nil
}

// playGame gives the first seat a colour.
func (m *match) playGame(opening string, colour gomoku.Stone) (*gomoku.Game, error) {
	game, err := m.open(opening)
	if err != nil {
		return nil, err
	}
	for _, s := range m.seats {
		if err := s.Start(gomoku.DefaultSize, m.rule); err != nil {
			return nil, fmt.Errorf("%s: %w", s.name, err)
		}
	}
	for !game.Outcome().Over() {
		s := &m.seats[0]
		if game.Position().Turn() != colour {
			s = &m.seats[1]
		}
		start := time.Now()
		pt, err := s.Move(game)
		taken := time.Since(start)
		s.moves, s.thought, s.longest = s.moves+1, s.thought+taken, max(s.longest, taken)
		if err == nil {
			err = game.Play(pt)
		}
		if err != nil {
			return nil, fmt.Errorf("%s after %v: %w", s.name, game.Moves(), err)
		}
	}
	return game, nil
}

func (m *match) open(opening string) (*gomoku.Game, error) {
	start, err := gomoku.NewPosition(gomoku.DefaultSize, m.rule)
	if err != nil {
		return nil, err
	}
	game := gomoku.NewGame(start)
	for name := range strings.FieldsSeq(opening) {
		pt, err := gomoku.ParsePoint(name)
		if err == nil {
			err = game.Play(pt)
		}
		if err != nil {
			return nil, fmt.Errorf("the opening %q: %w", opening, err)
		}
	}
	return game, nil
}
