package gomocup

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"chuhe/internal/version"
	"chuhe/rules/gomoku"
)

// maxLine is far more than any command needs, a folder's path included.
const maxLine = 64 << 10

// Env is what the engine takes from outside.
type Env struct {
	Now  func() time.Time
	Seed uint64
}

// Serve answers a manager's commands until END or the end of the input.
func Serve(in io.Reader, out io.Writer, env Env) error {
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLine)
	s := session{brain: newBrain(env), lines: lines}
	for lines.Scan() {
		fields := strings.Fields(strings.TrimPrefix(lines.Text(), "\ufeff"))
		if len(fields) == 0 {
			continue
		}
		command := strings.ToUpper(fields[0])
		if command == "END" {
			return nil
		}
		answer, err := s.obey(command, strings.Join(fields[1:], " "))
		if err != nil {
			answer = "ERROR " + err.Error()
		}
		if answer == "" {
			continue
		}
		if _, err := fmt.Fprintln(out, answer); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("a line is longer than %d bytes", maxLine)
	}
	return lines.Err()
}

type session struct {
	brain
	lines  *bufio.Scanner
	size   int // 0 before START
	stones []stone
}

func (s *session) obey(command, argument string) (answer string, err error) {
	switch command {
	case "ABOUT":
		return fmt.Sprintf("name=%q, version=%q", "Chuhe", version.Number), nil
	case "INFO":
		return s.inform(argument), nil
	case "START":
		return "OK", s.start(argument + "," + argument)
	case "RECTSTART":
		return "OK", s.start(argument)
	case "RESTART":
		return "OK", s.restart()
	case "BEGIN":
		return s.move(s.stones)
	case "TURN":
		return s.turn(argument)
	case "BOARD":
		return s.board()
	case "TAKEBACK":
		return "OK", s.takeBack(argument)
	case "SWAP2BOARD":
		_, _ = s.readBlock() // its lines are no commands
	}
	return "UNKNOWN " + command + " is not a command of this engine", nil
}

func (s *session) start(dimensions string) error {
	numbers, err := parseNumbers(dimensions, 2)
	if err != nil || numbers[0] != numbers[1] {
		return fmt.Errorf("the board must be a square from %d to %d points wide", gomoku.MinSize, gomoku.MaxSize)
	}
	if err := gomoku.Freestyle.CheckSize(numbers[0]); err != nil {
		return err
	}
	s.size = numbers[0]
	return s.restart()
}

var errNotStarted = errors.New("START must come first")

func (s *session) restart() error {
	if s.size == 0 {
		return errNotStarted
	}
	s.stones = nil
	s.prepare()
	return nil
}

func (s *session) turn(argument string) (string, error) {
	pt, err := parsePoint(argument)
	if err != nil {
		return "", err
	}
	return s.move(append(s.stones, stone{at: pt}))
}

// readBlock returns the lines up to DONE.
func (s *session) readBlock() (block []string, err error) {
	for s.lines.Scan() {
		switch line := strings.TrimSpace(s.lines.Text()); {
		case strings.EqualFold(line, "DONE"):
			return block, err
		case len(block) == gomoku.MaxSize*gomoku.MaxSize:
			err = errors.New("there are more stones than points")
		case line != "":
			block = append(block, line)
		}
	}
	return nil, errors.New("DONE is missing")
}

func (s *session) board() (string, error) {
	block, err := s.readBlock()
	if err != nil {
		return "", err
	}
	var stones []stone
	for _, line := range block {
		numbers, err := parseNumbers(line, 3)
		if err != nil {
			return "", err
		}
		if numbers[2] != ownStone && numbers[2] != foeStone {
			return "", fmt.Errorf("the owner in %q must be 1 or 2", line)
		}
		stones = append(stones, stone{gomoku.Point{Col: numbers[0], Row: numbers[1]}, numbers[2] == ownStone})
	}
	return s.move(stones)
}

func (s *session) takeBack(argument string) error {
	pt, err := parsePoint(argument)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(s.stones, func(st stone) bool { return st.at == pt })
	if i < 0 {
		return fmt.Errorf("no stone stands on %s", formatPoint(pt))
	}
	s.stones = slices.Delete(s.stones, i, i+1)
	return nil
}

// move answers a position, which becomes the session's only if it is sound.
func (s *session) move(stones []stone) (string, error) {
	if s.size == 0 {
		return "", errNotStarted
	}
	rule, err := parseRule(s.rule)
	if err != nil {
		return "", err
	}
	game, err := gameOf(s.size, rule, stones)
	if err != nil {
		return "", err
	}
	result := s.think(game)
	s.stones = append(stones, stone{result.Move, true})
	return fmt.Sprintf("MESSAGE depth %d score %d nodes %d\n%s",
		result.Depth, result.Score, result.Nodes, formatPoint(result.Move)), nil
}
