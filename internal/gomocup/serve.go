package gomocup

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"chuhe/internal/version"
)

// endGrace is how long a command may run once END has been read. A script sends END
// along with its last request, and wants the answer. A manager allows about a second.
const endGrace = 200 * time.Millisecond

// Env is what the engine takes from outside.
type Env struct {
	Now  func() time.Time
	Seed uint64
}

// Serve answers a manager's commands until END or the end of the input.
func Serve(r io.Reader, out io.Writer, env Env) error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	in, s := readInput(ctx, r), session{brain: newBrain(env)}
	for c := range in.commands {
		answer := s.answer(c, in)
		if answer == "" {
			continue
		}
		if _, err := fmt.Fprintln(out, answer); err != nil {
			return err
		}
	}
	return in.err
}

// answer obeys a command until it is done or END stops it.
func (s *session) answer(c command, in *input) string {
	ctx, cancel := context.WithCancel(c.ctx)
	interrupted := make(chan bool, 1)
	go func() {
		defer cancel()
		interrupted <- awaitEnd(ctx, in)
	}()
	answer, err := s.obey(ctx, c)
	cancel()
	switch {
	case <-interrupted && len(in.commands) == 0:
		return "" // the manager has given the game up, and the protocol allows no output after END
	case err != nil:
		return "ERROR " + err.Error()
	}
	return answer
}

// awaitEnd returns when ctx ends, or when END has come and the grace is over. It
// reports whether END came only after the grace.
func awaitEnd(ctx context.Context, in *input) (late bool) {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(endGrace):
	}
	if in.hasEnded() {
		return false
	}
	select {
	case <-ctx.Done():
		return false
	case <-in.ended:
		return true
	}
}

func (s *session) obey(ctx context.Context, c command) (answer string, err error) {
	switch c.name {
	case "ABOUT":
		return fmt.Sprintf("name=%q, version=%q", "Chuhe", version.Number), nil
	case "INFO":
		return s.inform(c.argument), nil
	case "START":
		return "OK", s.startSquare(c.argument)
	case "RECTSTART":
		return "OK", s.start(c.argument)
	case "RESTART":
		return "OK", s.restart()
	case "BEGIN":
		return s.move(ctx, s.stones)
	case "TURN":
		return s.turn(ctx, c.argument)
	case "BOARD":
		return s.board(ctx, c)
	case "TAKEBACK":
		return "OK", s.takeBack(c.argument)
	case "SWAP2BOARD":
		return s.swap2Board(ctx, c)
	}
	if strings.HasPrefix(c.name, "YX") {
		return s.obeyYixin(ctx, c)
	}
	return unknown(c), nil
}

func unknown(c command) string { return "UNKNOWN " + c.name + " is not a command of this engine" }
