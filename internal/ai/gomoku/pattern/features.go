package pattern

import "chuhe/internal/ai/gomoku/network"

// AppendValueFeatures adds the features whose weights Evaluate sums, for training on freestyle games.
func (b *Board) AppendValueFeatures(features []int) []int {
	for c := range b.empty.all {
		features = b.appendPairs(features, c, movingPairs, waitingPairs)
	}
	for threat := Three; threat < Five; threat++ {
		features = append(features, b.threatCountFeature(0, threat), b.threatCountFeature(1, threat))
	}
	return features
}

// AppendPolicyFeatures does the same for Policy.
func (b *Board) AppendPolicyFeatures(features []int, c Cell) []int {
	threatPairFeature := b.threatPairFeature(b.entry(b.mover, c), b.entry(b.mover.Other(), c))
	return append(b.appendPairs(features, c, attackPairs, defencePairs), threatPairFeature, b.gap(c, 0), b.gap(c, 1))
}

func (b *Board) appendPairs(features []int, c Cell, mine, theirs int) []int {
	for pair := range b.at(c).code(b.mover).pairs {
		features = append(features, mine+pair)
	}
	for pair := range b.at(c).code(b.mover.Other()).pairs {
		features = append(features, theirs+pair)
	}
	return features
}

// AppendRows adds what the network hears on an empty cell, as if the mover were Black.
func (b *Board) AppendRows(rows []network.Row, c Cell) []network.Row {
	lines := lineTable()
	for direction := range steps {
		for who := range Player(2) {
			if line := lines[b.at(c).window(b.mover^who, direction)]; line != 0 {
				rows = append(rows, network.RowOf(line, int(who)))
			}
		}
	}
	return rows
}

// Untrained returns the weights from which training starts: a longer and
// freer shape is worth more, and two that cross are worth more than both.
func Untrained() *Weights {
	worth := [numShapes]int16{
		closedTwo: 2, openTwo: 4, wideTwo: 5, widestTwo: 6, closedThree: 6, roomyThree: 7,
		openThree: 12, wideThree: 14, closedFour: 12, openFour: 24, five: 30,
	}
	w, pair := new(Weights), 0
	for high := range numShapes {
		for low := range high + 1 {
			sum, product := worth[low]+worth[high], worth[low]*worth[high]
			w[movingPairs+pair], w[waitingPairs+pair] = 2*sum+product, -(sum*3+product)/2
			w[attackPairs+pair], w[defencePairs+pair] = 60*sum+4*product, 45*sum+3*product
			pair++
		}
	}
	return w
}
