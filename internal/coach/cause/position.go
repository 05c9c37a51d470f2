package cause

import (
	"slices"

	"chuhe/internal/coach"
	"chuhe/internal/coach/advice"
	"chuhe/rules"
)

// The reasons that lie in the moves themselves.
const (
	ChariotAtHome Kind = "chariot_at_home" // the better move brings it out
	HorseAtHome   Kind = "horse_at_home"
	LeavesDanger  Kind = "leaves_danger" // a piece stays in danger, which the better move saves
	LosesTime     Kind = "loses_time"    // the reply attacks a piece, which has to move
	GuardFalls    Kind = "guard_falls"   // an advisor or an elephant is taken
	Trades        Kind = "trades"        // major pieces come off, which the better move avoids
	GivesUpPost   Kind = "gives_up_post" // a piece goes back over the river
	Attacks       Kind = "attacks"       // the better move puts a piece in danger
	Cramped       Kind = "cramped"       // the better move gives a piece twice its moves
)

// A feature counts if it comes within soon plies of one line, and not within horizon plies of the other.
const soon, horizon = 4, 6

// walk is a line, and the position before each of its moves and after the last.
type walk struct {
	moves     coach.Moves
	positions []rules.Position
}

func newWalk(pos rules.Position, moves coach.Moves) walk {
	w := walk{moves[:min(len(moves), horizon)], []rules.Position{pos}}
	for _, m := range w.moves {
		pos, _ = pos.Play(m)
		w.positions = append(w.positions, pos)
	}
	return w
}

// comparison is the move that was played and the better one, with their lines.
type comparison struct {
	before         rules.Position
	mover          rules.Color
	played, better walk
}

func ofPosition(before rules.Position, played, better coach.Moves) Cause {
	c := comparison{before, before.Turn(), newWalk(before, played), newWalk(before, better)}
	// What happens at once is the likelier reason, so the later plies come last.
	for _, find := range []func() Cause{
		func() Cause { return c.feature(false, 1) }, func() Cause { return c.feature(true, 1) },
		func() Cause { return c.feature(false, 2) }, c.undeveloped, c.leavesDanger, c.losesTime,
		func() Cause { return c.feature(false, soon) }, c.guardFalls, c.attacks,
		func() Cause { return c.feature(true, soon+1) }, c.trades, c.givesUpPost, c.cramped,
		func() Cause { return c.feature(false, horizon) },
	} {
		if found := find(); found.Kind != None {
			found.Positional = true
			return found
		}
	}
	return Cause{}
}

// feature finds what the mover comes to suffer only after the move that was played or, if missed, the opponent only after the better one.
func (c comparison) feature(missed bool, within int) Cause {
	side, with, without := c.mover, c.played, c.better
	if missed {
		side, with, without = side.Other(), without, with
	}
	for _, f := range features {
		count := func(pos rules.Position) int { n, _ := f.count(view{pos, side}); return n }
		most := 0
		for _, pos := range without.positions {
			most = max(most, count(pos))
		}
		for ply := 1; ply <= within && ply < len(with.positions); ply++ {
			// A threat is answered at once, but anything else must last.
			later := with.positions[min(ply+2, len(with.positions)-1)]
			if n, piece := f.count(view{with.positions[ply], side}); n > most && (f.kind == MateThreat || count(later) > most) {
				return Cause{Kind: f.kind, Missed: missed, Piece: piece}
			}
		}
	}
	return Cause{}
}

func (c comparison) undeveloped() Cause {
	m, piece := c.better.moves[0], c.before.At(c.better.moves[0].From())
	if rules.Start().At(m.From()) != piece || c.played.moves[0].From() == m.From() || c.before.InCheck() || c.before.At(m.To()) != rules.NoPiece {
		return Cause{}
	}
	return Cause{Kind: map[rules.Kind]Kind{rules.Chariot: ChariotAtHome, rules.Horse: HorseAtHome}[piece.Kind()], Piece: piece}
}

