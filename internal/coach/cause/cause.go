// Package cause says why a move was bad, in the game's own terms. It reads the engine's two lines,
// and says only what can be seen on the board along them.
package cause

import (
	"context"
	"slices"

	"chuhe/internal/coach"
	"chuhe/internal/coach/advice"
	"chuhe/internal/coach/mate"
	"chuhe/internal/coach/tactic"
	"chuhe/rules"
)

// Kind is a reason. Its value is a translation key. A tactic.Tactic is one too.
type Kind string

// The reasons for a mate or a lost piece.
const (
	None           Kind = ""
	OverlookedMate Kind = "overlooked_mate" // it was threatened already
	Overlooked     Kind = "overlooked"      // the piece was in danger already
	Hangs          Kind = "hangs"           // it moves to where it is taken
	Protected      Kind = "protected"       // it takes a piece, and is taken back
	Exposes        Kind = "exposes"         // it leaves another piece to be taken
	PinnedGuard    Kind = "pinned_guard"    // what seemed to protect the piece may not move
)

// Cause is a reason, and what it is about.
type Cause struct {
	Kind Kind
	// Missed is set if it is about the better move's line, and not about that of the move that was played.
	Missed bool
	// Positional is set if it is about where the pieces stand, and not about a mate or a piece that is won.
	Positional bool
	// Piece is the one that the reason names, if any.
	Piece rules.Piece
}

// Of finds the reason behind a claim. played and better are the engine's legal lines from the position before the move.
func Of(before rules.Position, claim coach.Claim, played, better coach.Moves) Cause {
	if claim.Gain(before) == coach.Worth(rules.Soldier) { // which is seldom the whole story
		if why := ofPosition(before, played, better); why.Kind != None && why.Piece.Kind() != rules.Soldier {
			return why
		}
	}
	switch claim.Kind {
	case coach.AllowsMate, coach.AllowsAttack:
		if threatensMate(before, before.Turn(), claim.MateIn()) {
			return Cause{Kind: OverlookedMate}
		}
	case coach.LosesMaterial:
		return ofLoss(before, claim.Line)
	case coach.MissesMaterial:
		ply, victim := prize(before, claim.Line, before.Turn())
		return Cause{Kind: Kind(tactic.Of(before, claim.Line[:ply+1])), Missed: true, Piece: victim}
	case coach.Better:
		return ofPosition(before, played, better)
	}
	return Cause{}
}

// threatensMate reports whether a side would be mated by checks if it did nothing.
func threatensMate(pos rules.Position, side rules.Color, within int) bool {
	const limit = 20_000 // keeps it to milliseconds
	ctx, prover := context.Background(), &mate.Prover{Checks: true, Limit: limit}
	if pos.Turn() == side {
		return coach.MateAfterPass(ctx, prover, pos, within) != nil
	}
	line, _ := prover.Shortest(ctx, pos, within)
	return line != nil
}

// prize returns the ply at which a side first takes the most valuable piece that it takes in a line.
func prize(pos rules.Position, line coach.Moves, side rules.Color) (ply int, victim rules.Piece) {
	won, l := coach.TradeOver(pos, line, side).Won[0], rules.NewLine(pos)
	victim = rules.NewPiece(side.Other(), won)
	return slices.IndexFunc(line, func(m rules.Move) bool {
		defer l.Push(m)
		return l.At(m.To()) == victim
	}), victim
}

func ofLoss(before rules.Position, line coach.Moves) Cause {
	mover, m := before.Turn(), line[0]
	ply, victim := prize(before, line, mover.Other())
	after, _ := before.Play(m)
	c, at := Cause{Piece: victim}, line[ply].To()
	switch {
	case ply > 1:
		c.Kind = Kind(tactic.Of(after, line[1:ply+1]))
	case at != m.To() && slices.Contains(advice.Dangers(before, mover), at):
		c.Kind = Overlooked
	case guardIsPinned(after, line[1]):
		c.Kind = PinnedGuard
	case at != m.To():
		c.Kind = Exposes
	case before.At(at) != rules.NoPiece:
		c.Kind = Protected
	default:
		c.Kind = Hangs
	}
	return c
}

// guardIsPinned reports whether a capture could be answered by another, but for the safety of the general.
func guardIsPinned(pos rules.Position, capture rules.Move) bool {
	after, _ := pos.Play(capture)
	guards := slices.DeleteFunc(after.Attackers(capture.To(), after.Turn()), func(pt rules.Point) bool { return after.At(pt).Kind() == rules.General })
	return len(guards) > 0 && !after.InCheck() && !slices.ContainsFunc(after.LegalMoves(), func(m rules.Move) bool { return m.To() == capture.To() })
}
