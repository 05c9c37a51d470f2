// Endgames solves the endings that are built into package endgame, and writes their tables.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"

	"chuhe/internal/endgame"
	"chuhe/internal/store"
	"chuhe/internal/version"
)

func main() {
	out := flag.String("o", "tables", "the `folder` to write to")
	showVersion := flag.Bool("version", false, "print the version")
	flag.Usage = func() {
		fmt.Fprintln(flag.CommandLine.Output(), "Usage: endgames [flags] ENDING...\n\nR-NAA, for example, is a chariot against a horse and two advisors.")
		flag.PrintDefaults()
	}
	flag.Parse()
	log.SetFlags(0)
	if *showVersion {
		fmt.Println("endgames", version.Number)
	} else if flag.NArg() == 0 {
		log.Fatal("endgames: name an ending; try -h")
	} else if err := run(flag.Args(), *out); err != nil {
		log.Fatal("endgames: ", err)
	}
}

func run(names []string, folder string) (err error) {
	endings := make([]endgame.Material, len(names))
	for i, name := range names {
		if endings[i], err = endgame.ParseMaterial(name); err != nil {
			return err
		}
	}
	return endgame.Build(context.Background(), endings, store.Folder(folder))
}
