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
	useSwap2 bool
	log      io.Writer
	wins     [3]int // by gomoku.Stone, with draws as Empty
}

// seat is a player and the time that it has taken.
type seat struct {
	player
	name           string
	moves          int
	total, longest time.Duration
	choices        [3]int // by Swap2Choice
}

// play stops at a player's first failure, and returns the pairs finished by then.
func (m *match) play(games int) (*elo.Tally, error) {
	tally := new(elo.Tally)
	for pair := 0; tally.Games() < games; pair++ {
		var scores [2]elo.Score
		for i := range scores {
			game, colour, err := m.playGame(m.openings[pair%len(m.openings)], i)
			if err != nil {
				return tally, err
			}
			m.wins[game.Outcome().Winner]++
			scores[i] = map[gomoku.Stone]elo.Score{colour: elo.Win, gomoku.Empty: elo.Draw, colour.Other(): elo.Loss}[game.Outcome().Winner]
			fmt.Fprintln(m.log, colour, [...]string{"loses", "draws", "wins"}[scores[i]], game.Moves())
		}
		tally.AddPair(scores[0], scores[1])
	}
	return tally, nil
}

// playGame returns a finished game and the first seat's colour in it. The seat
// numbered opener has Black, or in Swap2 places the first three stones.
func (m *match) playGame(opening string, opener int) (game *gomoku.Game, colour gomoku.Stone, err error) {
	for _, s := range m.seats {
		if err := s.Start(gomoku.DefaultSize, m.rule); err != nil {
			return nil, colour, fmt.Errorf("%s: %w", s.name, err)
		}
	}
	if m.useSwap2 {
		opening = ""
	}
	game, err = m.open(opening)
	colour = [...]gomoku.Stone{gomoku.Black, gomoku.White}[opener]
	if err == nil && m.useSwap2 {
		colour, err = m.swap2(game, opener)
	}
	if err == nil {
		err = m.playOut(game, colour)
	}
	return game, colour, err
}

// playOut plays to the end, with the first seat as a colour.
func (m *match) playOut(game *gomoku.Game, colour gomoku.Stone) error {
	for !game.Outcome().Over() {
		s := &m.seats[0]
		if game.Position().Turn() != colour {
			s = &m.seats[1]
		}
		start := time.Now()
		pt, err := s.Move(game)
		taken := time.Since(start)
		s.moves, s.total, s.longest = s.moves+1, s.total+taken, max(s.longest, taken)
		if err == nil {
			err = game.Play(pt)
		}
		if err != nil {
			return fmt.Errorf("%s after %v: %w", s.name, game.Moves(), err)
		}
	}
	return nil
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
