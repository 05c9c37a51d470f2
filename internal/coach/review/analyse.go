package review

import (
	"context"
	"slices"

	"chuhe/internal/coach"
	"chuhe/internal/coach/mate"
	"chuhe/internal/endgame"
	"chuhe/internal/store"
	"chuhe/rules"
)

const (
	// DefaultNodes is the effort for each move in the app.
	DefaultNodes = 24_000
	// secondLook multiplies the effort before a move is called bad.
	secondLook = 3
	// shortMate is the longest mate that is pointed out even where it changes no chances.
	shortMate = 5
	// slipScore is the least that the engine must think a move costs, for a lost piece to be pointed out there too.
	slipScore = 200
	// keptPlies is as much of a line as is shown.
	keptPlies = 10
	// checksLimit keeps the look for a mate by checks to a few milliseconds.
	checksLimit = 10_000
)

// Analyst reviews games. Its effort is counted in nodes, so a slow phone looks as deep as a fast one.
type Analyst struct {
	Engine coach.Engine
	Nodes  int64
	// Judging is that of the game under review.
	Judging rules.Judging
	// With a Cache to keep them in, the analyst solves the endings that are not built in.
	// OnSolving, unless it is nil, is told how far that has come, from 0 to 1, on the analyst's goroutine.
	Cache     store.Disk
	OnSolving func(done float64)

	endings *endgame.Set
	checks  *mate.Prover
}

// prepare gets what the analyst needs for a position. It reports whether that has had to do without tables.
func (a *Analyst) prepare(ctx context.Context, game *rules.Game) (rough bool, err error) {
	if a.checks == nil {
		a.checks = &mate.Prover{Checks: true, Limit: checksLimit}
	}
	ending, lacks := a.endings.Lacks(game.Line())
	if !lacks || a.Cache == nil {
		return lacks, nil
	}
	a.endings = nil // the old tables would double the memory
	a.endings, err = endgame.Open(ctx, ending, a.Cache, a.OnSolving)
	return false, err
}

// Try judges a legal move after some others, and keeps its lines whatever its grade.
func (a Analyst) Try(ctx context.Context, start rules.Position, earlier coach.Moves, m rules.Move) (Move, error) {
	game := a.Judging.NewGame(start)
	for _, m := range earlier {
		game = a.after(a.ready(game, m), m)
	}
	game = a.ready(game, m)
	if _, err := a.prepare(ctx, game); err != nil {
		return Move{}, err
	}
	verdict, _, err := a.judge(ctx, game, m, nil)
	return verdict, err
}

// ready returns a game in which the referee would take a legal move: this one, or else a new one from its position.
func (a Analyst) ready(game *rules.Game, m rules.Move) *rules.Game {
	if game.Outcome().Result != rules.Undecided || game.Line().Refuses(m) {
		return a.Judging.NewGame(coach.WithoutCounters(game.Position()))
	}
	return game
}

func (a Analyst) after(game *rules.Game, m rules.Move) *rules.Game {
	next := game.Clone()
	if next.Play(m) != nil {
		pos, _ := game.Position().Play(m)
		return a.Judging.NewGame(pos)
	}
	return next
}

// Finish reviews those of a game's moves that r lacks, and calls progress after
// each. When ctx ends, it returns the error with the moves done so far. Moves
// that the referee would not have taken are reviewed as a new game would be.
func (a Analyst) Finish(ctx context.Context, r Review, moves coach.Moves, progress func(Review)) (Review, error) {
	var previous *rules.Game
	game := a.Judging.NewGame(r.Start.Position)
	for ply, m := range moves {
		if err := game.Position().Validate(m); err != nil {
			return r, err
		}
		game = a.ready(game, m)
		if ply >= len(r.Moves) {
			rough, err := a.prepare(ctx, game)
			if err == nil {
				r, err = a.extend(ctx, r, previous, game, m)
			}
			if err != nil {
				return r, err
			}
			r.Moves[ply].Rough = rough
			progress(r)
		}
		previous, game = game, a.after(game, m)
	}
	return r, nil
}

// extend adds a verdict. If the mover turns out to have a short mate, the move before is judged again, knowing that.
func (a Analyst) extend(ctx context.Context, r Review, previous, game *rules.Game, m rules.Move) (Review, error) {
	verdict, best, err := a.judge(ctx, game, m, nil)
	moves := append(slices.Clone(r.Moves), verdict.brief())
	if last := len(r.Moves) - 1; err == nil && last >= 0 && best.Score > 0 && isShortMate(best.Score) && moves[last].Grade() == Good {
		verdict, _, err = a.judge(ctx, previous, moves[last].Played.Move, best.Moves)
		verdict.Rough = moves[last].Rough
		moves[last] = verdict.brief()
	}
	if err == nil {
		r.Moves = moves
	}
	return r, err
}

// brief drops the lines of a move of which there is nothing to say.
func (m Move) brief() Move {
	if m.Claim.Kind == "" && !m.Great {
		m.Answer, m.Better = nil, nil
	}
	return m
}
