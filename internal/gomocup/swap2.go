package gomocup

import (
	"context"
	"slices"
	"strings"

	ai "chuhe/internal/ai/gomoku"
	"chuhe/rules/gomoku"
)

// swapAnswer takes Black. Any other answer to SWAP2BOARD is a list of points.
const swapAnswer = "SWAP"

func (s *session) swap2Board(ctx context.Context, c command) (string, error) {
	if c.blockErr != nil {
		return "", c.blockErr
	}
	moves, err := parsePoints(c.block)
	if err != nil {
		return "", err
	}
	turn, err := s.swap2(ctx, moves)
	if err != nil {
		return "", err
	}
	// BOARD should come next, but a manager may send the reply with TURN instead.
	s.stones = alternating(slices.Concat(moves, turn.Stones))
	if turn.Choice == ai.TakeBlack {
		return swapAnswer, nil
	}
	return strings.Join(formatPoints(turn.Stones), " "), nil
}

// swap2 takes a turn of the opening after some moves.
func (s *session) swap2(ctx context.Context, moves []gomoku.Point) (turn ai.Swap2Turn, err error) {
	position, err := s.emptyBoard()
	if err != nil {
		return turn, err
	}
	game := gomoku.NewGame(position)
	for _, pt := range moves {
		if game.Play(pt) != nil {
			return turn, errNotEmpty(pt)
		}
	}
	s.timed(func(params ai.Params) { turn, err = s.engine.Swap2(ctx, game, params, s.random) })
	return turn, err
}

// alternating returns moves as stones, of which the last is the engine's.
func alternating(moves []gomoku.Point) []stone {
	stones := make([]stone, len(moves))
	for i, pt := range moves {
		stones[i] = stone{pt, (len(moves)-i)%2 == 1}
	}
	return stones
}
