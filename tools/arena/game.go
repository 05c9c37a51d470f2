package main

import (
	"errors"
	"fmt"
	"strings"

	"chuhe/rules"
	"chuhe/tools/internal/elo"
)

// agreedPlies is how long both engines must name the same winner to end a game.
const agreedPlies = 6

// parseOpenings reads the moves of one opening from each line.
func parseOpenings(text string) (openings []*rules.Game, err error) {
	for i, line := range strings.Split(text, "\n") {
		game := rules.NewGame(rules.Start())
		for word := range strings.FieldsSeq(line) {
			m, err := rules.ParseMove(word)
			if err == nil {
				err = game.Play(m)
			}
			if err != nil {
				return nil, fmt.Errorf("openings, line %d: %w", i+1, err)
			}
		}
		if len(game.Moves()) > 0 {
			openings = append(openings, game)
		}
	}
	if len(openings) == 0 {
		return nil, errors.New("there are no openings")
	}
	return openings, nil
}

// finished is a game that has been played.
type finished struct {
	result rules.Result
	reason string
	moves  []rules.Move
}

func (f finished) scoreOf(side rules.Color) elo.Score {
	switch f.result {
	case rules.WinFor(side):
		return elo.Win
	case rules.Draw:
		return elo.Draw
	}
	return elo.Loss
}

// playPair plays an opening twice. The games are indexed by the first player's colour.
func playPair(opening *rules.Game, players [2]player) (pair [2]finished, err error) {
	for c := 0; c < len(pair) && err == nil; c++ {
		pair[c], err = playGame(opening, [2]player{players[c], players[1-c]})
	}
	return pair, err
}

// playGame fails if an engine crashes or hangs. An illegal move only loses.
func playGame(opening *rules.Game, players [2]player) (finished, error) {
	if err := errors.Join(players[rules.Red].newGame(), players[rules.Black].newGame()); err != nil {
		return finished{}, err
	}
	game := opening.Clone()
	for agreed, last := 0, 0; game.Outcome().Result == rules.Undecided; {
		mover := game.Position().Turn()
		m, opinion, err := players[mover].move(game)
		if err != nil {
			return finished{}, err
		}
		if game.Play(m) != nil {
			return finished{rules.WinFor(mover.Other()), "illegal_move", game.Moves()}, nil
		}
		if opinion == 0 || opinion != -last {
			agreed = 0
		}
		agreed, last = agreed+1, opinion
		if agreed >= agreedPlies && opinion > 0 && game.Outcome().Result == rules.Undecided {
			return finished{rules.WinFor(mover), "agreed", game.Moves()}, nil
		}
	}
	return finished{game.Outcome().Result, game.Outcome().Reason.String(), game.Moves()}, nil
}
