// Package nnue is the evaluation: a small neural network whose first layer is
// updated move by move.
//
// Its inputs are pieces on points, and the relations between them: what each chariot,
// cannon and horse aims at. One set of [Units] hidden units looks at the board in four
// views: as each side sees it, and in a mirror. So the evaluation is exactly symmetric.
// The squared, clipped units feed an output that is chosen by the two armies, and each
// input also adds to the score directly.
package nnue

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// The shape of the network.
const (
	Units = 128 // a multiple of 32, from 64 to 256
	// Only the first so many units hear the relations, which are summed afresh for each position.
	RelationUnits = 32 // a multiple of 32
	// Matchups is the number of outputs for each side.
	Matchups = Armies * Armies
)

// The fixed-point scales. A unit times an output weight must fit in 16 bits.
const (
	UnitOne   = 255
	OutputOne = 64
	MaxOutput = 127
	// ScoreScale is the score that an output of 1 stands for, and at which the
	// odds of winning are e to 1.
	ScoreScale = 220
	DirectOne  = 4 * ScoreScale
)

type (
	row         = [Units]int16
	relationRow = [RelationUnits]int16
)

// Weights is a network as it is stored.
type Weights struct {
	Placement [Placements]row        // scaled by UnitOne
	Relation  [Relations]relationRow // scaled by UnitOne
	Bias      row                    // scaled by UnitOne
	Output    [2][Matchups]row       // for the mover's views and the others; scaled by OutputOne
	Direct    [Inputs]int16          // scaled by DirectOne
	Tempo     [Matchups]int16        // by the mover's matchup; scaled by DirectOne
}

// Matchup returns the output for the views of a side, given its army and the other's.
func Matchup(own, other int) int { return own*Armies + other }

const magic = "chuhe net 4\n"

// parts returns the weights in the order of the file, for a network of some widths.
func (w *Weights) parts(units, relationUnits int) (parts [][]int16) {
	for _, rows := range [][]row{w.Placement[:], w.Output[0][:], w.Output[1][:]} {
		for i := range rows {
			parts = append(parts, rows[i][:units])
		}
	}
	for i := range w.Relation {
		parts = append(parts, w.Relation[i][:relationUnits])
	}
	return append(parts, w.Bias[:units], w.Direct[:], w.Tempo[:])
}

// MarshalBinary returns the network's file: a header, the two widths, and
// the fields in order, all as little-endian 16-bit numbers.
func (w *Weights) MarshalBinary() ([]byte, error) {
	return binary.Append([]byte(magic), binary.LittleEndian, append([]int16{Units, RelationUnits}, slices.Concat(w.parts(Units, RelationUnits)...)...))
}

// UnmarshalBinary reads a network's file. If that is narrower than this build, the
// other units are zero, which changes no score, so a wider network can be trained from it.
func (w *Weights) UnmarshalBinary(data []byte) error {
	data, ok := bytes.CutPrefix(data, []byte(magic))
	if !ok || len(data) < 4 {
		return errors.New("not a network of this version")
	}
	units, related, data := int(binary.LittleEndian.Uint16(data)), int(binary.LittleEndian.Uint16(data[2:])), data[4:]
	if units > Units || related > RelationUnits {
		return fmt.Errorf("the network has %d units and %d that hear relations, and this build only %d and %d", units, related, Units, RelationUnits)
	}
	*w = Weights{}
	for _, part := range w.parts(units, related) {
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
