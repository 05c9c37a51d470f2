package uci

import (
	"context"
	"fmt"

	"chuhe/internal/ai"
	"chuhe/rules"
)

const (
	maxPerftDepth = 7
	benchDepth    = 16
)

// perft queues a count of the lines that begin with each move.
func (s *server) perft(depth int64) error {
	if depth < 1 || depth > maxPerftDepth {
		return fmt.Errorf("go perft needs a depth from 1 to %d", maxPerftDepth)
	}
	var line *rules.Line
	var moves []rules.Move
	if s.line != nil {
		line, moves = rules.NewLine(s.line.Position()), s.line.Position().LegalMoves()
	}
	n := s.notation()
	s.jobs.runToEnd(func() string {
		var total uint64
		for _, m := range moves {
			line.Push(m)
			count := line.Position().Perft(int(depth) - 1)
			line.Pop()
			s.sayf("%s: %d", n.format(m), count)
			total += count
		}
		return fmt.Sprint("\nNodes searched: ", total)
	}, s.say)
	return nil
}

// Bench runs the fixed searches and describes the result, with the node count last.
func Bench() string {
	nodes, elapsed := ai.Bench(context.Background(), benchDepth)
	return fmt.Sprintf("Time (ms): %d\nNodes/second: %d\nNodes searched: %d", elapsed.Milliseconds(), perSecond(nodes, elapsed), nodes)
}
