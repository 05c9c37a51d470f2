package wire

import (
	"chuhe/internal/game"
	"chuhe/internal/play"
)

// Terms are passed on to the player who is challenged, so nothing in them may be long.
const maxFEN = 512

// Terms are what a challenger proposes.
type Terms struct {
	Variant game.Variant `json:"variant"`
	// Side is the challenger's, unless RandomSide leaves that to the host.
	Side       game.Side        `json:"side"`
	RandomSide bool             `json:"random_side,omitempty"`
	Clock      play.TimeControl `json:"clock,omitzero"`
	// Handicap is given by the challenger, unless TakesHandicap.
	Handicap      play.Handicap `json:"handicap,omitempty"`
	TakesHandicap bool          `json:"takes_handicap,omitempty"`
}

// Check returns BadTerms if no game can be played on these terms.
func (t Terms) Check() error {
	if t.Side > game.Second || t.Clock.Check() != nil || !t.Handicap.Known() || len(t.Variant.FEN) > maxFEN {
		return BadTerms
	}
	if !ownFieldsOnly(t.Variant) || t.Handicap != play.NoHandicap && (t.Variant.Kind != game.Xiangqi || t.Variant.FEN != "") {
		return BadTerms
	}
	if board, err := t.Variant.NewBoard(); err != nil || board.Outcome().Over() {
		return BadTerms
	}
	return nil
}

func ownFieldsOnly(v game.Variant) bool {
	if v.Kind == game.Xiangqi {
		return v.Size == 0 && v.Rule == ""
	}
	return v.Judging == game.Strict
}

// Setup returns the game in which the challenger has the given side.
func (t Terms) Setup(challenger, opponent string, side game.Side) play.Setup {
	setup := play.Setup{Variant: t.Variant, Clock: t.Clock}
	setup.Seats[side] = play.Seat{Kind: play.Remote, Name: challenger}
	setup.Seats[side.Other()] = play.Seat{Kind: play.Remote, Name: opponent}
	if t.Handicap != play.NoHandicap {
		setup.Odds = play.Odds{Handicap: t.Handicap, Giver: side}
		if t.TakesHandicap {
			setup.Odds.Giver = side.Other()
		}
		setup.Variant.FEN = setup.Odds.Variant().FEN
	}
	return setup
}
