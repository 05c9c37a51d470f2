package main

import (
	"math/rand/v2"
	"slices"

	"chuhe/internal/ai/gomoku/pattern"
)

// term is a feature and the number of times that it occurs.
type term struct{ feature, count uint16 }

// valueSample is a position and the mover's chance of winning it.
type valueSample struct {
	terms  []term
	chance float64
}

// policySample is the features of some of a position's moves, the one played first.
type policySample struct{ moves [][]uint16 }

type samples struct {
	values   []valueSample
	policies []policySample
	random   *rand.Rand
}

func readSamples(paths []string) (*samples, error) {
	s := &samples{random: rand.New(rand.NewPCG(1, 0))}
	return s, readTurns(paths, func(t turn) {
		if t.judged {
			s.values = append(s.values, valueSample{tally(t.board.AppendValueFeatures(nil)), t.chance})
		}
		if t.chosen {
			s.addPolicy(t)
		}
	})
}

func tally(features []int) (terms []term) {
	var counts [pattern.NumWeights]uint16
	for _, feature := range features {
		counts[feature]++
	}
	for feature, count := range counts {
		if count > 0 {
			terms = append(terms, term{uint16(feature), count})
		}
	}
	return slices.Clip(terms)
}

// addPolicy keeps the played move's likeliest rivals and a few of the rest, to save memory.
func (s *samples) addPolicy(t turn) {
	const likely, unlikely = 20, 8
	b, rivals := t.board, t.rivals()
	if len(rivals) > likely+unlikely {
		var ratings [pattern.NumCells]int
		for _, c := range rivals {
			ratings[c] = b.Policy(c)
		}
		slices.SortFunc(rivals, func(x, y pattern.Cell) int { return ratings[y] - ratings[x] })
		shuffle(s.random, rivals[likely:])
		rivals = rivals[:likely+unlikely]
	}
	var sample policySample
	var features []int
	for _, c := range slices.Insert(rivals, 0, t.played) {
		features = b.AppendPolicyFeatures(features[:0], c)
		packed := make([]uint16, len(features))
		for i, feature := range features {
			packed[i] = uint16(feature)
		}
		sample.moves = append(sample.moves, packed)
	}
	s.policies = append(s.policies, sample)
}

func shuffle[T any](random *rand.Rand, items []T) {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}
