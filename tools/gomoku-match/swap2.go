package main

import (
	"fmt"
	"math/rand/v2"

	ai "chuhe/internal/ai/gomoku"
	"chuhe/rules/gomoku"
)

// swap2 plays the opening, and returns the first seat's colour.
func (m *match) swap2(game *gomoku.Game, opener int) (gomoku.Stone, error) {
	for i := opener; ; i = 1 - i {
		s := &m.seats[i]
		turn, err := s.Swap2(game)
		if err == nil {
			err = playTurn(game, turn)
		}
		if err != nil {
			return gomoku.Empty, fmt.Errorf("%s in Swap2 after %v: %w", s.name, game.Moves(), err)
		}
		s.choices[turn.Choice]++
		if turn.Choice == ai.Offer {
			continue
		}
		if (turn.Choice == ai.TakeBlack) == (i == 0) {
			return gomoku.Black, nil
		}
		return gomoku.White, nil
	}
}

// playTurn refuses a turn that Swap2 does not allow.
func playTurn(game *gomoku.Game, turn ai.Swap2Turn) error {
	stonesFor := map[int]map[ai.Swap2Choice]int{
		0: {ai.Offer: 3},
		3: {ai.Offer: 2, ai.TakeBlack: 0, ai.TakeWhite: 1},
		5: {ai.TakeBlack: 0, ai.TakeWhite: 1},
	}[len(game.Moves())]
	if count, allowed := stonesFor[turn.Choice]; !allowed || count != len(turn.Stones) {
		return fmt.Errorf("an answer of %d stones is not allowed", len(turn.Stones))
	}
	for _, pt := range turn.Stones {
		if err := game.Play(pt); err != nil {
			return err
		}
	}
	return nil
}

// randomOpener is a player that opens with random stones, and takes a colour at random.
// Against the same player with its own judgement, it shows what that judgement is worth.
type randomOpener struct {
	player
	random *rand.Rand
}

func (r randomOpener) Swap2(game *gomoku.Game) (ai.Swap2Turn, error) {
	if len(game.Moves()) == 0 {
		return ai.Swap2Turn{Choice: ai.Offer, Stones: ai.RandomStones(game, 3, r.random)}, nil
	}
	if r.random.IntN(2) == 0 {
		return ai.Swap2Turn{Choice: ai.TakeBlack}, nil
	}
	pt, err := r.Move(game)
	return ai.Swap2Turn{Choice: ai.TakeWhite, Stones: []gomoku.Point{pt}}, err
}

func (m *match) reportSwap2() {
	fmt.Printf("Black won %d, White won %d, and %d were drawn\n", m.wins[gomoku.Black], m.wins[gomoku.White], m.wins[gomoku.Empty])
	for _, s := range m.seats {
		fmt.Printf("%s took Black %d times, took White %d times, and offered stones %d times\n",
			s.name, s.choices[ai.TakeBlack], s.choices[ai.TakeWhite], s.choices[ai.Offer])
	}
}
