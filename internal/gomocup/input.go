package gomocup

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"chuhe/rules/gomoku"
)

const (
	// maxLine is far more than any command needs, a folder's path included.
	maxLine = 64 << 10
	// maxStoneLine keeps small the blocks that wait for their turn.
	maxStoneLine = 40
	// maxWaiting is how many commands are read ahead of the one being answered.
	maxWaiting = 1000
)

// command is one line from the manager, with the lines up to DONE if it has them.
type command struct {
	name, argument string
	block          []string
	blockErr       error
	// ctx ends when the manager sends YXSTOP after this command.
	ctx context.Context
}

// blockCommands are followed by lines of points. So are the commands of Yixin-Board
// that this engine does not know, whose lines must not be taken for commands.
var blockCommands = []string{
	"BOARD", "SWAP2BOARD", "YXBOARD", "YXQUERYDATABASEALL", "YXQUERYDATABASEONE",
	"YXBLOCK", "YXBLOCKUNDO", "YXBLOCKPATH", "YXBLOCKPATHUNDO",
	"YXSOOSORVSTEP2", "YXSOOSORVSTEP3", "YXSOOSORVSTEP4", "YXSOOSORVSTEP5", "YXSOOSORVSTEP6",
}

// input reads on a goroutine of its own, so that END and YXSTOP are heard during a search.
type input struct {
	commands chan command  // closed at END, and at the end of the input
	ended    chan struct{} // closed at END
	err      error         // why the input ended; read it after commands is closed

	lines *bufio.Scanner
	ctx   context.Context
	stop  context.CancelFunc
}

// readInput reads until END, the end of the input or the end of ctx.
func readInput(ctx context.Context, r io.Reader) *input {
	in := &input{commands: make(chan command, maxWaiting), ended: make(chan struct{}), lines: bufio.NewScanner(r)}
	in.lines.Buffer(nil, maxLine)
	in.ctx, in.stop = context.WithCancel(context.Background())
	go func() {
		defer close(in.commands)
		for line, ok := in.nextLine(); ok; line, ok = in.nextLine() {
			name, argument, _ := strings.Cut(line, " ")
			c := command{name: strings.ToUpper(name), argument: argument, ctx: in.ctx}
			if slices.Contains(blockCommands, c.name) {
				c.block, c.blockErr = in.readBlock()
			}
			select {
			case in.commands <- c:
			case <-ctx.Done():
				return
			}
		}
		in.err = in.lines.Err()
		if errors.Is(in.err, bufio.ErrTooLong) {
			in.err = fmt.Errorf("a line is longer than %d bytes", maxLine)
		}
	}()
	return in
}

// nextLine returns a line that is not empty, with single spaces. It obeys END and YXSTOP itself.
func (in *input) nextLine() (line string, ok bool) {
	for !in.hasEnded() && in.lines.Scan() {
		words := strings.Fields(strings.TrimPrefix(in.lines.Text(), "\ufeff"))
		switch {
		case len(words) == 0:
		case strings.EqualFold(words[0], "END"):
			close(in.ended)
		case strings.EqualFold(words[0], "YXSTOP"):
			in.stop()
			in.ctx, in.stop = context.WithCancel(context.Background())
		default:
			return strings.Join(words, " "), true
		}
	}
	return "", false
}

func (in *input) hasEnded() bool {
	select {
	case <-in.ended:
		return true
	default:
		return false
	}
}

// readBlock returns the lines up to DONE.
func (in *input) readBlock() (block []string, err error) {
	for line, ok := in.nextLine(); ok; line, ok = in.nextLine() {
		switch {
		case strings.EqualFold(line, "DONE"):
			return block, err
		case len(block) == gomoku.MaxSize*gomoku.MaxSize:
			err = errors.New("there are more stones than points")
		case len(line) > maxStoneLine:
			err = fmt.Errorf("%.20q is too long to be a stone", line)
		default:
			block = append(block, line)
		}
	}
	return nil, errors.New("DONE is missing")
}
