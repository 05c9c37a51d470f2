package uci

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"
)

// gui talks to a running engine, and reads its answers as they come.
type gui struct {
	t        *testing.T
	commands io.Writer
	answers  chan string
}

func newGUI(t *testing.T) gui {
	in, commands := io.Pipe()
	answers, out := io.Pipe()
	g := gui{t, commands, make(chan string, 10_000)}
	go func() { out.CloseWithError(Serve(in, out, seeded())) }()
	go func() {
		defer close(g.answers)
		for lines := bufio.NewScanner(answers); lines.Scan(); {
			g.answers <- lines.Text()
		}
	}()
	t.Cleanup(func() {
		fmt.Fprintln(commands, "quit")
		for line := range g.answers {
			if strings.HasPrefix(line, "bestmove") {
				t.Errorf("%q was left over", line)
			}
		}
	})
	fmt.Fprintln(commands, "setoption name Hash value 1")
	return g
}

// await sends commands, and returns the lines up to the one that begins with
// answer. It fails if a move comes before that.
func (g gui) await(commands, answer string) (lines []string) {
	g.t.Helper()
	fmt.Fprintln(g.commands, strings.ReplaceAll(commands, ";", "\n"))
	for line := range g.answers {
		lines = append(lines, line)
		if strings.HasPrefix(line, answer) {
			break
		}
		if strings.HasPrefix(line, "bestmove") {
			g.t.Fatalf("%s: %q came before %q", commands, line, answer)
		}
	}
	return lines
}

func TestAFinishedSearchKeepsItsMoveUntilItIsAskedFor(t *testing.T) {
	for _, c := range []struct{ start, ignored, end string }{
		{"go infinite", "ponderhit", "stop"},
		{"go ponder depth 11", "ucinewgame", "stop"},
		{"go ponder wtime 9000 btime 9000", "position startpos", "ponderhit"},
		{"go ponder time 9000", "banmoves b7b9", "ponderhit draw"},
	} {
		g := newGUI(t)
		g.await(mateInOne+";"+c.start, "info depth 11")
		for range 20 {
			g.await(c.ignored+";isready", "readyok")
		}
		g.await(c.end, "bestmove b7b9")
	}
}

func TestPonderingIgnoresTheClockAndAHitKeepsTheDepth(t *testing.T) {
	for _, limits := range []string{"movetime 1", "wtime 10 btime 10", ""} {
		g := newGUI(t)
		g.await("position startpos moves h2e2;go ponder "+limits, "info depth 9")
		for _, line := range g.await("ponderhit", "bestmove") {
			var depth int
			if _, err := fmt.Sscanf(line, "info depth %d", &depth); err == nil && depth < 9 {
				t.Errorf("%s: after the hit came %q", limits, line)
			}
		}
	}
}

func TestAnEarlyHitSearchesOn(t *testing.T) {
	g := newGUI(t)
	g.await("go ponder wtime 90000000 btime 90000000;ponderhit", "info depth 7")
	g.await("stop", "bestmove")
}

func TestASecondGoBlocksNothing(t *testing.T) {
	g := newGUI(t)
	g.await("go movetime 90000000;"+mateInOne+";go movetime 90000000;go perft 1;isready", "readyok")
	g.await("stop", "bestmove")
	g.await("", "bestmove b7b9")
	g.await("", "Nodes searched")
}
