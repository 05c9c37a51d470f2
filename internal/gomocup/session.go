package gomocup

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"chuhe/rules/gomoku"
)

// session is the game as the manager has described it.
type session struct {
	brain
	size   int // 0 before START
	stones []stone
	yixin  bool // the manager has shown that it speaks Yixin-Board's dialect
}

// startSquare reads Gomocup's "15" and Yixin-Board's "15 15".
func (s *session) startSquare(argument string) error {
	width, height, both := strings.Cut(argument, " ")
	if !both {
		height = width
	}
	s.yixin = s.yixin || both
	return s.start(width + "," + height)
}

func (s *session) start(dimensions string) error {
	numbers, err := parseNumbers(dimensions, 2)
	if err != nil || numbers[0] != numbers[1] {
		return fmt.Errorf("the board must be a square from %d to %d points wide", gomoku.MinSize, gomoku.MaxSize)
	}
	if err := gomoku.Freestyle.CheckSize(numbers[0]); err != nil {
		return err
	}
	s.size = numbers[0]
	return s.restart()
}

var errNotStarted = errors.New("START must come first")

func (s *session) restart() error {
	if s.size == 0 {
		return errNotStarted
	}
	s.stones = nil
	s.prepare()
	return nil
}

// emptyBoard returns a position of the manager's size and rule set.
func (s *session) emptyBoard() (*gomoku.Position, error) {
	if s.size == 0 {
		return nil, errNotStarted
	}
	number := s.rule
	if s.yixin && number == yixinRenju {
		number = renjuBit
	}
	rule, err := parseRule(number)
	if err != nil {
		return nil, err
	}
	return gomoku.NewPosition(s.size, rule)
}

func (s *session) turn(ctx context.Context, argument string) (string, error) {
	pt, err := parsePoint(argument)
	if err != nil {
		return "", err
	}
	stones := slices.Clone(s.stones)
	// YXBOARD calls the stones of the side to move "own", even when that side is the user's.
	if s.yixin && len(stones) > 0 && !stones[len(stones)-1].own {
		for i := range stones {
			stones[i].own = !stones[i].own
		}
	}
	return s.move(ctx, append(stones, stone{at: pt}))
}

func (s *session) board(ctx context.Context, c command) (string, error) {
	stones, err := parseStones(c)
	if err != nil {
		return "", err
	}
	return s.move(ctx, stones)
}

func (s *session) takeBack(argument string) error {
	pt, err := parsePoint(argument)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(s.stones, func(st stone) bool { return st.at == pt })
	if i < 0 {
		return fmt.Errorf("no stone stands on %s", formatPoint(pt))
	}
	s.stones = slices.Delete(s.stones, i, i+1)
	return nil
}

// move answers a position, which becomes the session's only if it is valid.
func (s *session) move(ctx context.Context, stones []stone) (string, error) {
	position, err := s.emptyBoard()
	if err != nil {
		return "", err
	}
	game, err := gameOf(position, stones)
	if err != nil {
		return "", err
	}
	result := s.search(ctx, game)
	s.stones = append(stones, stone{result.Move, true})
	return fmt.Sprintf("MESSAGE depth %d score %d nodes %d\n%s",
		result.Depth, result.Score, result.Nodes, formatPoint(result.Move)), nil
}
