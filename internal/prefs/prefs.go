// Package prefs is the player's settings, and the choices that a new game starts from.
package prefs

import (
	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/store"
)

// Theme is light or dark. Empty follows the device.
type Theme string

// The themes.
const (
	Light Theme = "light"
	Dark  Theme = "dark"
)

// Notation is how xiangqi moves are written. Empty follows the language.
type Notation string

// The notations.
const (
	Chinese Notation = "chinese"
	WXF     Notation = "wxf"
	ICCS    Notation = "iccs"
	// Vietnamese is offered only in that language.
	Vietnamese Notation = "vietnamese"
)

// Settings is all that the player has chosen.
type Settings struct {
	// Muted is the sound toggle. It silences Music and Effects without forgetting them.
	Muted   bool `json:"muted"`
	Music   bool `json:"music"`
	Effects bool `json:"effects"`
	Haptics bool `json:"haptics"`
	// SpeakMoves has the system's voice say each move.
	SpeakMoves bool `json:"speak_moves,omitempty"`

	Language string `json:"language"` // a BCP 47 tag; empty follows the device
	Theme    Theme  `json:"theme"`
	// TextScale enlarges text by a factor. 0 follows the device.
	TextScale    float32  `json:"text_scale,omitempty"`
	Pictures     bool     `json:"pictures"`
	Notation     Notation `json:"notation"`
	ConfirmMoves bool     `json:"confirm_moves"`
	// Guard marks the player's pieces that are in danger.
	Guard      bool `json:"guard,omitempty"`
	FaceToFace bool `json:"face_to_face"`
	// Board and Pieces name what they are made of. Empty, or a name that is not known, follows the theme.
	Board      string `json:"board,omitempty"`
	Pieces     string `json:"pieces,omitempty"`
	LessMotion bool   `json:"less_motion,omitempty"`
	// InstantOpponent spares the player the pauses of a person's thought, and QuietOpponent the remarks.
	InstantOpponent bool `json:"instant_opponent,omitempty"`
	QuietOpponent   bool `json:"quiet_opponent,omitempty"`

	// StrictJudging is chosen for new games of xiangqi, which are otherwise judged leniently.
	StrictJudging bool `json:"strict_judging,omitempty"`

	VersusComputer NewGame `json:"versus_computer"`
	TwoPlayers     NewGame `json:"two_players"`

	Gomoku Gomoku `json:"gomoku"`
}

// File is where the settings are kept.
var File = store.Document[Settings]{
	Name:    "settings.json",
	Version: 2, // which only added fields
	Default: func() Settings {
		return Settings{Music: true, Effects: true, Haptics: true, VersusComputer: NewGame{Side: FirstSide, Level: 1}, Gomoku: defaultGomoku}
	},
}

// NewGame returns the choices that the next game of a kind starts from.
func (s *Settings) NewGame(kind game.Kind, twoPlayers bool) *NewGame {
	computer, friend := &s.VersusComputer, &s.TwoPlayers
	if kind == game.Gomoku {
		computer, friend = &s.Gomoku.VersusComputer, &s.Gomoku.TwoPlayers
	}
	if twoPlayers {
		return friend
	}
	return computer
}

// Xiangqi returns the variant of a new game of xiangqi.
func (s Settings) Xiangqi() game.Variant {
	if s.StrictJudging {
		return game.Variant{Kind: game.Xiangqi, Judging: game.Strict}
	}
	return game.Variant{Kind: game.Xiangqi, Judging: game.Lenient}
}

// Playing returns what can be heard.
func (s Settings) Playing() (music, effects bool) { return s.Music && !s.Muted, s.Effects && !s.Muted }

// Audible reports whether anything can be heard.
func (s Settings) Audible() bool {
	music, effects := s.Playing()
	return music || effects
}

// SetPlaying sets exactly what can be heard.
func (s *Settings) SetPlaying(music, effects bool) {
	s.Muted, s.Music, s.Effects = false, music, effects
}

// ToggleSound silences the app, or brings back what played before.
func (s *Settings) ToggleSound() {
	if s.Music || s.Effects {
		s.Muted = !s.Muted
	} else {
		s.SetPlaying(true, true)
	}
}

// SideChoice is the side that the player asks for.
type SideChoice string

// The choices of side.
const (
	FirstSide  SideChoice = "first"
	SecondSide SideChoice = "second"
	RandomSide SideChoice = "random"
)

// Side returns the side that was chosen, or toss if that is left to chance.
func (c SideChoice) Side(toss game.Side) game.Side {
	switch c {
	case SecondSide:
		return game.Second
	case RandomSide:
		return toss
	default:
		return game.First
	}
}

// NewGame is the state of the new-game page.
type NewGame struct {
	Side     SideChoice    `json:"side,omitempty"`
	Level    int           `json:"level,omitempty"` // 0 is a second human
	Handicap play.Handicap `json:"handicap,omitempty"`
	// OwnHandicap means that the player of Side gives the handicap, not the opponent.
	OwnHandicap bool             `json:"own_handicap,omitempty"`
	Clock       play.TimeControl `json:"clock,omitzero"`
}

// Setup returns the game that these choices ask for. A handicap replaces the variant's start.
func (n NewGame) Setup(variant game.Variant, toss game.Side) play.Setup {
	own := n.Side.Side(toss)
	setup := play.Setup{Variant: variant, Seats: [2]play.Seat{{Kind: play.Human}, {Kind: play.Human}}, Clock: n.Clock}
	if n.Level > 0 {
		setup.Seats[own.Other()] = play.Seat{Kind: play.Computer, Level: n.Level}
	}
	if n.Handicap != play.NoHandicap {
		setup.Odds = play.Odds{Handicap: n.Handicap, Giver: own.Other()}
		if n.OwnHandicap {
			setup.Odds.Giver = own
		}
		setup.Variant.FEN = setup.Odds.Variant().FEN
	}
	return setup
}
