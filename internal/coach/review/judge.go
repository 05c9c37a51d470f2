package review

import (
	"cmp"
	"context"
	"math"
	"slices"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/rules"
)

// judge also returns the best line. mating, unless it is nil, is a mate that is known to follow the move.
func (a Analyst) judge(ctx context.Context, game *rules.Game, m rules.Move, mating coach.Moves) (Move, ai.Variation, error) {
	if game.Outcome().Result != rules.Undecided { // a draw by rule, whatever is played
		return Move{Played: coach.Move{Move: m}, Best: coach.Move{Move: m}, Before: 0.5, After: 0.5}, ai.Variation{}, ctx.Err()
	}
	if mating == nil {
		after, _ := game.Position().Play(m)
		mating, _ = a.checks.Shortest(ctx, after, shortMate)
	}
	best, played, err := a.compare(ctx, game, m, mating, a.Nodes)
	if err == nil && verdictOn(best, played).Loss() >= inaccuracyLoss {
		best, played, err = a.compare(ctx, game, m, mating, a.Nodes*secondLook)
	}
	if err != nil {
		return Move{}, best, err
	}
	verdict := verdictOn(best, played)
	if verdict.Played == verdict.Best {
		verdict.Great = a.isGreat(ctx, game, best)
	} else {
		err = a.explain(ctx, game, &verdict, best, played)
	}
	verdict.Answer, verdict.Better = kept(game, played.Moves), kept(game, best.Moves)
	return verdict.byItsClaim(game.Position()), best, cmp.Or(err, ctx.Err())
}

// byItsClaim drops the line that the claim shows better. The win of a soldier is seldom the whole story.
func (m Move) byItsClaim(before rules.Position) Move {
	switch {
	case m.Claim.Kind == "" || m.Claim.Kind == coach.Better || m.Claim.Gain(before) == coach.Worth(rules.Soldier):
	case m.Claim.Punishes():
		m.Answer = nil
	default:
		m.Better = nil
	}
	return m
}

func kept(game *rules.Game, line coach.Moves) coach.Moves {
	return slices.Clone(coach.Playable(game, line[:min(len(line), keptPlies)]))
}

// explain gives a verdict its claim, if the move is bad or a slip.
func (a Analyst) explain(ctx context.Context, game *rules.Game, verdict *Move, best, played ai.Variation) error {
	bad := verdict.Loss() >= inaccuracyLoss
	if !bad && !maySlip(best.Score, played.Score) {
		return nil
	}
	claim, err := coach.Explain(ctx, game, best, played)
	if kind := a.resultLost(game.Position(), best, played); kind != "" && !isSlip(claim, game.Position()) {
		claim = coach.Claim{Kind: kind, Line: kept(game, played.Moves)}
	}
	if claim.Kind == coach.MissesMate {
		verdict.Best.Move = claim.Line[0] // the proof may have chosen another of equals
	}
	if bad || isSlip(claim, game.Position()) {
		verdict.Claim = claim
	}
	return err
}

// resultLost says what a move gives up in a solved ending, if anything.
func (a Analyst) resultLost(pos rules.Position, best, played ai.Variation) coach.ClaimKind {
	after := func(v ai.Variation) rules.Result {
		next, _ := pos.Play(v.Moves[0])
		if verdict, known := a.endings.Probe(rules.NewLine(next)); known {
			return verdict.Result
		}
		return rules.Undecided
	}
	switch could, did := after(best), after(played); {
	case could == did || did == rules.Undecided:
	case could == rules.WinFor(pos.Turn()):
		return coach.LetsWinGo
	case could == rules.Draw && did != rules.WinFor(pos.Turn()):
		return coach.LetsDrawGo
	}
	return ""
}

func (a Analyst) params(game *rules.Game, nodes int64) ai.Params {
	return ai.Params{Line: game.Line(), Limits: ai.Limits{EnoughNodes: nodes, Nodes: 2 * nodes}, Endings: a.endings}
}

// compare finds the best line, and the line after m to the same depth, so that the two scores are alike in kind.
func (a Analyst) compare(ctx context.Context, game *rules.Game, m rules.Move, mating coach.Moves, nodes int64) (best, played ai.Variation, err error) {
	params := a.params(game, nodes)
	if line := append(coach.Moves{m}, mating...); mating != nil && coach.EndsInMate(game, line, game.Position().Turn().Other()) {
		played = ai.Variation{Score: ai.MatedAfter(len(line)), Moves: line}
		if params.Moves = slices.DeleteFunc(game.Position().LegalMoves(), func(other rules.Move) bool { return other == m || params.Line.Refuses(other) }); len(params.Moves) == 0 {
			return played, played, ctx.Err()
		}
	}
	best, depth, err := coach.Search(ctx, a.Engine, params)
	if err != nil || best.Moves[0] == m {
		return best, best, err
	}
	if played.Moves == nil {
		params.Moves = []rules.Move{m}
		if !best.Score.Decisive() { // a mate ends the first search early
			params.Depth = depth
		}
		played, _, err = coach.Search(ctx, a.Engine, params)
	}
	if played.Score >= best.Score {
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
	allowsShortMate := claim.Kind == coach.AllowsMate || claim.Kind == coach.AllowsAttack && claim.MateIn() <= shortMate
	return allowsShortMate || claim.Kind == coach.MissesMate || claim.Gain(before) >= coach.Worth(rules.Horse)
}

func isShortMate(score ai.Score) bool {
	moves, ok := score.Mate()
	return ok && max(moves, -moves) <= shortMate
}
