// Package sound plays Chuhe's effects and music, all synthesised as they are heard.
//
// The output is oto, except on Android. There it is AAudio, since oto stays silent after the headphones change.
package sound

import (
	"chuhe/sound/internal/score"
	"chuhe/sound/internal/synth"
)

// Effect is a short sound that marks an event in a game.
type Effect int

// The effects.
const (
	Select  Effect = iota // a piece is picked up
	Move                  // a piece is put down
	Capture               // a piece takes another
	Check                 // a move gives check
	Refusal               // a move is not allowed
	Win                   // the player has won
	Loss                  // the player has lost
	Notice                // a challenge, an offer, or low time
	Stone                 // a gomoku stone is put down
	Mate                  // a move leaves the general no way out
	Five                  // a stone makes five in a row
)

// Music is a tune that repeats until another is chosen.
type Music int

// The tunes.
const (
	NoMusic   Music = iota // silence
	MenuMusic              // for the welcome and the menus
	GameMusic              // sparser and quieter, for play
)

var effects = map[Effect]func() *synth.Score{
	Select:  score.Select,
	Move:    score.Move,
	Capture: score.Capture,
	Check:   score.Check,
	Refusal: score.Refusal,
	Win:     score.Win,
	Loss:    score.Loss,
	Notice:  score.Notice,
	Stone:   score.Stone,
	Mate:    score.Mate,
	Five:    score.Five,
}

var tunes = map[Music]func() *synth.Score{
	MenuMusic: score.Menu,
	GameMusic: score.Game,
}
