// Selfplay prints games of the engine against itself, from which the
// evaluation is trained. Package corpus describes the format.
package main

import (
	"flag"
	"fmt"
	"log"

	"chuhe/internal/version"
)

func main() {
	games := flag.Int("games", 1000, "how many games to play")
	nodes := flag.Int64("nodes", 600, "begin no new depth after this many nodes")
	seed := flag.Uint64("seed", 1, "the same seed gives the same games")
	showVersion := flag.Bool("version", false, "print the version")
	flag.Parse()
	log.SetFlags(0)
	if *showVersion {
		fmt.Println("selfplay", version.Number)
		return
	}
	if *nodes < 1 || flag.NArg() > 0 {
		log.Fatal("selfplay: -nodes must be at least 1, and there are no other arguments; try -h")
	}
	g := newGenerator(*seed, *nodes)
	for range *games {
		if _, err := fmt.Println(g.game()); err != nil {
			log.Fatal(err)
		}
	}
}
