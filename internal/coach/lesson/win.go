package lesson

import (
	"context"

	"chuhe/internal/coach"
	"chuhe/internal/coach/mate"
	"chuhe/rules"
)

// winning plays a won position out. It takes back only a move that needlessly gives away a piece or the win.
type winning struct {
	engine coach.Engine
	game   *rules.Game
}

func (e winning) Position() rules.Position { return e.game.Position() }

func (e winning) Hint(ctx context.Context) (rules.Move, error) {
	return coach.BestMove(ctx, e.engine, e.game)
}

func (e winning) Try(ctx context.Context, m rules.Move) (coach.Answer, error) {
	next := e.game.Clone()
	if next.Play(m) == nil && mate.Ends(next.Outcome()) {
		return coach.Answer{Verdict: coach.Solved}, nil
	}
	answer, err := coach.Refute(ctx, e.engine, e.game, m, NoWin)
	if err != nil || answer.CostsPiece(e.Position()) && e.avoidable(ctx, answer) {
		return answer, ctx.Err()
	}
	reply, err := coach.BestMove(ctx, e.engine, next)
	if next.Play(reply) != nil || next.Outcome().Result != rules.Undecided {
		return coach.Answer{Fault: NoWin}, err
	}
	if pos := next.Position(); pos.Setup().QuietPlies >= rules.MoveLimitPlies/2 { // the pupil may take any number of moves
		next = rules.NewGame(coach.WithoutCounters(pos))
	}
	return coach.Answer{Verdict: coach.Right, Reply: coach.Moves{reply}, Next: winning{e.engine, next}}, err
}

// avoidable reports whether the best move would not have cost as much as the move that got an answer.
func (e winning) avoidable(ctx context.Context, answer coach.Answer) bool {
	best, _ := e.Hint(ctx) // if ctx has ended, the caller finds out
	other, _ := coach.Refute(ctx, e.engine, e.game, best, NoWin)
	return other.Claim.Kind != answer.Claim.Kind || other.Claim.Gain(e.Position()) < answer.Claim.Gain(e.Position())
}
