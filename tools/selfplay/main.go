// Selfplay prints games of the engine against itself, from which the
// evaluation is trained. Package corpus describes the format.
package main

import (
	"flag"
	"fmt"
	"log"
)

func main() {
	games := flag.Int("games", 1000, "how many games to play")
	nodes := flag.Int64("nodes", 2000, "begin no new depth after this many nodes")
	seed := flag.Uint64("seed", 1, "the same seed gives the same games")
	flag.Parse()
	log.SetFlags(0)
	g := newGenerator(*seed, *nodes)
	for range *games {
		if _, err := fmt.Println(g.game()); err != nil {
			log.Fatal(err)
		}
	}
}
