package nnue

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"

	"chuhe/rules"
)

func randomLanes(random *rand.Rand, most int) *lanes {
	l := new(lanes)
	for side := range l {
		for i := range l[side] {
			l[side][i] = int16(random.IntN(2*most+1) - most)
		}
	}
	return l
}

func TestAssemblyAgreesWithPlainGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for i := range 300 {
		most := []int{200, 600, 32767}[i%3]
		src, add, sub, taken := randomLanes(random, most), randomLanes(random, most), randomLanes(random, most), randomLanes(random, most)
		var got, want lanes
		update(&got, src, add, sub, taken)
		if updatePlain(&want, src, add, sub, taken); got != want {
			t.Fatalf("update gives %v, want %v", got, want)
		}
		weights := randomLanes(random, MaxOutput)
		if got, want := activate(&src[0], &src[1], weights), activatePlain(&src[0], &src[1], weights); got != want {
			t.Fatalf("activate gives %d, want %d", got, want)
		}
	}
}

func TestTheLargestSumDoesNotOverflow(t *testing.T) {
	var sums, weights lanes
	for i := range sums[0] {
		sums[0][i], sums[1][i], weights[0][i], weights[1][i] = 32767, UnitOne, MaxOutput, MaxOutput
	}
	if got, want := activate(&sums[0], &sums[1], &weights), int64(2*sideLanes*UnitOne*UnitOne*MaxOutput); got != want {
		t.Errorf("got %d, want %d", got, want)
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
	n, line, random := BuiltIn(), rules.NewLine(rules.Start()), rand.New(rand.NewPCG(1, 0))
	var kept, fresh Accumulator
	n.Reset(&kept, line)
	for line.Outcome().Result == rules.Undecided {
		moves := line.Position().LegalMoves()
		m := moves[random.IntN(len(moves))]
		n.Advance(&kept, &kept, Change{m, line.At(m.From()), line.At(m.To())})
		n.Advance(&kept, &kept, Change{})
		line.Push(m)
		if n.Reset(&fresh, line); kept != fresh {
			t.Fatalf("the accumulator is wrong after %v", line.Moves())
		}
		mirrored := evaluateImage(t, line.Position(), 0, rules.Point.Mirror)
		turned := evaluateImage(t, line.Position(), 1, func(pt rules.Point) rules.Point { return rules.NumPoints - 1 - pt })
		if score := n.Evaluate(&kept, line.Turn()); score != mirrored || score != turned {
			t.Fatalf("%s scores %d, mirrored %d, turned round %d", line.Position().FEN(), score, mirrored, turned)
		}
	}
}

func TestFileReadsBackAndRefusesDamage(t *testing.T) {
	var w Weights
	if err := w.UnmarshalBinary(builtIn); err != nil {
		t.Fatal(err)
	}
	if file, err := w.MarshalBinary(); err != nil || !bytes.Equal(file, builtIn) || len(file) > 1<<20 {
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
	file, err := binary.Append([]byte(magic), binary.LittleEndian, append([]int16{3}, slices.Concat(wide.parts(3)...)...))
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
	states, change := new([2]Accumulator), Change{Move: m, Piece: line.At(m.From())}
	n.Reset(&states[0], line)
	for b.Loop() {
		n.Advance(&states[1], &states[0], change)
		n.Evaluate(&states[1], rules.Black)
	}
}
