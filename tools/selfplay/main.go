// Selfplay writes games of the engine against itself, from which the
// evaluation is trained. Package corpus describes the format.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"

	"chuhe/internal/version"
	"chuhe/tools/internal/corpus"
)

type settings struct {
	games       int
	nodes       int64
	seed        uint64
	starts, out string
}

func main() {
	var s settings
	flag.IntVar(&s.games, "games", 1000, "how many games to play")
	flag.Int64Var(&s.nodes, "nodes", 600, "begin no new depth after this many nodes")
	flag.Uint64Var(&s.seed, "seed", 1, "the same seed gives the same games")
	flag.StringVar(&s.starts, "starts", "", "start most games within those of this `file`, which has the ICCS moves of one on each line, after any tabs")
	flag.StringVar(&s.out, "o", "", "write to this new `file`, compressed if its name ends in .gz (default: standard output)")
	showVersion := flag.Bool("version", false, "print the version")
	flag.Parse()
	log.SetFlags(0)
	if *showVersion {
		fmt.Println("selfplay", version.Number)
	} else if s.nodes < 1 || flag.NArg() > 0 {
		log.Fatal("selfplay: -nodes must be at least 1, and there are no other arguments; try -h")
	} else if err := run(s); err != nil {
		log.Fatal("selfplay: ", err)
	}
}

func run(s settings) (err error) {
	g := newGenerator(s.seed, s.nodes)
	if s.starts != "" {
		text, err := os.ReadFile(s.starts)
		if err != nil {
			return err
		}
		if g.records, err = parseRecords(string(text)); err != nil {
			return fmt.Errorf("%s: %w", s.starts, err)
		}
	}
	out, err := corpus.Create(s.out)
	if err != nil {
		return err
	}
	for i := 0; i < s.games && err == nil; i++ {
		err = out.Write(g.game())
	}
	return errors.Join(err, out.Close())
}
