// Package nnue is the evaluation: a small neural network whose first layer is
// updated move by move.
//
// Its inputs are pieces on points. One set of [Units] hidden units looks at the
// board in four views: as each side sees it, and in a mirror. So the evaluation
// is exactly symmetric. The squared, clipped units feed one of [Phases] outputs,
// and each input also adds to the score directly.
package nnue

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"chuhe/rules"
)

// The shape of the network.
const (
	Inputs = 2 * rules.NumKinds * rules.NumPoints
	Units  = 64 // a multiple of 64, up to 256
	Phases = 4
)

// The fixed-point scales. A unit times an output weight must fit in 16 bits.
const (
	UnitOne   = 255
	OutputOne = 64
	MaxOutput = 127
	// ScoreScale is the score that an output of 1 stands for, and at which the
	// odds of winning are e to 1.
	ScoreScale = 220
)

// Weights is a network as it is stored.
type Weights struct {
	Input  [Inputs][Units]int16    // scaled by UnitOne
	Bias   [Units]int16            // scaled by UnitOne
	Direct [Inputs]int16           // in score units
	Output [Phases][2][Units]int16 // for the mover's views and the others; scaled by OutputOne
	Tempo  [Phases]int16           // in score units
}

// InputOf returns the input of a piece on a point, as a side sees it: its own
// pieces come first, and it sits at rank 0.
func InputOf(viewer rules.Color, piece rules.Piece, pt rules.Point) int {
	if viewer == rules.Black {
		pt = rules.NumPoints - 1 - pt
	}
	return (int(piece.Color()^viewer)*rules.NumKinds+int(piece.Kind()))*rules.NumPoints + int(pt)
}

// Mirror returns the input with left and right exchanged.
func Mirror(input int) int {
	pt := input % rules.NumPoints
	return input - pt + int(rules.Point(pt).Mirror())
}

// Material is what each piece adds to the total that picks the phase.
var Material = [16]int{
	4: 1, 5: 2, 6: 1, // Red's horse, chariot and cannon
	12: 1, 13: 2, 14: 1,
}

// PhaseOf returns the output for a total material, which is 16 at the start.
func PhaseOf(material int) int { return max(material-1, 0) / 4 }

const magic = "chuhe net 2\n"

// parts returns the weights in the order of the file, for a network of some units.
func (w *Weights) parts(units int) (parts [][]int16) {
	for i := range w.Input {
		parts = append(parts, w.Input[i][:units])
	}
	parts = append(parts, w.Bias[:units], w.Direct[:])
	for phase := range w.Output {
		parts = append(parts, w.Output[phase][0][:units], w.Output[phase][1][:units])
	}
	return append(parts, w.Tempo[:])
}

// MarshalBinary returns the network's file: a header, the number of units, and
// the fields in order, all as little-endian 16-bit numbers.
func (w *Weights) MarshalBinary() ([]byte, error) {
	return binary.Append([]byte(magic), binary.LittleEndian, append([]int16{Units}, slices.Concat(w.parts(Units)...)...))
}

// UnmarshalBinary reads a network's file. If that has fewer than [Units] units the
// rest are zero, which changes no score, so a wider network can be trained from it.
func (w *Weights) UnmarshalBinary(data []byte) error {
	data, ok := bytes.CutPrefix(data, []byte(magic))
	if !ok || len(data) < 2 {
		return errors.New("not a network of this version")
	}
	units, data := int(binary.LittleEndian.Uint16(data)), data[2:]
	if units > Units {
		return fmt.Errorf("the network has %d units, and this build only %d", units, Units)
	}
	*w = Weights{}
	for _, part := range w.parts(units) {
		n, err := binary.Decode(data, binary.LittleEndian, part)
		if err != nil {
			return fmt.Errorf("the network is cut short: %w", err)
		}
		data = data[n:]
	}
	if len(data) > 0 {
		return errors.New("the network is too long")
	}
	return nil
}
