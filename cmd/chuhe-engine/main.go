// Chuhe-engine is Chuhe's xiangqi engine for GUIs that speak UCI or UCCI.
package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"

	"chuhe/internal/uci"
	"chuhe/internal/version"
)

const usage = `Usage: chuhe-engine [bench]

Reads UCI or UCCI commands from standard input, with ranks 0-9 in both:
  uci | ucci | isready | ucinewgame | stop | ponderhit | quit
  setoption name Level|Threads|Hash|MultiPV value N
  [position] startpos|fen FEN [moves h2e2 ...]
  go movetime MS | nodes N | depth N | infinite | wtime MS btime MS [winc MS binc MS]
  go ponder ...  think on the opponent's time, until ponderhit or stop
  go perft N     count the lines of N plies
  judge          print the referee's verdict
With bench it searches fixed positions and prints a repeatable node count.
`

func main() {
	showVersion := flag.Bool("version", false, "print the version")
	flag.Usage = func() {
		fmt.Fprint(flag.CommandLine.Output(), usage, "\n")
		flag.PrintDefaults()
	}
	flag.Parse()
	switch {
	case *showVersion:
		fmt.Println("chuhe-engine", version.Number)
	case flag.NArg() == 1 && flag.Arg(0) == "bench":
		fmt.Println(uci.Bench())
	case flag.NArg() > 0:
		fmt.Fprintf(os.Stderr, "chuhe-engine: unknown arguments %q; try -h\n", flag.Args())
		os.Exit(2)
	default:
		if err := uci.Serve(os.Stdin, os.Stdout, rand.New(rand.NewPCG(rand.Uint64(), 0))); err != nil {
			fmt.Fprintln(os.Stderr, "chuhe-engine:", err)
			os.Exit(1)
		}
	}
}
