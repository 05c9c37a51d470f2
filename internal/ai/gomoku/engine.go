// Package gomoku is the computer's gomoku player: an alpha-beta search with a
// transposition table, which follows fours and threes beyond its depth.
package gomoku

import (
	"cmp"
	"context"
	"time"

	"chuhe/internal/ai/gomoku/pattern"
	rules "chuhe/rules/gomoku"
)

// Score is a position's worth to the mover, in units of pattern.ScoreScale.
type Score int

const (
	maxPly = 120
	// A win in n plies scores win-n, and every score beyond proven is such a win.
	win      Score = 30000
	proven         = win - 1000
	infinite       = win + 1
	maxEval  Score = 4000
)

// Proven reports whether the search has found a forced win or loss.
func (s Score) Proven() bool { return s >= proven || s <= -proven }

// WinnerMoves returns the most stones that the winner of a proven score still needs, and else 0.
func (s Score) WinnerMoves() int {
	if !s.Proven() {
		return 0
	}
	return int(win-abs(s)+1) / 2
}

// Params say how to search. The first limit to be reached ends it, and zero means no limit.
type Params struct {
	Depth int
	Nodes int64
	Time  time.Duration
	// Noise is the most by which the evaluation is made to err, and Seed chooses how.
	Noise Score
	Seed  uint64
	// Classic searches as the levels below the top do: without the network, and with margins of their own.
	Classic bool
}

// Result is what a search found.
type Result struct {
	Move  rules.Point
	Score Score
	Depth int // 0 if the move needed no search, and Score is then only a guess
	Nodes int64
}

// Engine searches one position at a time, and remembers what it learnt.
type Engine struct {
	// Tuning may be changed between searches.
	Tuning Tuning

	model *pattern.Model
	now   func() time.Time
	board pattern.Board
	table table
	plies [maxPly + 1]plyState
	// These are room for one node's moves.
	cells   []pattern.Cell
	ratings []int32
	// history counts how often each move has refuted others lately.
	history [2][pattern.NumCells]int32

	// winning is the game up to the latest move of a level, if that move was part of a proven win.
	winning []rules.Point

	Params
	margins  Tuning
	done     <-chan struct{}
	started  time.Time
	nodes    int64
	nextPoll int64
	stopped  bool
}

// plyState is the search's memory at one distance from the root.
type plyState struct {
	moves []move
	fours []pattern.Cell
}

// New returns an engine whose transposition table takes at most tableBytes.
func New(model *pattern.Model, tableBytes int, now func() time.Time) *Engine {
	return &Engine{Tuning: DefaultTuning(), model: model, now: now, table: newTable(tableBytes)}
}

// Search chooses a move in a game that is not over. It always has one, however
// soon it is stopped, and that is forbidden only if every empty point is.
func (e *Engine) Search(ctx context.Context, game *rules.Game, params Params) Result {
	moves := e.begin(ctx, game, params)
	result := Result{Move: moves[0].cell.Point(), Score: e.evaluate()}
	if score, known := e.verdict(0); known {
		result.Score = score
	}
	if recalled, ok := e.recallWin(moves); ok {
		result = recalled
	}
	if len(moves) > 1 {
		result = e.deepen(moves, result)
	}
	result.Nodes = e.nodes
	return result
}

// begin sets up a search, and returns the root's moves.
func (e *Engine) begin(ctx context.Context, game *rules.Game, params Params) []move {
	e.Params, e.done, e.started = params, ctx.Done(), e.now()
	e.nodes, e.nextPoll, e.stopped = 0, 0, false
	e.history = [2][pattern.NumCells]int32{}
	e.table.age++
	model := e.model
	e.margins = e.Tuning
	if e.Classic {
		model, e.margins = model.With(nil), classicTuning
	}
	e.board.Set(model, game.Position(), game.Moves())
	return e.rootMoves(game.Position().Size())
}

func (e *Engine) lastDepth() int { return min(cmp.Or(max(e.Depth, 0), maxPly), maxPly/2) }

func (e *Engine) elapsed() time.Duration { return e.now().Sub(e.started) }

// pollInterval is how many nodes are searched between readings of the clock. They take well under a millisecond.
const pollInterval = 256

// SimulatedClock returns a clock for one engine, by which it searches about so many
// nodes a second. A timed search then gives the same result on any machine, however busy.
func SimulatedClock(nodesPerSecond int64) func() time.Time {
	var now time.Time
	return func() time.Time {
		now = now.Add(pollInterval * time.Second / time.Duration(nodesPerSecond))
		return now
	}
}

func (e *Engine) play(c pattern.Cell) {
	e.board.Play(c)
	e.nodes++
	if e.nodes >= e.nextPoll {
		e.poll()
	}
}

func (e *Engine) poll() {
	e.nextPoll = e.nodes + pollInterval
	select {
	case <-e.done:
		e.stopped = true
	default:
		e.stopped = e.stopped || e.Nodes > 0 && e.nodes >= e.Nodes || e.Time > 0 && e.elapsed() >= e.Time
	}
}

func (e *Engine) evaluate() Score {
	score := Score(e.board.Evaluate())
	if e.Noise > 0 {
		hash := (e.board.Key() ^ e.Seed) * 0x9e3779b97f4a7c15 >> 32
		score += Score(hash*uint64(2*e.Noise+1)>>32) - e.Noise
	}
	return min(max(score, -maxEval), maxEval)
}
