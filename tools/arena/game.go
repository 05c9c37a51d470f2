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
	claims [2]claims // by colour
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
func playPair(opening *rules.Game, players [2]player, stalePlies int) (pair [2]finished, err error) {
	for c := 0; c < len(pair) && err == nil; c++ {
		pair[c], err = playGame(opening, [2]player{players[c], players[1-c]}, stalePlies)
	}
	return pair, err
}

// playGame fails if an engine crashes or hangs. An illegal move only loses. Unless stalePlies
// is 0, so many plies without a capture draw a game that both players take to be even.
func playGame(opening *rules.Game, players [2]player, stalePlies int) (finished, error) {
	if err := errors.Join(players[rules.Red].newGame(), players[rules.Black].newGame()); err != nil {
		return finished{}, err
	}
	game, heard := opening.Clone(), [2]claims{}
	ended := func(result rules.Result, reason string) finished {
		return finished{result, reason, game.Moves(), heard}
	}
	for agreed, last := 0, (answer{}); game.Outcome().Result == rules.Undecided; {
		mover := game.Position().Turn()
		a, err := players[mover].move(game)
		if err != nil {
			return finished{}, err
		}
		heard[mover].hear(a, game)
		if game.Play(a.move) != nil {
			return ended(rules.WinFor(mover.Other()), "illegal_move"), nil
		}
		if stalePlies > 0 && !a.uneven && !last.uneven && game.Position().Setup().QuietPlies >= stalePlies && game.Outcome().Result == rules.Undecided {
			return ended(rules.Draw, "stale"), nil
		}
		if a.opinion == 0 || a.opinion != -last.opinion {
			agreed = 0
		}
		agreed, last = agreed+1, a
		if agreed >= agreedPlies && a.opinion > 0 && game.Outcome().Result == rules.Undecided {
			return ended(rules.WinFor(mover), "agreed"), nil
		}
	}
	return ended(game.Outcome().Result, game.Outcome().Reason.String()), nil
}
