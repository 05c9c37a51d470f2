// Command pbrain-chuhe is Chuhe's gomoku engine at full strength, for Piskvork
// and other programs that speak the Gomocup protocol.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"time"

	"chuhe/internal/gomocup"
	"chuhe/internal/version"
)

const usage = `usage: pbrain-chuhe

Plays gomoku by the Gomocup protocol on standard input and output. For example:

	START 15
	INFO rule 4
	INFO timeout_turn 1000
	TURN 7,7
	END

`

func main() {
	log.SetFlags(0)
	showVersion := flag.Bool("version", false, "print the version")
	flag.Usage = func() {
		fmt.Fprint(flag.CommandLine.Output(), usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	switch {
	case *showVersion:
		fmt.Println("pbrain-chuhe", version.Number)
	case flag.NArg() > 0:
		flag.Usage()
		os.Exit(2)
	default:
		if err := gomocup.Serve(os.Stdin, os.Stdout, gomocup.Env{Now: time.Now, Seed: rand.Uint64()}); err != nil {
			log.Fatal("pbrain-chuhe: ", err)
		}
	}
}
