// Package uci lets a xiangqi GUI drive the engine in UCI or UCCI.
package uci

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"chuhe/internal/ai"
	"chuhe/internal/version"
	"chuhe/rules"
)

// server belongs to the goroutine that reads the commands, but for out, player
// and random, which the running job uses.
type server struct {
	writing sync.Mutex
	out     io.Writer
	random  *rand.Rand
	player  ai.Player

	ucci    bool
	options options
	line    *rules.Line  // nil after a refused position
	verdict rules.Result // the first that the line reached
	banned  []rules.Move
	newGame bool // the player must forget before it next searches
	jobs    queue
}

// Serve answers commands until quit or the end of the input. A bad command gets
// an info string that names the cause.
func Serve(in io.Reader, out io.Writer, random *rand.Rand) error {
	s := &server{out: out, random: random, options: defaultOptions(), line: rules.NewLine(rules.Start())}
	defer s.jobs.finish()
	reader := bufio.NewReader(in)
	for {
		text, tooLong, err := readLine(reader)
		command, args := splitCommand(text)
		switch {
		case tooLong:
			s.refuseLongLine(command)
		case command == "quit":
			s.quit()
			return nil
		case command != "":
			s.complain(s.execute(command, args))
		}
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
	}
}

var commands = []string{
	"uci", "ucci", "isready", "setoption", "ucinewgame", "position", "fen", "startpos", "banmoves",
	"go", "stop", "ponderhit", "judge", "book", "bench", "probe", "debug", "register", "quit",
}

// splitCommand skips unknown words before a command, as UCI asks. In a line with
// no command at all, it returns the first word.
func splitCommand(text string) (command string, args []string) {
	words := strings.Fields(strings.TrimPrefix(text, "\ufeff"))
	if len(words) == 0 {
		return "", nil
	}
	i := max(slices.IndexFunc(words, func(word string) bool { return slices.Contains(commands, word) }), 0)
	if words[i] == "fen" || words[i] == "startpos" {
		return "position", words[i:] // GUIs that were made for Cyclone leave the word out
	}
	return words[i], words[i+1:]
}

func (s *server) execute(command string, args []string) error {
	switch command {
	case "uci", "ucci":
		s.introduce(command)
	case "isready":
		s.say("readyok")
	case "setoption":
		return s.setOption(args)
	case "ucinewgame":
		s.newGame = true
	case "position":
		return s.setPosition(args)
	case "banmoves":
		return s.ban(args)
	case "go":
		s.start(s.notation().parseRequest(args))
	case "stop":
		s.jobs.stop()
	case "ponderhit":
		s.jobs.ponderHit()
	case "judge":
		s.judge()
	case "book":
		s.listBook()
	case "bench":
		s.jobs.runToEnd(Bench, s.say)
	case "probe":
		s.say("pophash") // UCCI's answer when there is nothing to show
	case "debug", "register": // optional in UCI
	default:
		return fmt.Errorf("unknown command %.20q", command)
	}
	return nil
}

// refuseLongLine keeps the promises that hold even for a command that is not read.
func (s *server) refuseLongLine(command string) {
	s.complain(fmt.Errorf("a command may be at most %d bytes long", maxCommandBytes))
	switch command {
	case "position":
		s.forgetPosition()
	case "go":
		s.start(request{unreadLimit: true})
	}
}

func (s *server) say(text string) {
	s.writing.Lock()
	defer s.writing.Unlock()
	fmt.Fprintln(s.out, text)
}

func (s *server) sayf(format string, args ...any) { s.say(fmt.Sprintf(format, args...)) }

// complain reports an error, if there is one.
func (s *server) complain(err error) {
	if err != nil {
		s.sayf("info string error: %v", err)
	}
}

func (s *server) introduce(protocol string) {
	s.ucci = protocol == "ucci"
	s.say("id name Chuhe " + version.Number)
	s.say("id author the Chuhe project")
	s.listOptions()
	s.say(protocol + "ok")
}

func (s *server) quit() {
	s.jobs.stop()
	if s.ucci {
		s.say("bye")
	}
}

// maxCommandBytes holds a game of more than ten thousand plies.
const maxCommandBytes = 1 << 16

// readLine reads up to a CR or an LF, as UCI allows either. It returns only the
// beginning of a line that is too long.
func readLine(reader *bufio.Reader) (text string, tooLong bool, err error) {
	var line []byte
	for {
		b, err := reader.ReadByte()
		if err != nil || b == '\n' || b == '\r' {
			return string(line), tooLong, err
		}
		tooLong = len(line) == maxCommandBytes
		if !tooLong {
			line = append(line, b)
		}
	}
}
