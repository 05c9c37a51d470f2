// Chuhe-record converts xiangqi and gomoku records between the formats that Chuhe reads.
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"chuhe/internal/record"
	"chuhe/internal/version"
)

const usage = `Usage: chuhe-record [-to chinese|wxf|iccs|line|moves|psq|grid] FILE...

Converts PGN, XQF, CBL, CBR, CBF, DhtmlXQ, .wxf, move lists, FENs, links and
"position" lines to PGN on standard output. The FILE - is standard input. A game
with a fault is printed up to that fault, which goes to standard error and makes
the exit status 1. Gomoku's SGF, RIF, C5, move lists, .psq files and grids
convert to moves, psq or grid.
A ZIP archive is read file by file.

`

// A writer spells one game.
type writer func(*record.Record) (string, error)

func pgn(notation record.Notation) writer {
	return func(r *record.Record) (string, error) { return r.PGN(notation) }
}

var writers = map[string]writer{
	"chinese": pgn(record.Chinese),
	"wxf":     pgn(record.WXF),
	"iccs":    pgn(record.ICCS),
	"line":    (*record.Record).Line,
	"moves":   (*record.Record).MoveList,
	"psq":     (*record.Record).PSQ,
	"grid":    func(r *record.Record) (string, error) { return r.Grid(r.MainLine()) },
}

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	flags := flag.NewFlagSet("chuhe-record", flag.ContinueOnError)
	flags.SetOutput(stderr)
	to := flags.String("to", "chinese", "the `notation`: chinese, wxf or iccs, or line for a game a line (FEN, moves, result); for gomoku, moves, psq or grid")
	showVersion := flags.Bool("version", false, "print the version")
	flags.Usage = func() {
		fmt.Fprint(stderr, usage)
		flags.PrintDefaults()
	}
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	case *showVersion:
		fmt.Fprintln(stdout, "chuhe-record", version.Number)
		return 0
	case flags.NArg() == 0:
		flags.Usage()
		return 2
	}
	c := converter{write: writers[strings.ToLower(*to)], stdin: stdin, out: bufio.NewWriter(stdout), stderr: stderr}
	if c.write == nil {
		fmt.Fprintf(stderr, "chuhe-record: -to is chinese, wxf, iccs, line, moves, psq or grid, not %q\n", *to)
		return 2
	}
	c.mainLineOnly = strings.EqualFold(*to, "line")
	for _, name := range flags.Args() {
		c.convert(name)
	}
	if err := c.out.Flush(); err != nil {
		c.fail("standard output", err)
	}
	return c.status
}

type converter struct {
	write  writer
	stdin  io.Reader
	out    *bufio.Writer // keeps its first error for Flush
	stderr io.Writer
	status int
	// mainLineOnly is set when an illegal move in a variation cannot change the output.
	mainLineOnly bool
}

func (c *converter) fail(name string, err error) {
	fmt.Fprintf(c.stderr, "chuhe-record: %s: %v\n", name, err)
	c.status = 1
}

func (c *converter) convert(name string) {
	input := c.stdin
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			c.fail(name, errors.Unwrap(err)) // the message names the file already
			return
		}
		defer file.Close()
		input = file
	}
	file, err := record.Open(context.Background(), input)
	if err != nil {
		c.fail(name, err)
		return
	}
	defer file.Close()
	for reading := range file.Games() {
		if reading.File == "" {
			c.print(name, reading)
		} else {
			c.print(fmt.Sprintf("%s: %q", name, reading.File), reading)
		}
	}
}

func (c *converter) print(name string, reading record.Reading) {
	for _, fault := range reading.Faults {
		if c.mainLineOnly && fault.InVariation && fault.Reason == record.IllegalMove {
			fmt.Fprintf(c.stderr, "chuhe-record: %s: warning: %v\n", name, fault)
		} else {
			c.fail(name, fault)
		}
	}
	if reading.Heading {
		fmt.Fprintf(c.stderr, "chuhe-record: %s: note: %s\n", name, record.Explanations[record.HeadingOnly])
	}
	if reading.Record == nil {
		return
	}
	text, err := c.write(reading.Record)
	if fault, ok := errors.AsType[*record.Error](err); ok && remedies[fault.Reason] != "" {
		err = fmt.Errorf("%w; use -to %s", err, remedies[fault.Reason])
	}
	if err != nil {
		c.fail(name, err)
	}
	_, _ = c.out.WriteString(text)
}

// remedies name the values of -to that suit a game which another has refused.
var remedies = map[record.Reason]string{
	record.OtherGame:     "moves, psq or grid",
	record.NotGomoku:     "chinese, wxf, iccs or line",
	record.SetUpPosition: "moves or grid",
}
