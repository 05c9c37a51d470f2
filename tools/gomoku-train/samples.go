package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"

	ai "chuhe/internal/ai/gomoku"
	"chuhe/internal/ai/gomoku/pattern"
	"chuhe/rules/gomoku"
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
	board    pattern.Board
	random   *rand.Rand
}

type ply struct {
	point    gomoku.Point
	score    ai.Score
	searched bool
}

func readSamples(paths []string) (*samples, error) {
	s := &samples{random: rand.New(rand.NewPCG(1, 0))}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		for i, line := range strings.Split(string(data), "\n") {
			plies, winner, err := parseGame(line)
			if err != nil {
				return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
			}
			s.addGame(plies, winner)
		}
	}
	if len(s.values) == 0 || len(s.policies) == 0 {
		return nil, fmt.Errorf("no scored moves in %v", paths)
	}
	return s, nil
}

func parseGame(line string) (plies []ply, winner gomoku.Stone, err error) {
	game := newGame()
	for field := range strings.FieldsSeq(line) {
		name, number, searched := strings.Cut(field, ":")
		pt, err := gomoku.ParsePoint(name)
		if err == nil {
			err = game.Play(pt)
		}
		score := 0
		if err == nil && searched {
			score, err = strconv.Atoi(number)
		}
		if err != nil {
			return nil, 0, err
		}
		plies = append(plies, ply{pt, ai.Score(score), searched})
	}
	return plies, game.Outcome().Winner, nil
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// lambda is, as in TD(λ), how much of a position's target comes from the next position's.
const lambda = 0.8

// chances blends each score with the later ones and the result, for the mover at each ply.
func chances(plies []ply, winner gomoku.Stone) []float64 {
	targets := make([]float64, len(plies))
	chance := 0.5
	if winner != gomoku.Empty {
		chance = 0 // the winner moved last
	}
	for i, p := range slices.Backward(plies) {
		chance = 1 - chance
		own := logistic(float64(p.score) / pattern.ScoreScale)
		if p.score.Proven() {
			chance = own
		} else if p.searched {
			chance = lambda*chance + (1-lambda)*own
		}
		targets[i] = chance
	}
	return targets
}

func (s *samples) addGame(plies []ply, winner gomoku.Stone) {
	b := &s.board
	b.Set(pattern.Trained, newGame().Position(), nil)
	for i, chance := range chances(plies, winner) {
		p, played := plies[i], pattern.CellOf(plies[i].point)
		if p.searched && b.Count(b.Mover(), pattern.Winning) == 0 {
			// A win by fours is found by search, and never left to the evaluation.
			if !p.score.Proven() || p.score < 0 || b.Threat(b.Mover(), played) < pattern.Four {
				s.values = append(s.values, valueSample{tally(b.AppendValueFeatures(nil)), chance})
			}
			if !p.score.Proven() || p.score > 0 {
				s.addPolicy(played)
			}
		}
		b.Play(played)
	}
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
func (s *samples) addPolicy(played pattern.Cell) {
	const likely, unlikely = 20, 8
	b := &s.board
	rivals := b.AppendNear(nil)
	if b.Count(b.Mover().Other(), pattern.Winning) > 0 {
		rivals = b.AppendDefences(nil)
	}
	rivals = slices.DeleteFunc(rivals, func(c pattern.Cell) bool { return c == played })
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
	for _, c := range slices.Insert(rivals, 0, played) {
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
