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

// parseStones reads the lines of BOARD or YXBOARD.
func parseStones(c command) (stones []stone, err error) {
	if c.blockErr != nil {
		return nil, c.blockErr
	}
	for _, line := range c.block {
		numbers, err := parseNumbers(line, 3)
		if err != nil {
			return nil, err
		}
		if numbers[2] != ownStone && numbers[2] != foeStone {
			return nil, fmt.Errorf("the owner in %q must be 1 or 2", line)
		}
		stones = append(stones, stone{gomoku.Point{Col: numbers[0], Row: numbers[1]}, numbers[2] == ownStone})
	}
	return stones, nil
}

func errNotEmpty(pt gomoku.Point) error {
	return fmt.Errorf("%s is not an empty point of the board", formatPoint(pt))
}

// putStones gives the engine's stones the colour own.
func putStones(position *gomoku.Position, stones []stone, own gomoku.Stone) error {
	for _, s := range stones {
		if !position.Contains(s.at) || position.At(s.at) != gomoku.Empty {
			return errNotEmpty(s.at)
		}
		colour := own
		if !s.own {
			colour = own.Other()
		}
		position.Put(s.at, colour)
	}
	return nil
}

// gameOf fills an empty position, with the engine to move: as White if it has fewer stones, and else as Black.
func gameOf(position *gomoku.Position, stones []stone) (*gomoku.Game, error) {
	owned := 0
	for _, s := range stones {
		if s.own {
			owned++
		}
	}
	if 2*owned < len(stones) {
		position.SetTurn(gomoku.White)
	}
	if err := putStones(position, stones, position.Turn()); err != nil {
		return nil, err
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
