// Book counts the moves of master games, has the engine check them, and writes the table of package book.
// docs/openings.md says where the games come from.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

	"chuhe/internal/version"
)

func main() {
	log.SetFlags(0)
	out := flag.String("o", "internal/book/book.bin", "the `file` to write")
	nodes := flag.Int64("nodes", 30_000, "the size of the search that checks a position")
	measure := flag.Bool("measure", false, "write nothing, but measure a book of nine games in ten on the others")
	showVersion := flag.Bool("version", false, "print the version")
	flag.Usage = func() {
		fmt.Fprintln(flag.CommandLine.Output(), "usage: book [flags] GAMES.tsv\nThe table has a header line, and the columns result and moves (ICCS).")
		flag.PrintDefaults()
	}
	flag.Parse()
	if *showVersion {
		fmt.Println("book", version.Number)
		return
	}
	if flag.NArg() != 1 {
		flag.Usage()
		os.Exit(2)
	}
	text, err := os.ReadFile(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	games, err := parseGames(string(text))
	if err != nil {
		log.Fatalf("%s: %v", flag.Arg(0), err)
	}
	if *measure {
		fmt.Println(measureDepth(games))
		return
	}
	counted := count(games)
	checked := check(counted, engineJudge(*nodes))
	table := counted.table()
	if err := os.WriteFile(*out, []byte(table), 0o644); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d games, %d positions, %d bytes; %d moves checked, %d of them sound\n", len(games), len(counted), len(table), checked.moves, checked.sound)
}
