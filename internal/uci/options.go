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
	level, threads, hashMB, multiPV int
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
	}
}

func (s *server) listOptions() {
	defaults := defaultOptions()
	for _, o := range defaults.spins() {
		if s.ucci {
			s.say("option %s type spin min %d max %d default %d", o.ucciName, o.least, o.most, *o.value)
		} else {
			s.say("option name %s type spin default %d min %d max %d", o.name, *o.value, o.least, o.most)
		}
	}
	if s.ucci {
		s.say("option usemillisec type check default true")
		s.say("option newgame type button")
	}
}

// setOption reads UCI's "name X value Y" and UCCI's "X Y" alike.
func (s *server) setOption(args []string) error {
	args = slices.DeleteFunc(args, func(word string) bool { return word == "name" || word == "value" })
	name, value, _ := strings.Cut(strings.ToLower(strings.Join(args, " ")), " ")
	for _, o := range s.options.spins() {
		if name == o.ucciName || strings.EqualFold(name, o.name) {
			return o.set(value)
		}
	}
	switch name {
	case "newgame":
		s.newGame = true
	case "usemillisec":
		s.options.seconds = value == "false" || value == "off"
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
