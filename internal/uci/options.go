package uci

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chuhe/internal/ai"
	"chuhe/rules"
)

type options struct {
	level, threads, hashMB, multiPV, firstRank int
	// ponder says that the GUI wants a move to ponder on with each best move.
	ponder bool
	// seconds says that UCCI's clock times are not in milliseconds.
	seconds bool
}

func defaultOptions() options { return options{threads: 1, hashMB: ai.DefaultHashMB, multiPV: 1} }

// spin is an option that holds a number.
type spin struct {
	name, ucciName string
	least, most    int
	value          *int
}

func (o *options) spins() []spin {
	return []spin{
		{"Level", "level", 0, int(ai.MaxLevel), &o.level},
		{"Threads", "threads", 1, 64, &o.threads},
		{"Hash", "hashsize", 1, 1024, &o.hashMB},
		{"MultiPV", "multipv", 1, rules.MaxMoves, &o.multiPV},
		{"FirstRank", "firstrank", 0, 1, &o.firstRank},
	}
}

func (s *server) listOptions() {
	defaults := defaultOptions()
	for _, o := range defaults.spins() {
		if s.ucci {
			s.sayf("option %s type spin min %d max %d default %d", o.ucciName, o.least, o.most, *o.value)
		} else {
			s.sayf("option name %s type spin default %d min %d max %d", o.name, *o.value, o.least, o.most)
		}
	}
	if s.ucci {
		s.say("option usemillisec type check default true")
		s.say("option newgame type button")
		s.say("option ponder type check default false")
	} else {
		s.say("option name Ponder type check default false")
		s.say("option name UCI_Variant type combo default xiangqi var xiangqi")
	}
}

// setOption reads UCI's "name X value Y" and UCCI's "X Y" alike.
func (s *server) setOption(args []string) error {
	args = slices.DeleteFunc(args, func(word string) bool { return word == "name" || word == "value" })
	name, value, _ := strings.Cut(strings.ToLower(strings.Join(args, " ")), " ")
	for i, o := range s.options.spins() {
		if name != o.ucciName && !strings.EqualFold(name, o.name) {
			continue
		}
		if s.ucci && value == "0" { // in UCCI this leaves the choice to the engine
			defaults := defaultOptions()
			value = strconv.Itoa(*defaults.spins()[i].value)
		}
		return o.set(value)
	}
	off := value == "false" || value == "off"
	switch name {
	case "newgame":
		s.newGame = true
	case "usemillisec":
		s.options.seconds = off
	case "ponder":
		s.options.ponder = !off
	case "uci_variant":
		if value != "xiangqi" {
			return fmt.Errorf("the only variant is xiangqi, not %.20q", value)
		}
	default:
		return fmt.Errorf("unknown option %.20q", name)
	}
	return nil
}

func (o spin) set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < o.least || n > o.most {
		return fmt.Errorf("%s must be a number from %d to %d, not %.20q", o.name, o.least, o.most, text)
	}
	*o.value = n
	return nil
}
