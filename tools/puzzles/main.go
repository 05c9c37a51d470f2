// Command puzzles mines puzzles from the engine's self-play games, and writes
// them to standard output in the format of res/puzzles.tsv.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"

	"chuhe/internal/ai"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/version"
	"chuhe/tools/internal/corpus"
)

type settings struct {
	count int
	small bool
	keep  string
}

func main() {
	var s settings
	flag.IntVar(&s.count, "count", 1200, "how many puzzles to have")
	flag.BoolVar(&s.small, "small", false, "look for a beginner's puzzles, and clear the board around each")
	flag.StringVar(&s.keep, "keep", "", "begin with the collection in this `file`, and work out its themes and ratings again")
	showVersion := flag.Bool("version", false, "print the version")
	flag.Usage = func() {
		fmt.Fprintln(flag.CommandLine.Output(), "Usage: puzzles [-count N] [-small] [-keep FILE] GAMES... > puzzles.tsv\nAn interrupt writes the puzzles found so far.")
		flag.PrintDefaults()
	}
	flag.Parse()
	if *showVersion {
		fmt.Println("puzzles", version.Number)
		return
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, flag.Args(), s, os.Stdout, os.Stderr)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "puzzles:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, files []string, s settings, out, log io.Writer) error {
	if len(files) == 0 {
		return errors.New("name at least one file of self-play games")
	}
	m := newMiner(&ai.Engine{}, newQuota(s.count))
	mine, games := m.mine, 0
	if s.small {
		mine, m.wanted = m.mineSmall, newSmallQuota(s.count)
	}
	earlier, err := read(s.keep)
	if err != nil {
		return err
	}
	m.carryOver(earlier)
	for _, file := range files {
		err := corpus.ReadFile(file, func(g corpus.Game) {
			if m.wanted.full() || ctx.Err() != nil {
				return
			}
			kept := len(m.found)
			if mine(ctx, g); ctx.Err() != nil {
				m.found = m.found[:kept] // a search that was cut short proves nothing
			}
			if games++; games%1000 == 0 {
				fmt.Fprintf(log, "%d games, %d puzzles, wanted: %v\n", games, len(m.found), m.wanted)
			}
		})
		if err != nil {
			return err
		}
	}
	fmt.Fprintf(log, "%d puzzles from %d games\n", len(m.found), games)
	slices.SortStableFunc(m.found, func(a, b puzzle.Puzzle) int { return cmp.Compare(a.Rating, b.Rating) })
	_, err = io.WriteString(out, m.found.String())
	return err
}

// read returns the collection in a file, or none if no file is named.
func read(file string) (puzzle.Collection, error) {
	if file == "" {
		return nil, nil
	}
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return puzzle.Parse(string(text))
}
