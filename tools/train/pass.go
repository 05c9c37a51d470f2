package main

import (
	"chuhe/internal/ai/nnue"
	"chuhe/rules"
)

// inViews holds each input's row in each view, within the table of its kind.
var inViews = func() (rows [nnue.Inputs][nnue.Views]uint16) {
	for input := range nnue.EachInput {
		for view, number := range input.InViews() {
			if input.Role != nnue.Stands {
				number -= nnue.Placements
			}
			rows[input.Number()][view] = number
		}
	}
	return rows
}()

// pass holds a sample's inputs, and what the backward pass needs from the forward one.
type pass struct {
	hidden         [nnue.Views]vector
	rows           [nnue.Views][maxPieces + nnue.MaxRelations]uint16 // the placements, then the relations
	pieces, inputs int
	matchups       [2]int // the mover's first
}

func (p *pass) placements(view int) []uint16 { return p.rows[view][:p.pieces] }

func (p *pass) relations(view int) []uint16 { return p.rows[view][p.pieces:p.inputs] }

func (p *pass) set(s *sample) {
	var board nnue.Board
	inputs := p.rows[0][:0]
	for slot, pt := range s.points {
		if pt != captured {
			board.Put(slotPieces[slot], pt)
			inputs = append(inputs, nnue.Placement(slotPieces[slot], pt))
		}
	}
	p.pieces = len(inputs)
	inputs = board.AppendRelations(inputs)
	p.inputs = len(inputs)
	for i, input := range inputs {
		rows := &inViews[input]
		p.rows[0][i], p.rows[1][i], p.rows[2][i], p.rows[3][i] = rows[0], rows[1], rows[2], rows[3]
	}
	own, other := board.Army(rules.Red), board.Army(rules.Black)
	p.matchups = [2]int{nnue.Matchup(own, other), nnue.Matchup(other, own)}
}
