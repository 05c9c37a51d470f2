package gomoku

import (
	"context"
	"time"

	"chuhe/internal/ai/effort"
	"chuhe/internal/ai/gomoku/pattern"
	rules "chuhe/rules/gomoku"
)

// Answer is an opponent's move, with the thought that it would have taken a person.
type Answer struct {
	Move rules.Point
	effort.Effort
}

// Play is Choose, and also says how hard the move was.
func (p Player) Play(ctx context.Context, game *rules.Game, level int, left time.Duration) Answer {
	following := p.winner != nil && p.winner.engine != nil && p.winner.engine.followsWin(game)
	pt := p.Choose(ctx, game, level, left)
	if following {
		return Answer{pt, effort.Effort{Kind: effort.Winning}}
	}
	return Answer{pt, New(pattern.Trained, 0, p.Now).effortOf(game, pt)}
}

// bookStones is how many stones go down before there is anything to think about.
const bookStones = 3

// effortOf judges a move by the patterns alone, so that it is the same at every level.
func (e *Engine) effortOf(game *rules.Game, pt rules.Point) effort.Effort {
	b, moves := &e.board, e.begin(context.Background(), game, Params{Classic: true})
	me, foe, cell := b.Mover(), b.Mover().Other(), pattern.CellOf(pt)
	size := game.Position().Size()
	switch {
	case b.Threat(me, cell) == pattern.Five:
		return effort.Effort{Kind: effort.Winning}
	case b.Threat(foe, cell) == pattern.Five:
		return effort.Effort{Kind: effort.Forced}
	case b.Threat(me, cell) == pattern.Winning && b.Count(foe, pattern.Five) == 0:
		return effort.Effort{Kind: effort.Winning}
	case size*size-b.Vacancy() < bookStones:
		return effort.Effort{Kind: effort.Book}
	}
	rivals, threats := 0, 0
	for _, m := range moves {
		if moves[0].rating-m.rating <= 2*pattern.ScoreScale {
			rivals++
		}
	}
	for _, c := range b.AppendNear(nil) {
		if max(b.Threat(me, c), b.Threat(foe, c)) >= pattern.Three {
			threats++
		}
	}
	const manyRivals, manyThreats = 10, 24
	return effort.Effort{Difficulty: (effort.Share(rivals-1, manyRivals) + effort.Share(threats, manyThreats)) / 2}
}
