package prefs

import (
	"chuhe/internal/game"
	"chuhe/rules/gomoku"
)

// Gomoku is the player's choices for that game.
type Gomoku struct {
	ConfirmStones bool `json:"confirm_stones"`
	MoveNumbers   bool `json:"move_numbers"`

	Rule string `json:"rule"`
	// Size is kept while renju, which has only one, is chosen.
	Size int `json:"size"`
	// Swap2 begins games on this device with that opening.
	Swap2 bool `json:"swap2,omitempty"`
	// OnOneDevice chooses TwoPlayers rather than VersusComputer.
	OnOneDevice    bool    `json:"on_one_device"`
	VersusComputer NewGame `json:"versus_computer"`
	TwoPlayers     NewGame `json:"two_players"`
}

var defaultGomoku = Gomoku{
	ConfirmStones: true, Rule: gomoku.Freestyle.String(), Size: gomoku.DefaultSize,
	VersusComputer: NewGame{Side: FirstSide, Level: 1},
}

// Variant returns the chosen game, with the usual rule set or size in place of an impossible one.
func (g Gomoku) Variant() game.Variant {
	rule, err := gomoku.ParseRule(g.Rule)
	if err != nil {
		rule = gomoku.Freestyle
	}
	if rule.CheckSize(g.Size) != nil {
		g.Size = gomoku.DefaultSize
	}
	return game.Variant{Kind: game.Gomoku, Size: g.Size, Rule: rule.String()}
}
