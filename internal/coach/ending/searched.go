package ending

import (
	"context"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/rules"
)

const (
	searchNodes = 300_000
	// winningScore is above any known draw's, and below any known win's.
	winningScore = 200
)

// searched judges by the engine, whose rules of thumb know the ending. That is no proof.
type searched struct{ engine coach.Engine }

func (j searched) search(ctx context.Context, line *rules.Line) (best ai.Variation, redWins bool, err error) {
	best, _, err = coach.Search(ctx, j.engine, ai.Params{Line: line, Limits: ai.Limits{Nodes: searchNodes}})
	if line.Turn() == rules.Black {
		return best, -best.Score >= winningScore, err
	}
	return best, best.Score >= winningScore, err
}

func (j searched) best(ctx context.Context, game *rules.Game) (rules.Move, error) {
	best, _, err := j.search(ctx, game.Line())
	if err != nil {
		return rules.NoMove, err
	}
	return best.Moves[0], nil
}

func (j searched) answer(ctx context.Context, game *rules.Game) (line coach.Moves, redWins bool, err error) {
	best, redWins, err := j.search(ctx, game.Line())
	pos := game.Position()
	if !redWins && pos.Turn() == rules.Black { // a repetition that is still to come is no reason to take a move back
		_, redWins, err = j.search(ctx, rules.NewLine(pos))
	}
	switch {
	case err != nil:
		return nil, false, err
	case pos.Turn() == rules.Black:
		return best.Moves[:1], redWins, nil
	}
	return best.Moves[:min(len(best.Moves), shownPlies)], redWins, nil
}
