package ending

import (
	"context"
	"errors"

	"chuhe/internal/coach"
	"chuhe/internal/coach/mate"
	"chuhe/rules"
)

// The faults of a drill.
const (
	LosesWin  coach.Fault = "loses_win"
	LosesDraw coach.Fault = "loses_draw"
)

var errUnclear = errors.New("the tables have no verdict")

// judge knows an ending. Its methods take a game that is not over, and fail when ctx ends, or with errUnclear.
type judge interface {
	// best returns the pupil's best move.
	best(ctx context.Context, game *rules.Game) (rules.Move, error)
	// answer returns the reply to the pupil's move, and whether Red still wins. Where that is not what the pupil wants, the line goes on to show why.
	answer(ctx context.Context, game *rules.Game) (line coach.Moves, redWins bool, err error)
}

// played is a drill under way. It has no move limit, since a pupil may take any number of moves.
type played struct {
	Trainer
	game  *rules.Game
	judge judge
	moves int // the pupil's
}

// MovesMade returns how many moves the pupil has made to reach an exercise of a drill.
func MovesMade(e coach.Exercise) int {
	p, _ := e.(played)
	return p.moves
}

func (e played) Position() rules.Position { return e.game.Position() }

func (e played) Hint(ctx context.Context) (rules.Move, error) { return e.judge.best(ctx, e.game) }

func (e played) Try(ctx context.Context, m rules.Move) (coach.Answer, error) {
	e.game, e.moves = e.game.Clone(), e.moves+1
	if !e.play(m) {
		return e.ended(nil), nil
	}
	line, redWins, err := e.judge.answer(ctx, e.game)
	switch holding := e.drill.Hold > 0; {
	case errors.Is(err, errUnclear):
		return coach.Answer{Fault: coach.NotBest}, nil
	case err != nil:
		return coach.Answer{}, err
	case holding && redWins:
		return coach.Answer{Fault: LosesDraw, Reply: line}, nil
	case !holding && !redWins:
		return coach.Answer{Fault: LosesWin, Reply: line}, nil
	case holding && e.moves >= e.drill.Hold:
		return coach.Answer{Verdict: coach.Solved}, nil
	}
	if !e.play(line[0]) {
		return e.ended(line[:1]), nil
	}
	return coach.Answer{Verdict: coach.Right, Reply: line[:1], Next: e}, nil
}

// play makes a legal move, and reports whether the game goes on. A pupil who is to win may go round in
// circles, which costs only stars, so the referee then starts afresh.
func (e *played) play(m rules.Move) bool {
	_ = e.game.Play(m) // strict judging refuses no legal move
	outcome, pos := e.game.Outcome(), e.game.Position()
	circles := outcome.Reason == rules.Repetition || outcome.Result == rules.BlackWins && !mate.Ends(outcome)
	if e.drill.Hold == 0 && circles || outcome.Result == rules.Undecided && pos.Setup().QuietPlies >= rules.MoveLimitPlies/2 {
		e.game = rules.NewGame(coach.WithoutCounters(pos))
	}
	return e.game.Outcome().Result == rules.Undecided
}

// ended answers a move after which, or after whose reply, the referee has ended the game.
func (e played) ended(reply coach.Moves) coach.Answer {
	switch outcome := e.game.Outcome(); {
	case outcome.Result == rules.WinFor(e.drill.Pupil()) || outcome.Result == rules.Draw && e.drill.Hold > 0:
		return coach.Answer{Verdict: coach.Solved, Reply: reply}
	case e.drill.Hold == 0:
		return coach.Answer{Fault: LosesWin, Reply: reply}
	}
	if mate.Ends(e.game.Outcome()) {
		return coach.Answer{Fault: LosesDraw, Reply: reply}
	}
	return coach.Answer{Fault: coach.Repeats, Reply: reply}
}
