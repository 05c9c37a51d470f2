package gomocup

import (
	"errors"
	"fmt"

	"chuhe/rules/gomoku"
)

// stone is a move as the protocol knows it: without a colour.
type stone struct {
	at  gomoku.Point
	own bool
}

// gameOf sets up the stones with the engine to move: as White if it has fewer, and else as Black.
func gameOf(size int, rule gomoku.Rule, stones []stone) (*gomoku.Game, error) {
	position, err := gomoku.NewPosition(size, rule)
	if err != nil {
		return nil, err
	}
	owned := 0
	for _, s := range stones {
		if s.own {
			owned++
		}
	}
	if 2*owned < len(stones) {
		position.SetTurn(gomoku.White)
	}
	for _, s := range stones {
		if !position.Contains(s.at) || position.At(s.at) != gomoku.Empty {
			return nil, fmt.Errorf("%s is not an empty point of the board", formatPoint(s.at))
		}
		colour := position.Turn()
		if !s.own {
			colour = colour.Other()
		}
		position.Put(s.at, colour)
	}
	game := withLastMoves(position, stones)
	if game.Outcome().Over() {
		return nil, errors.New("the game is over")
	}
	return game, nil
}

// withLastMoves replays the last two stones if they were played in turn, since
// the engine looks first near them.
func withLastMoves(position *gomoku.Position, stones []stone) *gomoku.Game {
	if n := len(stones); n >= 2 && stones[n-2].own && !stones[n-1].own {
		earlier := *position
		earlier.Put(stones[n-2].at, gomoku.Empty)
		earlier.Put(stones[n-1].at, gomoku.Empty)
		if game := gomoku.NewGame(&earlier); game.Play(stones[n-2].at) == nil && game.Play(stones[n-1].at) == nil {
			return game
		}
	}
	return gomoku.NewGame(position)
}