func (c comparison) leavesDanger() Cause {
	left, saved := advice.Dangers(c.played.positions[1], c.mover), advice.Dangers(c.better.positions[1], c.mover)
	for _, pt := range advice.Dangers(c.before, c.mover) {
		if slices.Contains(left, pt) && !slices.Contains(saved, pt) && !c.better.positions[1].InCheck() {
			return Cause{Kind: LeavesDanger, Piece: c.before.At(pt)}
		}
	}
	return Cause{}
}

// newDanger returns a side's horse, chariot or cannon that a move of a walk puts in danger.
func (w walk) newDanger(ply int, side rules.Color) (pt rules.Point, found bool) {
	earlier := advice.Dangers(w.positions[ply], side)
	for _, pt := range advice.Dangers(w.positions[ply+1], side) {
		if !slices.Contains(earlier, pt) && isMajor(w.positions[ply+1].At(pt)) {
			return pt, true
		}
	}
	return 0, false
}

func (c comparison) losesTime() Cause {
	if len(c.played.moves) < 3 {
		return Cause{}
	}
	if pt, found := c.played.newDanger(1, c.mover); found && c.played.moves[2].From() == pt {
		return Cause{Kind: LosesTime, Piece: c.played.positions[2].At(pt)}
	}
	return Cause{}
}

func (c comparison) attacks() Cause {
	if pt, found := c.better.newDanger(0, c.mover.Other()); found && !slices.Contains(advice.Dangers(c.played.positions[1], c.mover.Other()), pt) {
		return Cause{Kind: Attacks, Missed: true, Piece: c.before.At(pt)}
	}
	return Cause{}
}

// taken returns the first of a side's pieces of some kinds that a walk takes.
func (w walk) taken(side rules.Color, kinds ...rules.Kind) rules.Piece {
	for i, m := range w.moves {
		if piece := w.positions[i].At(m.To()); piece != rules.NoPiece && piece.Color() == side && slices.Contains(kinds, piece.Kind()) {
			return piece
		}
	}
	return rules.NoPiece
}

func (c comparison) guardFalls() Cause {
	piece := c.played.taken(c.mover, rules.Advisor, rules.Elephant)
	if anyway := c.better.taken(c.mover, rules.Advisor, rules.Elephant); piece == rules.NoPiece || anyway != rules.NoPiece {
		return Cause{}
	}
	return Cause{Kind: GuardFalls, Piece: piece}
}

// trades finds an exchange that only one of the lines has.
func (c comparison) trades() Cause {
	for i, w := range []walk{c.played, c.better} {
		own := w.taken(c.mover, majors...)
		theirs := w.taken(c.mover.Other(), majors...)
		if anyway := []walk{c.better, c.played}[i].taken(c.mover, majors...); own != rules.NoPiece && theirs != rules.NoPiece && anyway == rules.NoPiece {
			return Cause{Kind: Trades, Missed: i == 1, Piece: own}
		}
	}
	return Cause{}
}

func (c comparison) givesUpPost() Cause {
	m, v := c.played.moves[0], view{c.before, c.mover}
	if v.depth(m.From()) > riverBank && v.depth(m.To()) <= riverBank && v.depth(c.better.moves[0].To()) >= v.depth(c.better.moves[0].From()) {
		return Cause{Kind: GivesUpPost, Piece: c.before.At(m.From())}
	}
	return Cause{}
}

// cramped finds a horse, chariot or cannon that has twice as many moves after the better move as after the one that was played.
func (c comparison) cramped() Cause {
	for pt := range rules.Point(rules.NumPoints) {
		piece := c.before.At(pt)
		if piece == rules.NoPiece || piece.Color() != c.mover || !isMajor(piece) {
			continue
		}
		if has, could := c.played.scope(pt), c.better.scope(pt); has >= 0 && could >= 2*has && could > has+1 {
			return Cause{Kind: Cramped, Piece: piece}
		}
	}
	return Cause{}
}

// scope counts the moves that a piece of the mover's has after the first move of a walk. It is -1 if that move checks.
func (w walk) scope(pt rules.Point) int {
	if pt == w.moves[0].From() {
		pt = w.moves[0].To()
	}
	passed, ok := coach.Pass(w.positions[1])
	if !ok {
		return -1
	}
	return len(slices.DeleteFunc(passed.LegalMoves(), func(m rules.Move) bool { return m.From() != pt }))
}
