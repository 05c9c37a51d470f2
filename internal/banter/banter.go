// Package banter decides when an opponent has something to say.
package banter

import (
	"chuhe/internal/coach"
	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/rules"
)

// Occasion is what a remark is about, from the speaker's side. Its value is part of a translation key.
type Occasion string

// The occasions.
const (
	Silence  Occasion = ""
	Greeting Occasion = "greets"
	Gain     Occasion = "gains"
	Setback  Occasion = "suffers"
	Check    Occasion = "checks"
	Win      Occasion = "wins"
	Loss     Occasion = "loses"
	Draw     Occasion = "draws"
)

// quietPlies is the least number of moves between two remarks.
const quietPlies = 6

// At returns what the player of a side says about a game of xiangqi as it stands. It follows from
// the moves alone, so that no remark is made twice in a game, even after a restart.
func At(g *play.Game, speaker game.Side) Occasion {
	board, isXiangqi := g.Board().(game.XiangqiBoard)
	switch outcome := g.Outcome(); {
	case !isXiangqi:
		return Silence
	case outcome.Result == game.WinFor(speaker):
		return Win
	case outcome.Result == game.Draw:
		return Draw
	case outcome.Over():
		return Loss
	}
	said, latest, saidAt := map[Occasion]bool{}, Greeting, 0
	position, before := board.Game.Start(), board.Game.Start()
	for ply, move := range board.Game.Moves() {
		after, _ := position.Play(move)
		// The speaker waits for its own move, since only then is it clear whether a capture was a trade.
		if position.Turn() == speaker.Color() {
			occasion := occasionOf(before, after, move, speaker.Color())
			if occasion != Silence && !said[occasion] && ply+1-saidAt >= quietPlies {
				said[occasion], latest, saidAt = true, occasion, ply+1
			}
			before = after
		}
		position = after
	}
	if saidAt != g.Len() {
		return Silence
	}
	return latest
}

// occasionOf judges the speaker's move, together with the other side's before it.
func occasionOf(before, after rules.Position, move rules.Move, speaker rules.Color) Occasion {
	gain, piece := coach.Lead(after, speaker)-coach.Lead(before, speaker), coach.Worth(rules.Horse)
	switch {
	case gain >= piece && len(after.Attackers(move.To(), speaker.Other())) == 0:
		return Gain
	case gain <= -piece && coach.Lead(after, speaker) <= -piece:
		return Setback
	case after.InCheck():
		return Check
	default:
		return Silence
	}
}
