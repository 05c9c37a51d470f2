package main

import (
	"fmt"

	"chuhe/rules"
)

// countedPlies leaves out the ending, where the pieces that are left decide what moves.
const countedPlies = 60

// step is a move between its two positions.
type step struct {
	move          rules.Move
	piece, victim rules.Piece
	retakes       bool
	after         rules.Position
}

// traits are what an onlooker could count. They do not use the engine's own ratings of a move.
var traits = [...]struct {
	name string
	has  func(step) bool
}{
	{"soldiers", movesA(rules.Soldier)},
	{"cannons", movesA(rules.Cannon)},
	{"horses", movesA(rules.Horse)},
	{"chariots", movesA(rules.Chariot)},
	{"raids", func(s step) bool { return s.victim != rules.NoPiece && !isOfficer(s.victim) }},
	{"at home", func(s step) bool { return (s.move.To().Rank() < rules.NumRanks/2) == (s.piece.Color() == rules.Red) }},
	{"trades", func(s step) bool {
		return isOfficer(s.piece) && isOfficer(s.victim) && !s.retakes && len(s.after.Attackers(s.move.To(), s.victim.Color())) > 0
	}},
	{"checks", func(s step) bool { return s.after.InCheck() }},
}

func movesA(kind rules.Kind) func(step) bool {
	return func(s step) bool { return s.piece.Kind() == kind }
}

func isOfficer(p rules.Piece) bool {
	return p.Kind() == rules.Horse || p.Kind() == rules.Chariot || p.Kind() == rules.Cannon
}

// habits counts one player's moves by their traits.
type habits struct {
	moves  int
	counts [len(traits)]int
	// The replies that its moves left, other than to a check.
	replies, quiet int
}

func (h *habits) add(before *rules.Line, m rules.Move) {
	after, err := before.Position().Play(m)
	ply := before.Len()
	if err != nil || ply >= countedPlies {
		return
	}
	retakes := ply > 0 && before.LimitCount() == 0 && before.Moves()[ply-1].To() == m.To()
	h.moves++
	for i, trait := range traits {
		if trait.has(step{m, before.At(m.From()), before.At(m.To()), retakes, after}) {
			h.counts[i]++
		}
	}
	if !after.InCheck() {
		h.replies, h.quiet = h.replies+len(after.LegalMoves()), h.quiet+1
	}
}

func habitsHeader() (text string) {
	for _, trait := range traits {
		text += "\t" + trait.name
	}
	return text + "\treplies left"
}

func (h *habits) String() (text string) {
	for _, count := range h.counts {
		text += fmt.Sprintf("\t%.1f", 100*float64(count)/float64(h.moves))
	}
	return text + fmt.Sprintf("\t%.1f", float64(h.replies)/float64(h.quiet))
}
