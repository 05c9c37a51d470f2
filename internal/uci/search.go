package uci

import (
	"context"
	"fmt"
	"slices"
	"time"

	"chuhe/internal/ai"
	"chuhe/rules"
)

// search is one go command. It has its own copy of the settings, as later
// commands may change them while it waits or runs.
type search struct {
	options
	params   ai.Params
	ucci     bool
	newGame  bool
	infinite bool
	clock    *ponderClock
}

// start queues a go command.
func (s *server) start(r request) {
	for _, fault := range r.faults {
		s.complain(fault)
	}
	if s.line == nil {
		s.complain(errNoPosition)
	}
	if depth, given := r.numbers["perft"]; given {
		s.complain(s.perft(depth))
		return
	}
	task := search{options: s.options, ucci: s.ucci, newGame: s.newGame, infinite: r.infinite, clock: newPonderClock()}
	s.newGame = false
	if s.line != nil {
		task.params = ai.Params{
			Line: s.line, Limits: r.limits(s.line.Turn(), task.seconds), Moves: s.candidates(r.moves),
			MultiPV: task.multiPV, Threads: task.threads,
		}
	}
	unlimited := task.level == 0 && task.params.Limits == ai.Limits{}
	j := &job{endless: r.infinite || r.ponder || unlimited}
	if r.ponder {
		j.onPonderHit = func() {
			task.clock.start()
			j.endless = r.infinite
			if unlimited && !r.infinite {
				j.cancel() // there is no time to use, and the GUI now waits for a move
			}
		}
	} else {
		task.clock.start()
	}
	s.jobs.add(j, func(ctx context.Context) string { return s.run(ctx, task) }, s.say)
}

// candidates returns the moves to choose from, or none for all. Illegal moves are
// reported and left out. A ban on every move is ignored, since one must be played.
func (s *server) candidates(asked []rules.Move) []rules.Move {
	position := s.line.Position()
	asked = slices.DeleteFunc(asked, func(m rules.Move) bool {
		err := position.Validate(m)
		s.complain(err)
		return err != nil
	})
	if len(asked) == 0 && len(s.banned) > 0 {
		asked = position.LegalMoves()
	}
	return slices.DeleteFunc(asked, func(m rules.Move) bool { return slices.Contains(s.banned, m) })
}

// run searches, and returns the bestmove line. Both protocols forbid a move before
// stop in an infinite search, and before stop or ponderhit while pondering.
func (s *server) run(ctx context.Context, task search) string {
	s.player.HashMB, s.player.Now = task.hashMB, task.clock.now
	if task.newGame {
		s.player.Clear()
	}
	var result ai.Result
	if task.params.Line != nil {
		result = s.think(ctx, task)
	}
	released := task.clock.hit
	if task.infinite {
		released = nil
	}
	select {
	case <-released:
	case <-ctx.Done():
	}
	return task.bestMove(result)
}

func (s *server) think(ctx context.Context, task search) ai.Result {
	params, began, reported := task.params, time.Now(), int64(0)
	params.Progress = func(r ai.Result) {
		if r.Nodes > reported {
			s.report(task, r, time.Since(began))
			reported = r.Nodes
		}
	}
	choose := func(ctx context.Context) ai.Result {
		if task.level == 0 {
			return s.player.Search(ctx, params)
		}
		return s.player.Think(ctx, params, ai.Level(task.level), s.random)
	}
	result := choose(ctx)
	if result.Depth == 0 && ctx.Err() != nil {
		// It was stopped before it had looked at every move. One ply takes no time to speak of.
		params.Limits, reported = ai.Limits{Depth: 1}, 0
		result = choose(context.WithoutCancel(ctx))
	}
	params.Progress(result)
	return result
}

func (task search) bestMove(r ai.Result) string {
	n := notation{task.firstRank}
	switch {
	case len(r.Variations) == 0 && task.ucci:
		return "nobestmove"
	case len(r.Variations) == 0:
		return "bestmove (none)"
	case task.ponder && len(r.Variations[0].Moves) > 1:
		return "bestmove " + n.format(r.Move()) + " ponder " + n.format(r.Variations[0].Moves[1])
	}
	return "bestmove " + n.format(r.Move())
}

func (s *server) report(task search, r ai.Result, elapsed time.Duration) {
	for i, v := range r.Variations {
		score := fmt.Sprint("cp ", v.Score)
		if task.ucci {
			score = fmt.Sprint(v.Score)
		} else if moves, ok := v.Score.Mate(); ok {
			score = fmt.Sprint("mate ", moves)
		}
		s.sayf("info depth %d multipv %d score %s nodes %d nps %d time %d pv %s", r.Depth, i+1, score,
			r.Nodes, perSecond(r.Nodes, elapsed), elapsed.Milliseconds(), notation{task.firstRank}.format(v.Moves...))
	}
}

func perSecond(nodes int64, elapsed time.Duration) int64 {
	return int64(float64(nodes) / max(elapsed, time.Microsecond).Seconds())
}
