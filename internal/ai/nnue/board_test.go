package nnue

import (
	"slices"
	"testing"

	"chuhe/rules"
)

// walker finds one piece's relations by stepping from point to point.
type walker struct {
	line    *rules.Line
	from    rules.Point
	numbers []uint16
}

func (w *walker) at(files, ranks int) (pt rules.Point, occupied bool) {
	file, rank := w.from.File()+files, w.from.Rank()+ranks
	pt = rules.NewPoint(file, rank)
	return pt, file >= 0 && file < rules.NumFiles && rank >= 0 && rank < rules.NumRanks && w.line.At(pt) != rules.NoPiece
}

func (w *walker) aim(role Role, files, ranks int) bool {
	pt, occupied := w.at(files, ranks)
	if occupied && w.line.At(pt).Color() != w.line.At(w.from).Color() {
		w.numbers = append(w.numbers, Input{role, w.line.At(pt), pt}.Number())
	}
	return occupied
}

var ways = map[Role][2]int{leftLeg: {-1, 0}, rightLeg: {1, 0}, lowerLeg: {0, -1}, upperLeg: {0, 1}}

func (w *walker) slide(first, second Role) {
	for _, d := range ways {
		for far, roles := 1, []Role{first, second}; far < rules.NumRanks && len(roles) > 0; far++ {
			if w.aim(roles[0], far*d[0], far*d[1]) {
				roles = roles[1:]
			}
		}
	}
}

func (w *walker) leap() {
	legs := Role(0)
	for leg, d := range ways {
		if _, blocked := w.at(d[0], d[1]); blocked {
			legs |= leg
		} else {
			w.aim(HorseTarget, 2*d[0]+d[1], 2*d[1]+d[0])
			w.aim(HorseTarget, 2*d[0]-d[1], 2*d[1]-d[0])
		}
	}
	if legs != 0 {
		w.numbers = append(w.numbers, Input{Hobbled + legs - 1, w.line.At(w.from), w.from}.Number())
	}
}

func walkedRelations(line *rules.Line) []uint16 {
	w := walker{line: line}
	for w.from = range rules.NumPoints {
		switch line.At(w.from).Kind() {
		case rules.Horse:
			w.leap()
		case rules.Chariot:
			w.slide(ChariotFirst, ChariotSecond)
		case rules.Cannon:
			w.slide(CannonFirst, CannonSecond)
		}
	}
	return w.numbers
}

func TestRelationsAreThoseFoundByWalkingTheBoard(t *testing.T) {
	var a Accumulator
	randomGames(10, func(line *rules.Line, m rules.Move) {
		if line.Len() == 0 {
			BuiltIn().Reset(&a, line)
		}
		got, want := slices.Sorted(slices.Values(a.board.AppendRelations(nil))), slices.Sorted(slices.Values(walkedRelations(line)))
		if !slices.Equal(got, want) {
			t.Fatalf("%s has %v, want %v", line.Position().FEN(), got, want)
		}
		BuiltIn().Advance(&a, &a, m)
	})
}

func TestInputsAreNumberedInOrder(t *testing.T) {
	count := 0
	for input := range EachInput {
		if int(input.Number()) != count || (count < Placements) != (input.Role == Stands) {
			t.Fatalf("%+v is number %d, want %d", input, input.Number(), count)
		}
		count++
	}
	if count != Inputs {
		t.Errorf("there are %d, want %d", count, Inputs)
	}
}
