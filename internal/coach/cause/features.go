package cause

import (
	"slices"

	"chuhe/internal/coach/tactic"
	"chuhe/rules"
)

// What a side may suffer on the board, with no piece lost.
const (
	EmptyCannon   Kind = "empty_cannon" // 空头炮: a cannon faces its general, with nothing between
	MateThreat    Kind = "mate_threat"
	PalaceHorse   Kind = "palace_horse" // 窝心马: its horse stands in the palace's centre
	Pinned        Kind = "pinned"
	CentreCannon  Kind = "centre_cannon" // 镇中炮: a cannon on its half of the middle file pins two pieces to its general
	BottomCannon  Kind = "bottom_cannon" // 沉底炮
	HorseIn       Kind = "horse_in"      // a horse is on its last three ranks
	GeneralOut    Kind = "general_out"   // its general has left the back rank
	SoldierAcross Kind = "soldier_across"
	ChariotIn     Kind = "chariot_in" // a chariot is on its last four ranks
)

// feature counts how much of something a side suffers, and names a piece that shows it.
type feature struct {
	kind  Kind
	count func(v view) (int, rules.Piece)
}

// features lists the weightiest first.
var features = []feature{
	{EmptyCannon, func(v view) (int, rules.Piece) { return v.cannonsFacing(0, rules.NumRanks) }},
	{MateThreat, func(v view) (int, rules.Piece) { return one(threatensMate(v.pos, v.side, 2)), rules.NoPiece }},
	{PalaceHorse, func(v view) (int, rules.Piece) {
		return v.find(v.side, rules.Horse, func(pt rules.Point) bool { return pt.File() == middle && v.depth(pt) == 1 })
	}},
	{CentreCannon, func(v view) (int, rules.Piece) { return v.cannonsFacing(2, riverBank+2) }},
	{Pinned, view.pinned},
	{BottomCannon, func(v view) (int, rules.Piece) { return v.intruders(rules.Cannon, 0) }},
	{HorseIn, func(v view) (int, rules.Piece) { return v.intruders(rules.Horse, 2) }},
	{GeneralOut, func(v view) (int, rules.Piece) {
		return v.find(v.side, rules.General, func(pt rules.Point) bool { return v.depth(pt) > 0 })
	}},
	{SoldierAcross, func(v view) (int, rules.Piece) { return v.intruders(rules.Soldier, riverBank) }},
	{ChariotIn, func(v view) (int, rules.Piece) { return v.intruders(rules.Chariot, 3) }},
}

const middle, riverBank = rules.NumFiles / 2, 4

// view is a position as the side that suffers sees it.
type view struct {
	pos  rules.Position
	side rules.Color
}

// depth counts ranks from the side's own back rank.
func (v view) depth(pt rules.Point) int {
	if v.side == rules.Black {
		return rules.NumRanks - 1 - pt.Rank()
	}
	return pt.Rank()
}

func (v view) find(side rules.Color, kind rules.Kind, test func(rules.Point) bool) (count int, piece rules.Piece) {
	piece = rules.NewPiece(side, kind)
	for pt := range rules.Point(rules.NumPoints) {
		count += one(v.pos.At(pt) == piece && test(pt))
	}
	return count, piece
}

func (v view) intruders(kind rules.Kind, depth int) (int, rules.Piece) {
	return v.find(v.side.Other(), kind, func(pt rules.Point) bool { return v.depth(pt) <= depth })
}

// cannonsFacing counts the other side's cannons on the middle file, within a depth, that have so many pieces between them and the general.
func (v view) cannonsFacing(screens, depth int) (int, rules.Piece) {
	general := v.pos.General(v.side)
	return v.find(v.side.Other(), rules.Cannon, func(pt rules.Point) bool {
		between := 0
		for rank := min(pt.Rank(), general.Rank()) + 1; rank < max(pt.Rank(), general.Rank()); rank++ {
			between += one(v.pos.At(rules.NewPoint(middle, rank)) != rules.NoPiece)
		}
		return pt.File() == middle && general.File() == middle && between == screens && v.depth(pt) <= depth && v.depth(pt) > v.depth(general)+1
	})
}

func (v view) pinned() (count int, piece rules.Piece) {
	for pt := range rules.Point(rules.NumPoints) {
		p := v.pos.At(pt)
		if p != rules.NoPiece && p.Color() == v.side && isMajor(p) && tactic.IsPinned(v.pos, pt) {
			count, piece = count+1, p
		}
	}
	return count, piece
}

var majors = []rules.Kind{rules.Chariot, rules.Horse, rules.Cannon}

func isMajor(piece rules.Piece) bool { return slices.Contains(majors, piece.Kind()) }

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
