// Package advice is what the coach can say of a move to a beginner: what it does, why it is good,
// and which pieces are in danger. It claims only what can be played out on the board.
package advice

import (
	"context"
	"slices"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/coach/mate"
	"chuhe/internal/game"
	"chuhe/rules"
)

const (
	// A threat of mate is worth naming if it is this short, and a gain if it comes within so many plies.
	threatMoves, gainPlies = 2, 6
	// proofLimit keeps each proof to a few hundredths of a second.
	proofLimit = 200_000
)

// ForXiangqi explains the first move of the engine's best line, by the weightiest purpose that it has.
func ForXiangqi(ctx context.Context, g *rules.Game, best ai.Variation) game.Advice {
	if len(best.Moves) == 0 {
		return game.Advice{}
	}
	c := subject{ctx: ctx, game: g, before: g.Position(), move: best.Moves[0], best: best, prover: &mate.Prover{Limit: proofLimit}}
	c.after, _ = c.before.Play(c.move)
	advice := game.Advice{Move: game.Move(c.move.String())}
	for _, test := range []struct {
		purpose game.Purpose
		shows   func() (coach.Moves, bool)
	}{
		{game.Mates, c.mates},
		{game.StopsMate, c.stopsMate},
		{game.WinsMaterial, c.wins},
		{game.EscapesCheck, func() (coach.Moves, bool) { return nil, c.before.InCheck() }},
		{game.SavesPiece, c.saves},
		{game.GivesCheck, func() (coach.Moves, bool) { return nil, c.after.InCheck() }},
		{game.ThreatensMate, c.threatensMate},
		{game.AttacksPiece, c.attacks},
	} {
		if line, shown := test.shows(); shown {
			advice.Purpose = test.purpose
			for _, m := range line {
				advice.Line = append(advice.Line, game.Move(m.String()))
			}
			break
		}
	}
	return advice
}

// subject is the move to be explained.
type subject struct {
	ctx           context.Context
	game          *rules.Game
	before, after rules.Position
	move          rules.Move
	best          ai.Variation
	prover        *mate.Prover
}

func (c subject) mates() (coach.Moves, bool) {
	within, _ := c.best.Score.Mate()
	if within <= 0 {
		return nil, false
	}
	// The proof must be of this move, though another may mate as soon.
	defence, escapes, err := c.prover.Defend(c.ctx, c.after, within-1, rules.NoMove)
	if err != nil || escapes {
		return nil, false
	}
	line := coach.Moves{c.move}
	if defence != rules.NoMove {
		defended, _ := c.after.Play(defence)
		rest, _ := c.prover.Shortest(c.ctx, defended, within-1)
		line = slices.Concat(line, coach.Moves{defence}, rest)
	}
	return line, coach.EndsInMate(c.game, line, c.before.Turn())
}

func (c subject) stopsMate() (coach.Moves, bool) {
	threat := coach.MateAfterPass(c.ctx, c.prover, c.before, threatMoves)
	if moves, _ := c.best.Score.Mate(); threat == nil || moves < 0 || c.after.InCheck() { // a check may only put it off
		return nil, false
	}
	still, err := c.prover.Shortest(c.ctx, c.after, threatMoves)
	return threat, err == nil && still == nil
}

func (c subject) threatensMate() (coach.Moves, bool) {
	threat := coach.MateAfterPass(c.ctx, c.prover, c.after, 1)
	return append(coach.Moves{c.move}, threat...), threat != nil
}

// wins leaves out a soldier that falls later on, which is seldom the point of a move.
func (c subject) wins() (coach.Moves, bool) {
	line, gain := coach.Winnings(c.before, c.best.Moves, c.before.Turn())
	takes := c.before.At(c.move.To()) != rules.NoPiece
	moves, _ := c.best.Score.Mate()
	return line, line != nil && moves >= 0 && len(line) <= gainPlies && (takes || gain > coach.Worth(rules.Soldier))
}

// saves holds if the worst threat is gone, and nothing as bad has taken its place.
func (c subject) saves() (coach.Moves, bool) {
	threats, left := Threats(c.before, c.before.Turn()), Threats(c.after, c.before.Turn())
	if len(threats) == 0 || c.after.InCheck() || len(left) > 0 && left[0].Gain >= threats[0].Gain {
		return nil, false
	}
	piece := threats[0].Move.To()
	if piece == c.move.From() {
		piece = c.move.To()
	}
	traded := len(c.best.Moves) > 1 && c.best.Moves[1].To() == piece
	return coach.Moves{threats[0].Move}, !traded && !threatens(left, piece)
}

func (c subject) attacks() (coach.Moves, bool) {
	opponent := c.after.Turn()
	earlier := Threats(c.before, opponent)
	for _, threat := range Threats(c.after, opponent) {
		if !threatens(earlier, threat.Move.To()) {
			return coach.Moves{c.move, threat.Move}, true
		}
	}
	return nil, false
}
