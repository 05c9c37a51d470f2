package ending

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"chuhe/internal/coach"
	"chuhe/internal/endgame"
	"chuhe/internal/store"
	"chuhe/rules"
)

// Trainer sets one drill, as often as it is asked to. It never changes, so goroutines may share it.
type Trainer struct {
	drill  Drill
	engine coach.Engine
	tables *endgame.Set
}

// Prepare solves a drill's ending, unless that is built in or in the cache.
func Prepare(ctx context.Context, d Drill, engine coach.Engine, cache store.Disk, progress func(done float64)) (t Trainer, err error) {
	t = Trainer{drill: d, engine: engine}
	if d.Starts == nil {
		t.tables, err = endgame.OpenForRed(ctx, d.Ending.Material, cache, progress)
	}
	return t, err
}

// Task is a drill from one start.
type Task struct {
	coach.Exercise
	// Par is the moves of the quickest win, or 0 for a hold.
	Par int
}

// mostTries is far more than any drill of the course needs.
const mostTries = 2_000_000

var errNoStart = errors.New("no position of the ending suits the drill")

// Begin sets the drill from a new start.
func (t Trainer) Begin(ctx context.Context, random *rand.Rand) (Task, error) {
	if starts := t.drill.Starts; starts != nil {
		start := starts[random.IntN(len(starts))].Position
		return Task{played{t, rules.NewGame(start), searched{t.engine}, 0}, t.drill.Moves[1]}, nil
	}
	for try := 0; try < mostTries && ctx.Err() == nil; try++ {
		start, ok := t.scatter(random)
		if !ok {
			continue
		}
		if par, suits := t.suits(start); suits {
			return Task{played{t, rules.NewGame(start), solved{t.tables, random.Uint64()}, 0}, par}, nil
		}
	}
	return Task{}, errors.Join(errNoStart, ctx.Err())
}

// scatter returns a calm position with the pupil to move: no check, and nothing for either side to take.
func (t Trainer) scatter(random *rand.Rand) (rules.Position, bool) {
	setup, low := rules.Setup{Turn: t.drill.Pupil()}, t.drill.Low
	for side, army := range t.drill.Ending.Material {
		army[rules.General] = 1
		for kind, count := range army {
			for piece := rules.NewPiece(rules.Color(side), rules.Kind(kind)); count > 0; {
				pt := rules.Point(random.IntN(rules.NumPoints))
				if setup.Board[pt] == rules.NoPiece && startsOn(piece, pt, low) {
					setup.Board[pt], count = piece, count-1
					low = low && piece.Kind() != rules.Soldier
				}
			}
		}
	}
	pos, err := setup.Position()
	if err != nil {
		return pos, false
	}
	passed, ok := coach.Pass(pos)
	return pos, ok && len(rules.NewLine(pos).AppendCaptures(nil))+len(rules.NewLine(passed).AppendCaptures(nil)) == 0
}

// startsOn keeps the generals off their third ranks, and the soldiers where a textbook would have them.
func startsOn(piece rules.Piece, pt rules.Point, low bool) bool {
	rank := pt.Rank()
	if piece.Color() == rules.Black {
		rank = rules.NumRanks - 1 - rank
	}
	switch {
	case piece.Kind() == rules.General:
		return piece.CanStand(pt) && rank < 2
	case piece.Kind() == rules.Soldier && low:
		return rank == 7 || rank == 8
	case piece.Kind() == rules.Soldier:
		return rank == 5 || rank == 6
	}
	return piece.CanStand(pt)
}

// suits reports whether a win takes as long as it should, or a draw takes some care.
func (t Trainer) suits(start rules.Position) (par int, ok bool) {
	line := rules.NewLine(start)
	verdict, known := t.tables.Probe(line)
	if t.drill.Hold == 0 {
		par = (verdict.Plies + 1) / 2
		return par, known && verdict.Mates() && par >= t.drill.Moves[0] && par <= t.drill.Moves[1]
	}
	if !known || verdict.Result != rules.Draw {
		return 0, false
	}
	choices, _ := t.tables.Choices(line)
	losing := slices.IndexFunc(choices, func(c endgame.Choice) bool { return c.Result != rules.Draw })
	return 0, losing > 0 && losing <= len(choices)*2/3
}

// Pupil returns the side that the pupil plays.
func (d Drill) Pupil() rules.Color {
	if d.Hold > 0 {
		return rules.Black
	}
	return rules.Red
}
