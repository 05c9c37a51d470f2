package ai

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"chuhe/rules"
)

// ErrGameOver is the answer when a move is asked for after the end of a game.
var ErrGameOver = errors.New("the game is over")

// Player is the computer as an opponent. The zero Player is ready, and needs
// about 23 MB once it has moved. It works only while a call is in progress. Its
// Engine may also give hints: they and the levels below the top share nothing.
type Player struct{ Engine }

// Choose returns the move of a level, or the context's error as soon as it ends.
// The clock is the mover's, or zero; a level hurries only when short of time.
func (p *Player) Choose(ctx context.Context, game *rules.Game, level Level, random *rand.Rand, clock Clock) (rules.Move, error) {
	if game.Outcome().Result != rules.Undecided {
		return rules.NoMove, ErrGameOver
	}
	result := p.Think(ctx, Params{Line: game.Line(), Limits: Limits{Clock: clock}}, level, random)
	if err := ctx.Err(); err != nil {
		return rules.NoMove, err
	}
	return result.Move(), nil
}

// Think is Search as a level does it, within any tighter limits in the parameters.
// A level that has seen a mate plays it out without flaws.
func (p *Player) Think(ctx context.Context, params Params, level Level, random *rand.Rand) Result {
	s := level.skill()
	if len(params.Moves) == 0 {
		if m := s.book.Choose(params.Line, random); m != rules.NoMove && !params.Line.Refuses(m) {
			return Result{Variations: []Variation{{Moves: []rules.Move{m}}}}
		}
	}
	known := p.mates.recall(params.Line.Key())
	if isWonEnding(params.Line) || known.score > 0 {
		params.character = character{}
	}
	if level < MaxLevel {
		s, params.noProver = s.finishing(params.Line), true
		params.Threads, params.MultiPV, params.salt = 1, 1, random.Uint64()|1
	} else if params.Clock == (Clock{}) {
		// Pacing itself as if on a long clock, it makes an obvious move sooner.
		params.Clock.Left = time.Hour
	}
	if params.MultiPV <= 1 {
		params.flaws = s.flaws
		params.flaws.seed = random.Uint64()
	}
	if known.score > 0 && len(params.Moves) == 0 && params.MultiPV <= 1 {
		params.flaws, params.salt, params.knownMate = flaws{}, known.salt, known.score
		s.Depth, s.Nodes = 0, matingNodes
	}
	params.Depth = tighter(params.Depth, s.Depth)
	params.Nodes = tighter(params.Nodes, s.Nodes)
	params.MoveTime = tighter(params.MoveTime, s.MoveTime)
	result := p.Search(ctx, params)
	p.mates.remember(params.Line.Position(), result, params.salt)
	return result
}

func tighter[T ~int | ~int64](a, b T) T {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}

// finishingNodes is enough to win the basic endings.
const finishingNodes = 10_000

// finishing lets a weak level concentrate once the other side has next to
// nothing left to attack with, so that it does not drag out a won game.
func (s skill) finishing(line *rules.Line) skill {
	if isWonEnding(line) {
		s.Limits, s.flaws = Limits{Nodes: max(s.Nodes, finishingNodes)}, flaws{}
	}
	return s
}

func isWonEnding(line *rules.Line) bool {
	ours, theirs := force(line, line.Turn()), force(line, line.Turn().Other())
	return theirs <= pieceValues[rules.Cannon] && ours > 2*theirs
}

// force is the worth of a side's pieces that can cross the river.
func force(line *rules.Line, c rules.Color) (sum int) {
	for kind := rules.Horse; kind <= rules.Soldier; kind++ {
		sum += pieceValues[kind] * line.Count(c, kind)
	}
	return sum
}

const (
	drawNodes = 30_000
	// While there is plenty of play left it takes a draw only when worse off.
	earlyDrawScore, lateDrawScore = -120, 30
	latePly, lateForce            = 60, 3000
)

// AcceptsDraw reports whether the computer, playing a side, agrees to a draw.
// It declines if the context ends first.
func (p *Player) AcceptsDraw(ctx context.Context, game *rules.Game, side rules.Color) bool {
	line := game.Line()
	score := p.Search(ctx, Params{Line: line, Limits: Limits{Nodes: drawNodes}}).Score()
	if line.Turn() != side {
		score = -score
	}
	most := Score(earlyDrawScore)
	if line.Len() >= latePly || force(line, rules.Red)+force(line, rules.Black) <= lateForce {
		most = lateDrawScore
	}
	return ctx.Err() == nil && score <= most
}
