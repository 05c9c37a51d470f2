package main

import (
	"bufio"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"chuhe/rules"
)

// patience is how long an engine may take beyond its limit before it is taken to have hung.
const patience = time.Minute

// engine is a player in another process.
type engine struct {
	spec
	process *exec.Cmd
	in      io.Writer
	lines   chan []string
}

func startEngine(s spec) (player, error) {
	e := &engine{spec: s, process: exec.Command(s.path), lines: make(chan []string, 256)}
	out, err := e.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if e.in, err = e.process.StdinPipe(); err != nil {
		return nil, err
	}
	if err := e.process.Start(); err != nil {
		return nil, err
	}
	go func() {
		defer close(e.lines)
		for scanner := bufio.NewScanner(out); scanner.Scan(); {
			e.lines <- strings.Fields(scanner.Text())
		}
	}()
	if err := e.greet(); err != nil {
		e.close()
		return nil, err
	}
	return e, nil
}

// send ignores a broken pipe, which the next await reports.
func (e *engine) send(format string, args ...any) { fmt.Fprintf(e.in, format+"\n", args...) }

func (e *engine) greet() error {
	protocol, setOption := "uci", "setoption name %s value %s"
	if e.ucci {
		protocol, setOption = "ucci", "setoption %s %s"
	}
	e.send("%s", protocol)
	_, _, err := e.await(nil, protocol+"ok")
	for _, option := range e.options {
		e.send(setOption, option[0], option[1])
	}
	return err
}

// await reads up to a line that begins with one of some words, and returns it
// with what the engine said last. It sends stop if that channel fires first.
func (e *engine) await(stop <-chan time.Time, words ...string) (line []string, said answer, err error) {
	for hung := time.After(e.moveTime + patience); ; {
		select {
		case <-stop:
			e.send("stop")
		case <-hung:
			return nil, said, fmt.Errorf("%s did not answer %s", e.path, words[0])
		case line, open := <-e.lines:
			if !open {
				return nil, said, fmt.Errorf("%s ended before it answered %s", e.path, words[0])
			}
			if len(line) > 0 && slices.Contains(words, line[0]) {
				return line, said, nil
			}
			said.readInfo(line, e.spec)
		}
	}
}

// answerFor tells what a score means by this player's margins.
func (s spec) answerFor(score []string) answer {
	opinion := opinionOf(score, s.decisive)
	return answer{opinion: opinion, uneven: opinion != 0 || opinionOf(score, s.even) != 0}
}

// opinionOf reads "N", "cp N" or "mate N".
func opinionOf(score []string, decisive int64) int {
	if decisive <= 0 || len(score) == 0 {
		return 0
	}
	if len(score) > 1 && (score[0] == "cp" || score[0] == "mate") {
		if score[0] == "mate" {
			decisive = 1
		}
		score = score[1:]
	}
	n, _ := strconv.ParseInt(score[0], 10, 64)
	return int(min(max(n/decisive, -1), 1))
}

func (e *engine) newGame() error {
	if e.ucci {
		e.send("setoption newgame")
	} else {
		e.send("ucinewgame")
	}
	e.send("isready")
	_, _, err := e.await(nil, "readyok")
	return err
}

func (e *engine) move(game *rules.Game) (answer, error) {
	a, err := e.ask(game.Start().FEN() + " moves " + moveList(game.Moves()))
	if err == nil && a.move == rules.NoMove {
		// By its own rules the game is over. Without the history, it plays on.
		fields := strings.Fields(game.Position().FEN())
		return e.ask(fields[0] + " " + fields[1] + " - - 0 1")
	}
	return a, err
}

func (e *engine) ask(position string) (answer, error) {
	e.send("position fen %s", position)
	var stop <-chan time.Time
	if e.nodes > 0 {
		e.send("go nodes %d", e.nodes)
	} else if e.send("go movetime %d", e.moveTime.Milliseconds()); e.stop {
		stop = time.After(e.moveTime)
	}
	line, a, err := e.await(stop, "bestmove", "nobestmove")
	if len(line) > 1 {
		a.move, _ = rules.ParseMove(line[1]) // anything else is NoMove
	}
	return a, err
}

func (e *engine) close() {
	// The match is over either way, so errors no longer matter.
	_ = e.process.Process.Kill()
	_ = e.process.Wait()
	for range e.lines {
	}
}

func moveList(moves []rules.Move) string { return strings.Trim(fmt.Sprint(moves), "[]") }
