package review

import (
	"context"
	"math"
	"slices"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/rules"
)

const (
	// DefaultNodes is the effort for each move in the app.
	DefaultNodes = 24_000
	// secondLook multiplies the effort before a move is called bad.
	secondLook = 3
	// shortMate is the longest mate that is pointed out even where it changes no chances.
	shortMate = 3
	// slipScore is the least that the engine must think a move costs, for a lost piece to be pointed out there too.
	slipScore = 200
)

// Analyst reviews games. Its effort is counted in nodes, so a slow phone looks as deep as a fast one.
type Analyst struct {
	Engine coach.Engine
	Nodes  int64
	// Judging is that of the game under review.
	Judging rules.Judging
}

// Finish reviews those of a game's moves that r lacks, and calls progress after
// each. When ctx ends, it returns the error with the moves done so far. Moves
// that the referee would not have taken are reviewed as a new game would be.
func (a Analyst) Finish(ctx context.Context, r Review, moves coach.Moves, progress func(Review)) (Review, error) {
	game := a.Judging.NewGame(r.Start.Position)
	for ply, m := range moves {
		pos := game.Position()
		if err := pos.Validate(m); err != nil {
			return r, err
		}
		if game.Outcome().Result != rules.Undecided || game.Line().Refuses(m) {
			game = a.Judging.NewGame(coach.WithoutCounters(pos))
		}
		if ply >= len(r.Moves) {
			verdict, err := a.judge(ctx, game, m)
			if err != nil {
				return r, err
			}
			r.Moves = append(slices.Clip(r.Moves), verdict)
			progress(r)
		}
		if game.Play(m) != nil {
			pos, _ = pos.Play(m)
			game = a.Judging.NewGame(pos)
		}
	}
	return r, nil
}

func (a Analyst) judge(ctx context.Context, game *rules.Game, m rules.Move) (Move, error) {
	if game.Outcome().Result != rules.Undecided { // a draw by rule, whatever is played
		return Move{Played: coach.Move{Move: m}, Best: coach.Move{Move: m}, Before: 0.5, After: 0.5}, ctx.Err()
	}
	best, played, err := a.compare(ctx, game, m, a.Nodes)
	if err == nil && verdictOn(best, played).Loss() >= inaccuracyLoss {
		best, played, err = a.compare(ctx, game, m, a.Nodes*secondLook)
	}
	if err != nil {
		return Move{}, err
	}
	verdict := verdictOn(best, played)
	bad := verdict.Loss() >= inaccuracyLoss
	if verdict.Played == verdict.Best || !bad && !maySlip(best.Score, played.Score) {
		return verdict, nil
	}
	claim, err := coach.Explain(ctx, game, best, played)
	if claim.Kind == coach.MissesMate {
		verdict.Best.Move = claim.Line[0] // the proof may have chosen another of equals
	}
	if bad || isSlip(claim, game.Position()) {
		verdict.Claim = claim
	}
	return verdict, err
}

// compare finds the best line, and the line after m to the same depth, so that the two scores are alike in kind.
func (a Analyst) compare(ctx context.Context, game *rules.Game, m rules.Move, nodes int64) (best, played ai.Variation, err error) {
	params := ai.Params{Line: game.Line(), Limits: ai.Limits{EnoughNodes: nodes, Nodes: 2 * nodes}}
	best, depth, err := coach.Search(ctx, a.Engine, params)
	if err != nil || best.Moves[0] == m {
		return best, best, err
	}
	params.Moves = []rules.Move{m}
	if !best.Score.Decisive() { // a mate ends the first search early
		params.Depth = depth
	}
	if played, _, err = coach.Search(ctx, a.Engine, params); played.Score >= best.Score {
		best = played
	}
	return best, played, err
}

func verdictOn(best, played ai.Variation) Move {
	chance := func(v ai.Variation) float64 { return math.Round(v.Score.WinChance()*1000) / 1000 }
	return Move{
		Played: coach.Move{Move: played.Moves[0]}, Best: coach.Move{Move: best.Moves[0]},
		Before: chance(best), After: chance(played),
	}
}

// maySlip tells from the scores whether it is worth asking isSlip.
func maySlip(best, played ai.Score) bool {
	if best.Decisive() || played.Decisive() {
		return isShortMate(best) || isShortMate(played)
	}
	return best-played >= slipScore
}

// isSlip reports whether a claim is worth making even in a game that is decided, where no move loses many chances.
func isSlip(claim coach.Claim, before rules.Position) bool {
	return claim.Kind == coach.AllowsMate || claim.Kind == coach.MissesMate || claim.Gain(before) >= coach.Worth(rules.Horse)
}

func isShortMate(score ai.Score) bool {
	moves, ok := score.Mate()
	return ok && max(moves, -moves) <= shortMate
}
