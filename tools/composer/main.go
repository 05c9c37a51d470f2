// Command composer makes compositions in the classical manner, and writes them to
// standard output in the format of res/compositions.tsv.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"slices"

	"chuhe/internal/coach/puzzle"
	"chuhe/internal/version"
)

const shortest, longest = 2, 12

type settings struct {
	each     int
	from, to int
	seed     uint64
}

func main() {
	var s settings
	flag.IntVar(&s.each, "each", 30, "how many to make of each length")
	flag.IntVar(&s.from, "from", shortest, "the fewest moves")
	flag.IntVar(&s.to, "to", longest, "the most moves")
	flag.Uint64Var(&s.seed, "seed", 1, "the same seed gives the same compositions")
	showVersion := flag.Bool("version", false, "print the version")
	flag.Usage = func() {
		fmt.Fprintln(flag.CommandLine.Output(), "Usage: composer [flags] > res/compositions.tsv\nAn interrupt writes the compositions made so far.")
		flag.PrintDefaults()
	}
	flag.Parse()
	if *showVersion {
		fmt.Println("composer", version.Number)
		return
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, s, os.Stdout, os.Stderr)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "composer:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, s settings, out, log io.Writer) error {
	if s.each < 1 || s.from < shortest || s.to > longest || s.from > s.to {
		return errors.New("-each must be above 0, and -from and -to must run upwards from 2 to 12")
	}
	c := newComposer(rand.New(rand.NewPCG(s.seed, 0)))
	var made puzzle.Collection
	counts := map[int]int{}
	wanted := func(moves int) bool { return moves >= s.from && counts[moves] < s.each }
	for aim := s.to; aim >= s.from && ctx.Err() == nil; {
		if !wanted(aim) {
			aim--
			continue
		}
		// A work that falls short of the aim may still be of a length that is wanted.
		p, ok := c.compose(ctx, aim, wanted)
		if ok && ctx.Err() == nil {
			made = append(made, p)
			counts[p.MateIn()]++
			fmt.Fprintln(log, len(made), p)
		}
	}
	slices.SortStableFunc(made, func(a, b puzzle.Puzzle) int { return cmp.Or(a.MateIn()-b.MateIn(), a.Rating-b.Rating) })
	_, err := io.WriteString(out, made.String())
	return err
}
