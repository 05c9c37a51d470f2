// Command gomoku-match plays two gomoku players against each other from
// balanced openings, each with both colours, or by Swap2, refereed by the rules.
package main

import (
	_ "embed"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"strings"
	"time"

	"chuhe/internal/gomocup"
	"chuhe/internal/version"
	"chuhe/rules/gomoku"
)

//go:embed openings.txt
var openings string

const usage = `usage: gomoku-match [flags] PLAYER PLAYER

A PLAYER is the path of a Gomocup engine, "greedy" for the best point by pattern
score with no search, or a level by its number, such as "level1". "level5" is the
strongest, and the higher numbers are steps in between. The score is the first player's.

`

func main() {
	log.SetFlags(0)
	showVersion := flag.Bool("version", false, "print the version")
	games := flag.Int("games", 100, "the number of games, which is rounded up to whole pairs")
	rule := flag.String("rule", "freestyle", "freestyle, standard or renju")
	verbose := flag.Bool("v", false, "print every game")
	swap2 := flag.Bool("swap2", false, "let the players open by Swap2, each placing the first stones in turn")
	randomSwap2 := flag.Bool("random-swap2", false, "as -swap2, but the second player places stones and takes a colour at random")
	speed := flag.Int64("speed", 0, "time the levels as if they searched this many nodes a second, so that load changes nothing")
	var limits gomocup.Limits
	flag.DurationVar(&limits.Time, "time", 100*time.Millisecond, "the time for a move")
	flag.Int64Var(&limits.Nodes, "nodes", 0, "the nodes for a move, for engines that know INFO max_node")
	flag.Usage = func() {
		fmt.Fprint(flag.CommandLine.Output(), usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	if *showVersion {
		fmt.Println("gomoku-match", version.Number)
		return
	}
	if flag.NArg() != 2 || *games < 1 || *speed < 0 {
		flag.Usage()
		os.Exit(2)
	}
	m := match{openings: strings.Split(strings.TrimSpace(openings), "\n"), log: io.Discard, useSwap2: *swap2 || *randomSwap2}
	if *verbose {
		m.log = os.Stdout
	}
	if err := run(&m, *rule, *games, limits, *speed, *randomSwap2); err != nil {
		log.Fatal("gomoku-match: ", err)
	}
}

func run(m *match, rule string, games int, limits gomocup.Limits, speed int64, randomSwap2 bool) (err error) {
	if m.rule, err = gomoku.ParseRule(rule); err != nil {
		return err
	}
	for i := range m.seats {
		player, stop, err := openPlayer(flag.Arg(i), i, limits, speed)
		if err != nil {
			return err
		}
		defer stop()
		m.seats[i] = seat{name: flag.Arg(i), player: player}
	}
	if randomSwap2 {
		m.seats[1].player = randomOpener{m.seats[1].player, rand.New(rand.NewPCG(0, 0))}
	}
	tally, err := m.play(games)
	fmt.Println(tally)
	for _, s := range m.seats {
		fmt.Printf("%s: %v a move, %v at most\n", s.name,
			(s.total / time.Duration(max(s.moves, 1))).Round(time.Millisecond), s.longest.Round(time.Millisecond))
	}
	if m.useSwap2 {
		m.reportSwap2()
	}
	return err
}
