// Package uci lets a xiangqi GUI drive the engine in UCI or UCCI, with ranks 0
// to 9 in both.
package uci

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"sync"

	"chuhe/internal/ai"
	"chuhe/internal/version"
	"chuhe/rules"
)

// maxCommandBytes holds a game of more than ten thousand plies.
const maxCommandBytes = 1 << 16

type server struct {
	writing sync.Mutex
	out     io.Writer
	ucci    bool
	options options
	random  *rand.Rand
	player  ai.Player
	line    *rules.Line
	verdict rules.Result // the first that the line reached
	banned  []rules.Move
	newGame bool    // the player must forget before it next searches
	search  *search // the latest, which may have ended
}

// Serve answers commands until quit or the end of the input. A bad command gets
// an info string, and changes nothing.
func Serve(in io.Reader, out io.Writer, random *rand.Rand) error {
	s := &server{out: out, random: random, options: defaultOptions(), line: rules.NewLine(rules.Start())}
	defer s.finishSearch()
	reader := bufio.NewReaderSize(in, maxCommandBytes)
	for {
		words, err := s.read(reader)
		if len(words) > 0 {
			if words[0] == "quit" {
				s.quit()
				return nil
			}
			if err := s.execute(words[0], words[1:]); err != nil {
				s.say("info string error: %v", err)
			}
		}
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func (s *server) read(reader *bufio.Reader) ([]string, error) {
	text, err := reader.ReadSlice('\n')
	if !errors.Is(err, bufio.ErrBufferFull) {
		return strings.Fields(strings.TrimPrefix(string(text), "\ufeff")), err
	}
	for errors.Is(err, bufio.ErrBufferFull) {
		_, err = reader.ReadSlice('\n')
	}
	s.say("info string error: a command may be at most %d bytes long", maxCommandBytes)
	return nil, err
}

func (s *server) say(format string, args ...any) {
	s.writing.Lock()
	defer s.writing.Unlock()
	fmt.Fprintf(s.out, format+"\n", args...)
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
		return s.start(args)
	case "stop", "ponderhit":
		s.stopSearch()
	case "judge":
		s.say("verdict: %s", verdicts[s.verdict])
	case "bench":
		s.finishSearch()
		s.say("%s", Bench())
	case "debug", "register", "probe": // optional in the protocols
	default:
		return fmt.Errorf("unknown command %.20q", command)
	}
	return nil
}

var verdicts = map[rules.Result]string{
	rules.Undecided: "none", rules.RedWins: "black-loses", rules.BlackWins: "red-loses", rules.Draw: "draw",
}

func (s *server) introduce(protocol string) {
	s.ucci = protocol == "ucci"
	s.say("id name Chuhe %s", version.Number)
	s.say("id author the Chuhe project")
	s.listOptions()
	s.say("%sok", protocol)
}

func (s *server) quit() {
	s.stopSearch()
	if s.ucci {
		s.say("bye")
	}
}
