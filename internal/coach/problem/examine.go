package problem

import (
	"context"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/rules"
)

const (
	// Each position of the author's line is searched for stepNodes, and the start for rootNodes, or for deepNodes before it is doubted.
	stepNodes, rootNodes, deepNodes = 15_000, 200_000, 2_500_000
	// A win is sound from winningScore up. A draw is sound above losingScore: a fortress may look bad.
	winningScore, losingScore ai.Score = 350, -800
	// A move keeps a draw if it scores drawnScore, or within drawMargin of the start.
	drawnScore, drawMargin ai.Score = -250, 200
)

// Finding is what the engine makes of a problem.
type Finding struct {
	coach.Exercise
	Goal Goal // never Unstated
	// Doubtful is set if the goal seems out of reach against the best defence. The exercise then
	// follows the author's line, and none of its faults is the solver's.
	Doubtful bool
}

// Examine tries a problem out. It goes back along the author's line from the end, so that the engine
// remembers where the ideas lead. It fails only when ctx ends.
func (p Problem) Examine(ctx context.Context, engine coach.Engine) (Finding, error) {
	line, solver := rules.NewLine(p.From), p.From.Turn()
	for _, m := range p.Line {
		if line.Outcome().Result != rules.Undecided { // a book may repeat moves that the referee would stop
			p.Line = p.Line[:line.Len()]
			break
		}
		line.Push(m)
	}
	score := func(nodes int64) ai.Score { return scoreFor(ctx, engine, line, solver, nodes) }
	if p.Goal == Unstated {
		p.Goal = Draw
		if score(rootNodes) >= winningScore {
			p.Goal = Win
		}
	}
	for ; line.Len() > 0; line.Pop() {
		score(stepNodes)
	}
	needed := winningScore
	if p.Goal == Draw {
		needed = losingScore
	}
	root := score(rootNodes)
	if root < needed && !root.Decisive() {
		root = score(deepNodes)
	}
	e := solving{engine: engine, game: rules.NewGame(p.From), goal: p.Goal, book: p.Line, floor: winningScore, doubtful: root < needed}
	if p.Goal == Draw {
		e.floor = min(drawnScore, max(root, losingScore)-drawMargin)
	}
	return Finding{e, p.Goal, e.doubtful}, ctx.Err()
}

func scoreFor(ctx context.Context, engine coach.Engine, line *rules.Line, side rules.Color, nodes int64) ai.Score {
	if line.Outcome().Result == rules.Draw {
		return 0
	}
	score := engine.Search(ctx, ai.Params{Line: line, Limits: ai.Limits{Nodes: nodes}}).Score()
	if line.Turn() != side {
		return -score
	}
	return score
}
