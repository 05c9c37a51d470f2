// Command gomoku-train makes the gomoku engine's weights, and tunes its search, from its own games.
//
//	gomoku-train play -time 2m -seed 1 >> games.txt
//	gomoku-train fit games.txt > weights.go
//	gomoku-train network games.txt > gomoku.net
//	gomoku-train tune -nodes 10000 -count 5000
//	gomoku-train openings -nodes 500000 -count 50 > tools/gomoku-match/openings.txt
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"time"

	"chuhe/internal/ai/gomoku/pattern"
	"chuhe/internal/version"
)

func main() {
	log.SetFlags(0)
	showVersion := flag.Bool("version", false, "print the version")
	seed := flag.Uint64("seed", 1, "the seed of the random openings")
	nodes := flag.Int64("nodes", 3000, "nodes a move")
	duration := flag.Duration("time", time.Minute, "play: how long to go on")
	untrained := flag.Bool("untrained", false, "play: use the weights from which training starts")
	epochs := flag.Int("epochs", 12, "fit and network: passes over the games")
	count := flag.Int("count", 50, "openings: how many; tune: how many pairs of games")
	flag.Usage = func() {
		fmt.Fprintln(flag.CommandLine.Output(), "usage: gomoku-train play|tune|openings [flags]\n       gomoku-train fit|network [flags] FILE...")
		flag.PrintDefaults()
	}
	flag.Parse()
	command := flag.Arg(0)
	if command != "" {
		_ = flag.CommandLine.Parse(flag.Args()[1:]) // exits on an error
	}
	model := pattern.Trained
	if *untrained {
		model = pattern.NewModel(pattern.Untrained())
	}

	var err error
	switch {
	case *showVersion:
		fmt.Println("gomoku-train", version.Number)
	case command == "play":
		err = newPlayer(model, *seed, *nodes).writeGames(os.Stdout, *duration)
	case command == "tune":
		err = newPlayer(model, *seed, *nodes).tune(os.Stdout, *count)
	case command == "openings":
		err = newPlayer(model, *seed, *nodes).writeOpenings(os.Stdout, *count)
	case command == "fit" && flag.NArg() > 0:
		err = fit(os.Stdout, flag.Args(), *epochs)
	case command == "network" && flag.NArg() > 0:
		err = fitNetwork(os.Stdout, flag.Args(), *epochs)
	default:
		flag.Usage()
		os.Exit(2)
	}
	if err != nil {
		log.Fatal("gomoku-train: ", err)
	}
}
