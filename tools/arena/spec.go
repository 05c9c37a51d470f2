package main

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"chuhe/rules"
)

// player is one side of a match.
type player interface {
	newGame() error
	move(game *rules.Game) (answer, error)
	close()
}

type limit struct {
	moveTime time.Duration
	nodes    int64
}

// spec says how to start a player.
type spec struct {
	limit
	path       string
	ucci, stop bool
	decisive   int64
	even       int64
	options    [][2]string
}

func parseSpec(text string, l limit) (s spec, err error) {
	settings := strings.Split(text, ",")
	s = spec{path: settings[0], limit: l}
	for _, setting := range settings[1:] {
		switch name, value, assigns := strings.Cut(setting, "="); {
		case setting == "ucci":
			s.ucci = true
		case setting == "stop":
			s.stop = true
		case !assigns:
			return s, fmt.Errorf("unknown setting %q", setting)
		case name == "nodes":
			s.nodes, err = strconv.ParseInt(value, 10, 64)
		case name == "decisive":
			s.decisive, err = strconv.ParseInt(value, 10, 64)
		case name == "even":
			s.even, err = strconv.ParseInt(value, 10, 64)
		default:
			s.options = append(s.options, [2]string{name, value})
		}
		if err != nil {
			return s, fmt.Errorf("%q needs a number", setting)
		}
	}
	return s, nil
}

func (s spec) start(seed uint64) (player, error) {
	if plies, ok := map[string]int{"random": 0, "material": 2}[s.path]; ok {
		return &yardstick{plies, rand.New(rand.NewPCG(seed, 0))}, nil
	}
	if s.path == builtInName {
		return newBuiltIn(s)
	}
	return startEngine(s)
}
