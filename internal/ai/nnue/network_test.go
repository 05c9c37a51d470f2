package nnue

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"chuhe/rules"
)

func fill(weights []int16, random *rand.Rand, most int) {
	for i := range weights {
		weights[i] = int16(random.IntN(2*most+1) - most)
	}
}

func TestAssemblyAgreesWithPlainGo(t *testing.T) {
	random, table := rand.New(rand.NewPCG(1, 0)), new(relationTable)
	for i := range 300 {
		most := []int{200, 600, 32767}[i%3]
		var s sums
		for view := range s {
			fill(s[view][:], random, most)
		}
		var got, want, red, black row
		update(&got, &s[0], &s[1], &s[2], &s[3])
		if updatePlain(&want, &s[0], &s[1], &s[2], &s[3]); got != want {
			t.Fatalf("update gives %v, want %v", got, want)
		}
		relations := make([]uint16, i%7)
		for r := range relations {
			relations[r] = uint16(random.IntN(Relations))
			for i := range Views * len(table[0]) {
				fill(table[relations[r]][i/Views][i%Views][:], random, most/2)
			}
		}
		fill(red[:], random, MaxOutput)
		fill(black[:], random, MaxOutput)
		if got, want := activate(&s, table, relations, &red, &black), activatePlain(&s, table, relations, &red, &black); got != want {
			t.Fatalf("activate gives %d, want %d", got, want)
		}
	}
}

func TestTheLargestSumDoesNotOverflow(t *testing.T) {
	var full, weights row
	for i := range full {
		full[i], weights[i] = 32767, MaxOutput
	}
	got := activate(&sums{full, full, full, full}, new(relationTable), nil, &weights, &weights)
	if want := int64(Views * Units * UnitOne * UnitOne * MaxOutput); got != want {
		t.Errorf("got %d, want %d", got, want)
	}
}

func TestAccumulatorsFillWholeCacheLines(t *testing.T) {
	if size := unsafe.Sizeof(Accumulator{}); size%64 != 0 {
		t.Errorf("one takes %d bytes", size)
	}
}

// randomGames calls visit before each move of some seeded games.
func randomGames(games int, visit func(line *rules.Line, next rules.Move)) {
	random := rand.New(rand.NewPCG(1, 0))
	for range games {
		for line := rules.NewLine(rules.Start()); line.Outcome().Result == rules.Undecided; {
			moves := line.Position().LegalMoves()
			m := moves[random.IntN(len(moves))]
			visit(line, m)
			line.Push(m)
		}
	}
}

// evaluateImage evaluates a position with its points moved, and perhaps its colours swapped.
func evaluateImage(t *testing.T, p rules.Position, swap rules.Color, move func(rules.Point) rules.Point) int {
	setup := rules.Setup{Turn: p.Turn() ^ swap}
	for pt := range rules.Point(rules.NumPoints) {
		if piece := p.At(pt); piece != rules.NoPiece {
			setup.Board[move(pt)] = rules.NewPiece(piece.Color()^swap, piece.Kind())
		}
	}
	image, err := setup.Position()
	if err != nil {
		t.Fatal(err)
	}
	var a Accumulator
	BuiltIn().Reset(&a, rules.NewLine(image))
	return BuiltIn().Evaluate(&a, image.Turn())
}

func TestUpdatesMatchAFreshAndSymmetricEvaluation(t *testing.T) {
	n := BuiltIn()
	var kept, next, fresh Accumulator
	randomGames(3, func(line *rules.Line, m rules.Move) {
		if n.Reset(&fresh, line); line.Len() == 0 {
			kept = fresh
		}
		if kept.sums != fresh.sums || kept.Material() != fresh.Material() {
			t.Fatalf("the accumulator is wrong after %v", line.Moves())
		}
		mirrored := evaluateImage(t, line.Position(), 0, rules.Point.Mirror)
		turned := evaluateImage(t, line.Position(), 1, func(pt rules.Point) rules.Point { return rules.NumPoints - 1 - pt })
		if score := n.Evaluate(&kept, line.Turn()); score != mirrored || score != turned {
			t.Fatalf("%s scores %d, mirrored %d, turned round %d", line.Position().FEN(), score, mirrored, turned)
		}
		n.Advance(&next, &kept, m)
		n.Advance(&kept, &next, rules.NoMove)
	})
}

func TestFileReadsBackAndRefusesDamage(t *testing.T) {
	var w Weights
	if err := w.UnmarshalBinary(builtIn); err != nil {
		t.Fatal(err)
	}
	if file, err := w.MarshalBinary(); err != nil || !bytes.Equal(file, builtIn) || len(file) > 1_500_000 {
		t.Errorf("%d bytes do not read back: %v", len(file), err)
	}
	for _, damaged := range [][]byte{nil, builtIn[1:], builtIn[:len(builtIn)-1], append(slices.Clone(builtIn), 0)} {
		if w.UnmarshalBinary(damaged) == nil {
			t.Errorf("a file of %d bytes is accepted", len(damaged))
		}
	}
}

func TestANarrowerFileFillsTheFirstUnits(t *testing.T) {
	var wide, narrow Weights
	if err := wide.UnmarshalBinary(builtIn); err != nil {
		t.Fatal(err)
	}
	file, err := binary.Append([]byte(magic), binary.LittleEndian, append([]int16{3, 2}, slices.Concat(wide.parts(3, 2)...)...))
	if err != nil {
		t.Fatal(err)
	}
	err = narrow.UnmarshalBinary(file)
	if want := ([Units]int16{wide.Bias[0], wide.Bias[1], wide.Bias[2]}); err != nil || narrow.Bias != want || narrow.Direct != wide.Direct {
		t.Errorf("the biases are %v: %v", narrow.Bias, err)
	}
}

func BenchmarkAdvanceAndEvaluate(b *testing.B) {
	n, line := BuiltIn(), rules.NewLine(rules.Start())
	m := line.Position().LegalMoves()[0]
	states := new([2]Accumulator)
	n.Reset(&states[0], line)
	for b.Loop() {
		n.Advance(&states[1], &states[0], m)
		n.Evaluate(&states[1], rules.Black)
	}
}
