// Package terms is the hand-written evaluation: a sum of weighted features,
// blended between the opening and the ending.
package terms

import "chuhe/rules"

// The first index of each group of terms.
const (
	material = 0
	place    = material + rules.NumKinds
	mobility = place + rules.NumKinds*50
	// An attacker's kind and nearness, against the advisors and elephants left.
	assault = mobility + 3*18
	// A cannon on the general's line, by the pieces between.
	aim = assault + 4*2*9
	// A cannon with no screen before the general, by its distance.
	hollow = aim + 2*2*4
	tempo  = hollow + 10
	// Count is the number of terms.
	Count = tempo + 1
	// FullPhase is the phase of the opening.
	FullPhase = 16
)

// Features lists the terms that hold for the mover and for the other side.
type Features struct {
	Terms [2][96]uint16
	N     [2]int
	Phase int
}

var (
	places [2][rules.NumPoints]int
	near   [2][rules.NumPoints]int
)

func init() {
	for pt := range rules.Point(rules.NumPoints) {
		file := min(pt.File(), 8-pt.File())
		for c, rank := range []int{pt.Rank(), 9 - pt.Rank()} {
			places[c][pt] = rank*5 + file
			if rank >= 5 && file+rank >= 8 {
				near[c][pt] = 1
			}
		}
	}
}

func (f *Features) add(side rules.Color, term int) {
	f.Terms[side][f.N[side]] = uint16(term)
	f.N[side]++
}

// Find lists a position's features.
func (f *Features) Find(l *rules.Line) {
	f.N, f.Phase = [2]int{}, 0
	f.add(0, tempo)
	var guard [2]int
	for c := range rules.Color(2) {
		guard[c.Other()] = 3*l.Count(c, rules.Advisor) + l.Count(c, rules.Elephant)
	}
	for pt := range rules.Point(rules.NumPoints) {
		piece := l.At(pt)
		if piece == rules.NoPiece {
			continue
		}
		c, kind := piece.Color(), piece.Kind()
		side := c ^ l.Turn()
		f.add(side, material+int(kind))
		f.add(side, place+int(kind)*50+places[c][pt])
		if kind < rules.Horse {
			continue
		}
		f.add(side, assault+(int(kind-rules.Horse)*2+near[c][pt])*9+guard[c])
		if kind == rules.Soldier {
			continue
		}
		f.Phase++
		f.add(side, mobility+int(kind-rules.Horse)*18+l.Mobility(pt))
		if kind == rules.Chariot {
			f.Phase++
		}
		if kind != rules.Horse {
			f.findAim(l, side, kind, pt, l.General(c.Other()))
		}
	}
}

func (f *Features) findAim(l *rules.Line, side rules.Color, kind rules.Kind, from, general rules.Point) {
	step, onFile := rules.Point(1), 0
	if from.File() == general.File() {
		step, onFile = rules.NumFiles, 1
	} else if from.Rank() != general.Rank() {
		return
	}
	between, distance := 0, 0
	for pt := min(from, general) + step; pt < max(from, general); pt += step {
		distance++
		if l.At(pt) != rules.NoPiece {
			between++
		}
	}
	f.add(side, aim+(int(kind-rules.Chariot)*2+onFile)*4+min(between, 3))
	if between == 0 && onFile == 1 {
		f.add(side, hollow+distance)
	}
}

// Score returns the position's worth to the mover.
func (f *Features) Score() int {
	var opening, ending int
	for side, sign := range [2]int{1, -1} {
		for _, term := range f.Terms[side][:f.N[side]] {
			opening += sign * Weights[term][0]
			ending += sign * Weights[term][1]
		}
	}
	return (opening*f.Phase + ending*(FullPhase-f.Phase)) / FullPhase
}
