package gomocup

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	ai "chuhe/internal/ai/gomoku"
	"chuhe/rules/gomoku"
)

// Limits are what a Client allows an engine for each move. Nodes is an
// extension that not every engine knows.
type Limits struct {
	Time  time.Duration
	Nodes int64
}

// Client drives an engine.
type Client struct {
	commands io.Writer
	answers  *bufio.Scanner
	limits   Limits
	known    int // the moves of this game that the engine has seen
}

// NewClient takes the two ends of an engine.
func NewClient(commands io.Writer, answers io.Reader, limits Limits) *Client {
	return &Client{commands: commands, answers: bufio.NewScanner(answers), limits: limits}
}

// Start begins a game.
func (c *Client) Start(size int, rule gomoku.Rule) error {
	answer, err := c.ask(fmt.Sprintf("START %d", size))
	if err != nil {
		return err
	}
	if answer != "OK" {
		return fmt.Errorf("START was answered with %q", answer)
	}
	c.known = 0
	_, err = fmt.Fprintf(c.commands, "INFO rule %d\nINFO timeout_match 0\nINFO timeout_turn %d\nINFO max_node %d\n",
		ruleNumber(rule), c.limits.Time.Milliseconds(), c.limits.Nodes)
	return err
}

// Move asks for the next move of the game that was started.
func (c *Client) Move(game *gomoku.Game) (gomoku.Point, error) {
	moves := game.Moves()
	command := "BOARD\n"
	for i, pt := range moves {
		command += fmt.Sprintf("%s,%d\n", formatPoint(pt), ownStone+(len(moves)-i)%2)
	}
	command += "DONE"
	if c.known > 0 && c.known == len(moves)-1 {
		command = "TURN " + formatPoint(moves[c.known])
	}
	c.known = len(moves) + 1
	answer, err := c.ask(command)
	if err != nil {
		return gomoku.Point{}, err
	}
	return parsePoint(answer)
}

// Swap2 asks for a turn of the opening, in a game of no, three or five moves.
func (c *Client) Swap2(game *gomoku.Game) (ai.Swap2Turn, error) {
	moves := game.Moves()
	answer, err := c.ask(strings.Join(slices.Concat([]string{"SWAP2BOARD"}, formatPoints(moves), []string{"DONE"}), "\n"))
	if err != nil || answer == swapAnswer {
		return ai.Swap2Turn{Choice: ai.TakeBlack}, err
	}
	stones, err := parsePoints(strings.Fields(answer))
	if err != nil {
		return ai.Swap2Turn{}, fmt.Errorf("SWAP2BOARD was answered with %q", answer)
	}
	if len(stones) == 1 {
		return ai.Swap2Turn{Choice: ai.TakeWhite, Stones: stones}, nil
	}
	return ai.Swap2Turn{Choice: ai.Offer, Stones: stones}, nil
}

func (c *Client) ask(command string) (string, error) {
	if _, err := fmt.Fprintln(c.commands, command); err != nil {
		return "", err
	}
	for c.answers.Scan() {
		line := strings.TrimSpace(c.answers.Text())
		if word, _, _ := strings.Cut(line, " "); word != "" && word != "MESSAGE" && word != "DEBUG" {
			return line, nil
		}
	}
	if err := c.answers.Err(); err != nil {
		return "", err
	}
	return "", io.ErrUnexpectedEOF
}
