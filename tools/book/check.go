package main

import (
	"context"

	"chuhe/internal/ai"
	"chuhe/internal/book"
	"chuhe/rules"
)

const (
	// A sound move leaves its player no worse than worstScore, and gives away no more than largestLoss.
	worstScore, largestLoss ai.Score = -100, 60
)

// judge returns a position's best move, and its score for the side to move.
type judge func(rules.Position) (rules.Move, ai.Score)

func engineJudge(nodes int64) judge {
	var engine ai.Engine
	return func(position rules.Position) (rules.Move, ai.Score) {
		result := engine.Search(context.Background(), ai.Params{Line: rules.NewLine(position), Limits: ai.Limits{Nodes: nodes}})
		return result.Move(), result.Score()
	}
}

type checker struct {
	counts       counts
	judge        judge
	values       map[uint64]ai.Score // a position on the way to the present one is a draw by repetition
	moves, sound int
}

// check marks the sound moves. Scores are backed up from the ends of the lines, so that a small
// search also finds out a move whose refutation is long, if masters have played that refutation.
func check(c counts, j judge) *checker {
	checker := &checker{counts: c, judge: j, values: map[uint64]ai.Score{}}
	checker.value(rules.Start())
	return checker
}

// value returns a position's score for the side to move.
func (c *checker) value(position rules.Position) ai.Score {
	folded := book.Fold(position)
	if value, known := c.values[folded.Key]; known {
		return value
	}
	c.values[folded.Key] = 0
	moves := c.counts[folded.Key]
	var scores []ai.Score
	for _, m := range moves {
		if m.Games() >= book.CheckedGames {
			next, _ := position.Play(folded.Move(m.Move)) // it was played in a game
			scores = append(scores, -c.value(next))
		}
	}
	moves = moves[:len(scores)]
	favourite, best := c.judge(position)
	if i := indexOf(moves, folded.Move(favourite)); i >= 0 {
		best = scores[i] // which has seen further
	}
	for _, score := range scores {
		best = max(best, score)
	}
	for i, score := range scores {
		c.moves++
		if score >= max(worstScore, best-largestLoss) {
			moves[i].Sound = true
			c.sound++
		}
	}
	c.values[folded.Key] = best
	return best
}
