// Ladder plays the app's xiangqi opponents, from the first move to the referee's
// verdict, and reports their scores and their habits.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"strconv"

	"chuhe/internal/ai"
	"chuhe/internal/version"
)

const usage = `Usage: ladder [flags] LEVEL...

Each level plays as in the app, with its own openings and its leaning, against
the level below it. Under its score are each side's habits, and the openings.

`

type settings struct {
	games int
	nodes int64
	plain bool
	seed  uint64
}

func main() {
	var s settings
	flag.IntVar(&s.games, "games", 100, "how many games each level plays, in pairs with the colours swapped")
	flag.Int64Var(&s.nodes, "nodes", 0, "search at most this many nodes a move, whatever the level")
	flag.BoolVar(&s.plain, "plain", false, "play against the same level without its character, to show what that changes and costs")
	flag.Uint64Var(&s.seed, "seed", 1, "the same seed gives the same games, unless level 10 plays without -nodes")
	showVersion := flag.Bool("version", false, "print the version")
	flag.Usage = func() {
		fmt.Fprint(flag.CommandLine.Output(), usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	log.SetFlags(0)
	if *showVersion {
		fmt.Println("ladder", version.Number)
	} else if err := run(s, flag.Args(), os.Stdout); err != nil {
		log.Fatal("ladder: ", err)
	}
}

func run(s settings, words []string, report io.Writer) error {
	if len(words) == 0 || s.games < 1 || s.nodes < 0 {
		return errors.New("name at least one level, with -games above 0 and -nodes not below it; try -h")
	}
	var matches []*match
	for _, word := range words {
		m, err := newMatch(s, word)
		if err != nil {
			return err
		}
		matches = append(matches, m)
	}
	for _, m := range matches {
		if err := m.play(); err != nil {
			return err
		}
		m.write(report)
	}
	return nil
}

func newMatch(s settings, word string) (*match, error) {
	number, err := strconv.Atoi(word)
	level, rival := ai.Level(number), ai.Level(number-1)
	if s.plain {
		rival = level
	}
	if err != nil || rival < ai.MinLevel || level > ai.MaxLevel {
		return nil, fmt.Errorf("%.20q is not a level from 2 to %d, or from 1 with -plain", word, ai.MaxLevel)
	}
	return &match{settings: s, seats: [2]*seat{{level: level}, {level: rival, plain: s.plain}}}, nil
}
