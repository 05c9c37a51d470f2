package problem

import (
	"cmp"
	"context"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/rules"
)

// The faults of a problem.
const (
	NoWin  coach.Fault = "no_win_seen"
	NoDraw coach.Fault = "no_draw_seen"
	// The rest are the problem's, and not the solver's.
	BookErrs coach.Fault = "book_errs" // the author's move fails, and another does not
	NotBook  coach.Fault = "not_book"  // in a doubtful problem
	Gone     coach.Fault = "gone"      // no move reaches the goal any more
)

// Blames reports whether a fault is the solver's own.
func Blames(fault coach.Fault) bool { return fault != BookErrs && fault != NotBook && fault != Gone }

const (
	judgeNodes = 150_000
	// secondLook multiplies the effort before a move is refused.
	secondLook = 5
	// A solution that has left the book, and has no mate in sight, is accepted once it has stood for provingMoves.
	provingMoves = 8
	// The author gets the benefit of the doubt unless his move falls short by bookMargin.
	bookMargin ai.Score = 1500
	// spareMoves is how much longer than the author's a Mate may be.
	spareMoves = 2
)

// solving is a problem under way.
type solving struct {
	engine coach.Engine
	game   *rules.Game
	goal   Goal
	// floor is the least score that keeps to the goal. A Mate must also come within spare more moves after this one.
	floor ai.Score
	spare int
	// book is the rest of the author's line, or nil once it has been left, which was offBook moves ago.
	book    coach.Moves
	offBook int
	// A trusted book is proved, and a doubtful one is followed for want of anything better.
	trusted, doubtful bool
}

func (e solving) Position() rules.Position { return e.game.Position() }

func (e solving) Hint(ctx context.Context) (rules.Move, error) {
	if len(e.book) > 0 {
		if answer, err := e.Try(ctx, e.book[0]); err != nil || answer.Verdict != coach.Wrong {
			return e.book[0], err
		}
	}
	best, err := e.search(ctx, nil, judgeNodes*secondLook)
	if err != nil {
		return rules.NoMove, err
	}
	return best.Moves[0], nil
}

// search returns the best line that begins with one of some moves, or with any.
func (e solving) search(ctx context.Context, moves coach.Moves, nodes int64) (ai.Variation, error) {
	result := e.engine.Search(ctx, ai.Params{Line: e.game.Line(), Moves: moves, Limits: ai.Limits{Nodes: nodes}})
	return result.Variations[0], ctx.Err()
}

func (e solving) keepsGoal(v ai.Variation) bool {
	if e.goal == Mate {
		moves, _ := v.Score.Mate()
		return moves > 0 && moves <= e.spare+1
	}
	return v.Score >= e.floor
}

func (e solving) Try(ctx context.Context, m rules.Move) (coach.Answer, error) {
	next := e.game.Clone()
	if next.Play(m) != nil || next.Outcome().Result != rules.Undecided {
		return e.ended(next, nil), nil
	}
	inBook := len(e.book) > 0 && e.book[0] == m
	if inBook && (e.trusted || e.doubtful) {
		return e.byTheBook(next), nil
	}
	played, err := e.search(ctx, coach.Moves{m}, judgeNodes)
	if err == nil && !e.keepsGoal(played) && !played.Score.Decisive() {
		played, err = e.search(ctx, coach.Moves{m}, judgeNodes*secondLook)
	}
	switch {
	case err != nil:
		return coach.Answer{}, err
	case !e.keepsGoal(played):
		return e.refuse(ctx, next, played, inBook)
	case inBook:
		return e.byTheBook(next), nil
	}
	return e.byTheEngine(ctx, next, played)
}

// byTheBook makes the author's reply, which shows his idea, though another might last longer.
func (e solving) byTheBook(next *rules.Game) coach.Answer {
	if len(e.book) <= 2 {
		return coach.Answer{Verdict: coach.Solved, Reply: e.book[1:]}
	}
	reply := e.book[1]
	e.book = e.book[2:]
	return e.goOn(next, reply)
}

func (e solving) byTheEngine(ctx context.Context, next *rules.Game, played ai.Variation) (coach.Answer, error) {
	e.book, e.offBook, e.doubtful = nil, e.offBook+1, false
	if mateIn, _ := played.Score.Mate(); mateIn <= 0 && e.offBook >= provingMoves {
		return coach.Answer{Verdict: coach.Solved}, nil
	}
	if len(played.Moves) > 1 {
		return e.goOn(next, played.Moves[1]), nil
	}
	reply, err := coach.BestMove(ctx, e.engine, next)
	return e.goOn(next, reply), err
}

func (e solving) goOn(next *rules.Game, reply rules.Move) coach.Answer {
	if next.Play(reply) != nil || next.Outcome().Result != rules.Undecided {
		return e.ended(next, coach.Moves{reply})
	}
	e.game, e.spare = next, e.spare-1
	return coach.Answer{Verdict: coach.Right, Reply: coach.Moves{reply}, Next: e}
}

// ended answers a move after which, or after whose reply, the referee has stepped in.
func (e solving) ended(game *rules.Game, reply coach.Moves) coach.Answer {
	switch result := game.Outcome().Result; {
	case result == rules.WinFor(e.Position().Turn()) || result == rules.Draw && e.goal == Draw:
		return coach.Answer{Verdict: coach.Solved, Reply: reply}
	case e.doubtful:
		return coach.Answer{Fault: Gone, Reply: reply}
	case result == rules.Draw:
		return coach.Answer{Fault: NoWin, Reply: reply}
	}
	return coach.Answer{Fault: coach.Repeats, Reply: reply}
}

// refuse answers a move that seems to fall short. That is the solver's fault only if another move would have done.
func (e solving) refuse(ctx context.Context, next *rules.Game, played ai.Variation, inBook bool) (coach.Answer, error) {
	m := played.Moves[0]
	switch {
	case e.doubtful && len(e.book) > 0:
		return coach.Answer{Fault: NotBook}, nil
	case e.trusted && len(e.book) > 0:
		return e.refute(ctx, m, "")
	case inBook && played.Score > e.floor-bookMargin:
		return e.byTheBook(next), nil
	}
	best, err := e.search(ctx, nil, judgeNodes*secondLook)
	if err != nil {
		return coach.Answer{}, err
	}
	return e.compare(ctx, next, m, best, inBook)
}

// compare is refuse once the best line is known.
func (e solving) compare(ctx context.Context, next *rules.Game, m rules.Move, best ai.Variation, inBook bool) (coach.Answer, error) {
	switch succeeds := e.keepsGoal(best); {
	case inBook && (!succeeds || best.Moves[0] == m):
		return e.byTheBook(next), nil
	case inBook:
		return e.refute(ctx, m, BookErrs)
	case succeeds && best.Moves[0] == m:
		return e.byTheEngine(ctx, next, best)
	case !succeeds && len(e.book) == 0:
		return e.refute(ctx, m, Gone)
	}
	return e.refute(ctx, m, "")
}

// refute plays the answer to a move. With an excuse, the fault is not the solver's.
func (e solving) refute(ctx context.Context, m rules.Move, excuse coach.Fault) (coach.Answer, error) {
	answer, err := coach.Refute(ctx, e.engine, e.game, m, map[Goal]coach.Fault{Win: NoWin, Draw: NoDraw, Mate: coach.NoMate}[e.goal])
	if excuse != "" || answer.Claim.Kind == coach.LosesMaterial { // in a problem, pieces are there to be given up
		answer.Fault, answer.Claim = cmp.Or(excuse, answer.Fault), coach.Claim{}
	}
	return answer, err
}
