package gomocup

import (
	"context"
	"fmt"
	"math/bits"
	"strings"

	ai "chuhe/internal/ai/gomoku"
	"chuhe/rules/gomoku"
)

// yixinRenju is Yixin-Board's number for renju. To Gomocup it is a continuous game.
const yixinRenju = 2

// obeyYixin answers the commands that Yixin-Board adds. That GUI takes for a move
// any line that does not begin with a word that it knows.
func (s *session) obeyYixin(ctx context.Context, c command) (answer string, err error) {
	s.yixin = true
	switch c.name {
	case "YXSHOWINFO":
		// The size is the logarithm, to base 2, of a number of kilobytes.
		return fmt.Sprint("MESSAGE INFO MAX_THREAD_NUM 1\nMESSAGE INFO MAX_HASH_SIZE ", bits.Len(maxTableBytes>>10)-1), nil
	case "YXBOARD":
		return "", s.setStones(c)
	case "YXSHOWFORBID":
		return s.forbiddenPoints()
	case "YXNBEST":
		return s.move(ctx, s.stones)
	case "YXHASHCLEAR":
		s.engine = nil
	case "YXSWAP2STEP1":
		return s.swap2Step(ctx, nil)
	case "YXSWAP2STEP2", "YXSWAP2STEP3":
		return s.swap2Step(ctx, s.stones)
	case "YXQUERYDATABASEALL", "YXBLOCKRESET", "YXBLOCKPATHRESET":
		// These come unasked after moves. There is no database to show, and nothing to reset.
	default:
		return unknown(c), nil
	}
	return "", nil
}

// setStones is BOARD without a move. The game may be over, as a user can browse one.
func (s *session) setStones(c command) error {
	stones, err := parseStones(c)
	if err != nil {
		return err
	}
	position, err := s.emptyBoard()
	if err == nil {
		err = putStones(position, stones, gomoku.Black)
	}
	if err == nil {
		s.stones = stones
	}
	return err
}

func (s *session) forbiddenPoints() (string, error) {
	position, err := s.emptyBoard()
	if err != nil {
		return "", err
	}
	own := gomoku.Black
	if len(s.stones) > 0 && !s.stones[0].own { // the stones are in the order of play
		own = gomoku.White
	}
	if err := putStones(position, s.stones, own); err != nil {
		return "", err
	}
	answer := "FORBID "
	for pt := range position.All() {
		if position.Foul(pt) != gomoku.NoReason {
			answer += fmt.Sprintf("%02d%02d", pt.Col, pt.Row)
		}
	}
	return answer + ".", nil
}

// swap2Step names the stones or the colour. If the engine takes White, the GUI asks for its move next.
func (s *session) swap2Step(ctx context.Context, stones []stone) (string, error) {
	moves := make([]gomoku.Point, len(stones))
	for i, st := range stones {
		moves[i] = st.at
	}
	turn, err := s.swap2(ctx, moves)
	if err != nil {
		return "", err
	}
	if turn.Choice != ai.Offer {
		swaps := map[ai.Swap2Choice]string{ai.TakeBlack: "YES", ai.TakeWhite: "NO"}[turn.Choice]
		return fmt.Sprintf("MESSAGE SWAP2 SWAP%d %s", len(moves)/2, swaps), nil // SWAP1 after three stones, SWAP2 after five
	}
	var lines []string
	for _, pt := range turn.Stones {
		moves = append(moves, pt)
		lines = append(lines, fmt.Sprintf("MESSAGE SWAP2 MOVE%d %d %d", len(moves), pt.Col, pt.Row))
	}
	s.stones = alternating(moves)
	return strings.Join(lines, "\n"), nil
}
