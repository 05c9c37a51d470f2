package uci

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"chuhe/internal/ai"
	"chuhe/rules"
)

const (
	maxPerftDepth = 7
	benchDepth    = 16
)

// search is a go command, running on a goroutine of its own.
type search struct {
	stop    context.CancelFunc
	done    chan struct{}
	endless bool
}

func (s *server) stopSearch() {
	if s.search != nil {
		s.search.stop()
		<-s.search.done
	}
}

// finishSearch lets a search with a limit reach it, so that scripts can be piped in.
func (s *server) finishSearch() {
	if s.search != nil && !s.search.endless {
		<-s.search.done
	}
	s.stopSearch()
}

func (s *server) start(args []string) error {
	r, err := parseRequest(args)
	if err != nil {
		return err
	}
	s.finishSearch()
	if depth, given := r.numbers["perft"]; given {
		return s.perft(depth)
	}
	params := ai.Params{Line: s.line, MultiPV: s.options.multiPV, Threads: s.options.threads}
	if params.Moves, err = s.candidates(r.moves); err != nil {
		return err
	}
	if !r.infinite {
		params.Limits = r.limits(s.line.Turn(), s.options.seconds)
	}
	if s.player.HashMB = s.options.hashMB; s.newGame {
		s.player.Clear()
		s.newGame = false
	}
	ctx, stop := context.WithCancel(context.Background())
	level, ucci, done := ai.Level(s.options.level), s.ucci, make(chan struct{})
	s.search = &search{stop, done, r.infinite || level == 0 && params.Limits == ai.Limits{}}
	go func() {
		defer close(done)
		best := s.think(ctx, params, level, ucci)
		if r.infinite {
			<-ctx.Done()
		}
		s.say("%s", bestMove(best, ucci))
	}()
	return nil
}

// candidates returns the moves to choose from, or nil for all. A ban on every
// move is ignored, since one must be played.
func (s *server) candidates(asked []rules.Move) ([]rules.Move, error) {
	position := s.line.Position()
	for _, m := range asked {
		if err := position.Validate(m); err != nil {
			return nil, err
		}
	}
	if len(asked) == 0 && len(s.banned) > 0 {
		asked = position.LegalMoves()
	}
	return slices.DeleteFunc(asked, func(m rules.Move) bool { return slices.Contains(s.banned, m) }), nil
}

func (s *server) think(ctx context.Context, params ai.Params, level ai.Level, ucci bool) rules.Move {
	var result ai.Result
	reported := int64(0)
	params.Progress = func(r ai.Result) {
		if r.Nodes > reported {
			s.report(r, ucci)
			reported = r.Nodes
		}
	}
	if level == 0 {
		result = s.player.Search(ctx, params)
	} else {
		result = s.player.Think(ctx, params, level, s.random)
	}
	params.Progress(result)
	return result.Move()
}

func bestMove(m rules.Move, ucci bool) string {
	switch {
	case m != rules.NoMove:
		return "bestmove " + m.String()
	case ucci:
		return "nobestmove"
	}
	return "bestmove (none)"
}

func (s *server) report(r ai.Result, ucci bool) {
	for i, v := range r.Variations {
		score := fmt.Sprint("cp ", v.Score)
		if moves, ok := v.Score.Mate(); ucci {
			score = fmt.Sprint(v.Score)
		} else if ok {
			score = fmt.Sprint("mate ", moves)
		}
		s.say("info depth %d multipv %d score %s nodes %d nps %d time %d pv %s", r.Depth, i+1, score,
			r.Nodes, perSecond(r.Nodes, r.Elapsed), r.Elapsed.Milliseconds(), strings.Trim(fmt.Sprint(v.Moves), "[]"))
	}
}

func perSecond(nodes int64, elapsed time.Duration) int64 {
	return int64(float64(nodes) / max(elapsed, time.Microsecond).Seconds())
}

func (s *server) perft(depth int64) error {
	if depth < 1 || depth > maxPerftDepth {
		return fmt.Errorf("go perft needs a depth from 1 to %d", maxPerftDepth)
	}
	var total uint64
	for _, m := range s.line.Position().LegalMoves() {
		s.line.Push(m)
		n := s.line.Position().Perft(int(depth) - 1)
		s.line.Pop()
		s.say("%v: %d", m, n)
		total += n
	}
	s.say("\nNodes searched: %d", total)
	return nil
}

// Bench runs the fixed searches and describes the result, with the node count last.
func Bench() string {
	nodes, elapsed := ai.Bench(context.Background(), benchDepth)
	return fmt.Sprintf("Time (ms): %d\nNodes/second: %d\nNodes searched: %d", elapsed.Milliseconds(), perSecond(nodes, elapsed), nodes)
}
