package network

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

func fill(v *Vector, random *rand.Rand, most int) {
	for i := range v {
		v[i] = int16(random.IntN(2*most+1) - most)
	}
}

func TestAssemblyAgreesWithPlainGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	rows, got, want := new([Taken + 1]Vector), new(State), new(State)
	for i := range rows {
		fill(&rows[i], random, []int{40, 300, 32767}[i%3])
	}
	row := func() Row { return Row(random.IntN(len(rows))) }
	for round := range 200 {
		steps, picks := make([]Step, round%9), make([]Point, round%9)
		for i := range steps {
			picks[i] = Point(random.IntN(8) * (NumPoints - 1) / 7)
			steps[i] = Step{picks[i], [2]Row{row(), row()}, [2]Row{row(), row()}}
		}
		apply(got, rows, steps)
		applyPlain(want, rows, steps)
		if *got != *want {
			t.Fatalf("the states differ after %v", steps)
		}
		var products, plain [9]int32
		by := &rows[row()]
		dots(products[:], got.units[:], picks, by)
		dotsPlain(plain[:], got.units[:], picks, by)
		if products != plain {
			t.Fatalf("the products are %v, want %v", products, plain)
		}
	}
}

func TestLinesAreNumberedWithoutGaps(t *testing.T) {
	var all []Line
	for _, row := range lines {
		all = append(all, row[:]...)
	}
	slices.Sort(all)
	if all = slices.Compact(all); len(all) != NumLines || all[len(all)-1] != NumLines-1 {
		t.Errorf("there are %d lines, up to %d", len(all), all[len(all)-1])
	}
	for name, sides := range map[string][2]Side{"no stone": {0b10000, 0b10000}, "no room": {0b111, 0b11}} {
		if LineOf(sides[0], sides[1]) != 0 {
			t.Errorf("a line with %s counts", name)
		}
	}
}

func TestFileReadsBackAndRefusesDamage(t *testing.T) {
	var w Weights
	if err := w.UnmarshalBinary(builtIn); err != nil {
		t.Fatal(err)
	}
	if file, err := w.MarshalBinary(); err != nil || !bytes.Equal(file, builtIn) {
		t.Errorf("it does not read back: %v", err)
	}
	for _, damaged := range [][]byte{nil, builtIn[1:], builtIn[:len(builtIn)-1], append(slices.Clone(builtIn), 0)} {
		if w.UnmarshalBinary(damaged) == nil {
			t.Errorf("a file of %d bytes is accepted", len(damaged))
		}
	}
}
