package record

import (
	"errors"
	"fmt"
	"slices"

	"chuhe/internal/game"
	"chuhe/rules/gomoku"
)

// finish plays the draft's moves, and gives what holds of it.
func (d *gomokuDraft) finish() Reading {
	variant, err := d.variant()
	if err != nil {
		return failure(&Error{Reason: BadBoard, Text: Excerpt(trim(d.size + " " + d.rule + " " + d.start)), Cause: err})
	}
	if d.stop != nil {
		d.add(placed{fault: d.stop})
	}
	var best *gomokuPlayer
	for _, rule := range d.rulesToTry(variant) {
		variant.Rule = rule
		if p := d.play(variant); best == nil || p.fitsBetterThan(best) {
			best = p
		}
		if len(best.faults) == 0 && !best.contradicts {
			break
		}
	}
	if len(best.faults) > 0 && best.record.Root.Next() == nil {
		best.record = nil
	}
	return Reading{Record: best.record, Faults: best.faults, Progress: 1}
}

// rulesToTry lists the likeliest rule set first. A game that goes on after an overline, for one, was not freestyle.
func (d *gomokuDraft) rulesToTry(v game.Variant) []string {
	if d.rule != "" {
		return []string{v.Rule}
	}
	rules := []string{gomoku.Freestyle.String(), gomoku.Standard.String()}
	if d.likelyRenju && v.Size == gomoku.DefaultSize {
		rules = slices.Insert(rules, 0, gomoku.Renju.String())
	}
	return rules
}

// A gomokuPlayer builds the tree of legal moves that a draft describes, under one rule set.
type gomokuPlayer struct {
	game   *gomoku.Game
	size   int
	first  gomoku.Stone
	record *Record
	faults []*Error
	moves  int
	// onBoard is the result that the main line's last position shows.
	onBoard game.Result
	// contradicts is set when that is not the result that the record gives.
	contradicts bool
}

func (p *gomokuPlayer) fitsBetterThan(other *gomokuPlayer) bool {
	return p.moves > other.moves || p.moves == other.moves && other.contradicts && !p.contradicts
}

// play takes a variant that is known to be valid.
func (d *gomokuDraft) play(variant game.Variant) *gomokuPlayer {
	start, _ := variant.GomokuStart()
	p := &gomokuPlayer{game: gomoku.NewGame(start), size: variant.Size, first: start.Turn(), record: New(variant)}
	r := p.record
	r.Tags, r.Root.Comment = d.tags, joinComments(d.root.comments)
	p.addMoves(&d.root, r.Root, 0, false)
	r.Result = p.onBoard
	if r.Result == game.Undecided && (len(p.faults) == 0 || p.faults[0].InVariation) {
		r.Result = d.result
	}
	p.contradicts = d.result != game.Undecided && p.onBoard != game.Undecided && p.onBoard != d.result
	return p
}

// addMoves adds the moves after one that has been played. As in xiangqi, a
// line stops before its fault, and so do the alternatives to the faulty move.
func (p *gomokuPlayer) addMoves(after *placed, node *Node, ply int, inVariation bool) {
	if !inVariation {
		p.onBoard = game.GomokuBoard{Game: p.game}.Outcome().Result
	}
	for i, m := range after.next {
		if fault := p.playMove(m, ply); fault != nil {
			fault.Move, fault.InVariation = ply+1, inVariation || i > 0
			if len(p.faults) < maxFaults {
				p.faults = append(p.faults, fault)
			}
			if i == 0 {
				return
			}
			continue
		}
		p.moves++
		child := node.Add(game.Move(m.point.String()))
		child.Comment = joinComments(m.comments)
		p.addMoves(m, child, ply+1, inVariation || i > 0)
		p.game.Undo()
	}
}

func (p *gomokuPlayer) playMove(m *placed, ply int) *Error {
	if m.fault != nil {
		return m.fault
	}
	if m.stone != gomoku.Empty && (m.stone == p.first) != (ply%2 == 0) {
		return &Error{Reason: MissingMove, Line: m.line, Text: Excerpt(m.text)}
	}
	err := p.game.Play(m.point)
	if err == nil {
		return nil
	}
	fault := &Error{Reason: IllegalMove, Line: m.line, Text: Excerpt(m.text), Cause: err}
	if refusal, _ := errors.AsType[*gomoku.MoveError](err); refusal.Reason == gomoku.OffBoard {
		fault.Reason, fault.Cause = OffBoard, fmt.Errorf("it is %d points wide", p.size)
	}
	return fault
}
