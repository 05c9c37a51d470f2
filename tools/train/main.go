// Train fits the evaluation network to games from tools/selfplay.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"slices"

	"chuhe/internal/version"
)

type settings struct {
	from, out           string
	epochs, batch       int
	rate, decay, lambda float64
	seed                uint64
}

func main() {
	var s settings
	flag.StringVar(&s.from, "from", "", "the network `file` to go on from, if any")
	flag.StringVar(&s.out, "o", "chuhe.net", "the network `file` to write")
	flag.IntVar(&s.epochs, "epochs", 4, "passes over the games")
	flag.IntVar(&s.batch, "batch", 8192, "positions in each step")
	flag.Float64Var(&s.rate, "rate", 0.002, "the first learning rate, which falls to 0")
	flag.Float64Var(&s.decay, "decay", 0.1, "the weight decay")
	flag.Float64Var(&s.lambda, "lambda", 0.7, "0 learns from scores alone, and 1 from results alone")
	flag.Uint64Var(&s.seed, "seed", 1, "the same seed gives the same network")
	showVersion := flag.Bool("version", false, "print the version")
	flag.Usage = func() {
		fmt.Fprintln(flag.CommandLine.Output(), "Usage: train [flags] GAMES...")
		flag.PrintDefaults()
	}
	flag.Parse()
	log.SetFlags(0)
	if *showVersion {
		fmt.Println("train", version.Number)
	} else if err := run(s, flag.Args(), os.Stdout); err != nil {
		log.Fatal("train: ", err)
	}
}

func run(s settings, paths []string, report io.Writer) error {
	if s.batch < 1 {
		return errors.New("-batch must be at least 1")
	}
	random := rand.New(rand.NewPCG(s.seed, 0))
	start, err := startingModel(s.from, random)
	if err != nil {
		return err
	}
	data, err := load(paths, s.lambda)
	if err != nil {
		return err
	}
	if len(data.heldOut) == 0 {
		return fmt.Errorf("give files of at least %d games", heldOutEvery)
	}
	fmt.Fprintf(report, "%d positions, and %d held out with loss %.6f\n", len(data.training), len(data.heldOut), start.loss(data.heldOut, nil))
	file, err := fit(start, data, s, random, report).quantize().MarshalBinary()
	if err != nil {
		return err
	}
	return os.WriteFile(s.out, file, 0o644)
}

func fit(start *model, data dataset, s settings, random *rand.Rand, report io.Writer) *model {
	o, samples := newOptimizer(start, float32(s.decay)), data.training
	done, all := 0.0, float64(s.epochs)*float64(len(samples))
	for epoch := range s.epochs {
		random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		loss := 0.0
		for batch := range slices.Chunk(samples, s.batch) {
			rate := s.rate * (1 - done/all)
			loss += o.step(batch, float32(rate)) * float64(len(batch))
			done += float64(len(batch))
		}
		fmt.Fprintf(report, "epoch %d: loss %.6f, held out %.6f\n", epoch+1, loss/float64(len(samples)), o.model.loss(data.heldOut, nil))
	}
	return o.model
}
