// Arena plays a match between two UCI or UCCI xiangqi engines, from paired
// openings and refereed by package rules.
package main

import (
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"time"

	"chuhe/internal/version"
)

//go:embed openings.txt
var builtInOpenings string

const usage = `Usage: arena [flags] PLAYER PLAYER
       arena -spsa -nodes N [flags] builtin[,SETTINGS]

Reports the first player's score. A player is a program's path, "builtin" (the
engine of this source tree), or one of the yardsticks "random" and "material" (two
plies, material and mate only). Settings follow it, divided by commas:
  ucci         speak UCCI, not UCI
  stop         send stop when the time is up, for an engine that ignores movetime
  nodes=N      search N nodes a move, whatever the flags say
  decisive=N   the score, in the engine's units, at which it takes a game to be decided;
               a game ends once both engines have agreed on the winner for 6 plies
  even=N       the score from which -stale lets a game go on (default: the decisive one)
  NAME=VALUE   set any other option of the engine, or one of builtin's margins

Example: arena -games 100 ./new,decisive=900 ./old,decisive=900,Hash=32
`

func main() {
	m := match{report: os.Stdout}
	flag.IntVar(&m.games, "games", 200, "how many games to play, in pairs with the colours swapped")
	flag.IntVar(&m.parallel, "parallel", 1, "how many games to play at once")
	flag.DurationVar(&m.limit.moveTime, "movetime", 100*time.Millisecond, "the time for each move")
	flag.Int64Var(&m.limit.nodes, "nodes", 0, "search this many nodes a move, with no time limit")
	flag.IntVar(&m.stalePlies, "stale", 0, "draw a game after this many plies without a capture, if both players take it to be even")
	flag.Float64Var(&m.test.Elo0, "elo0", 0, "the SPRT's null hypothesis")
	flag.Float64Var(&m.test.Elo1, "elo1", 10, "the SPRT's alternative")
	flag.BoolVar(&m.stopEarly, "sprt", false, "stop once the SPRT has decided")
	flag.BoolVar(&m.spsa, "spsa", false, "tune the margins of builtin in games against itself")
	openings := flag.String("openings", "", "a `file` with the moves of one opening on each line (default: 200 built in)")
	records := flag.String("record", "", "write each game to this `file`")
	showVersion := flag.Bool("version", false, "print the version")
	flag.Usage = func() {
		fmt.Fprint(flag.CommandLine.Output(), usage, "\n")
		flag.PrintDefaults()
	}
	flag.Parse()
	log.SetFlags(0)
	if *showVersion {
		fmt.Println("arena", version.Number)
	} else if err := run(&m, flag.Args(), *openings, *records); err != nil {
		log.Fatal("arena: ", err)
	}
}

func run(m *match, players []string, openingsPath, recordsPath string) (err error) {
	if err := m.prepare(players, openingsPath); err != nil {
		return err
	}
	if m.spsa {
		return m.tune()
	}
	if most := 2 * len(m.openings); m.limit.nodes > 0 && m.games > most {
		return fmt.Errorf("with -nodes, these openings give at most %d games: more may only repeat them, and pass for evidence", most)
	}
	if recordsPath != "" {
		file, err := os.Create(recordsPath)
		if err != nil {
			return err
		}
		defer file.Close()
		m.records = file
	}
	return m.play()
}

func (m *match) prepare(players []string, openingsPath string) (err error) {
	if m.spsa && len(players) != 1 || !m.spsa && len(players) != 2 {
		return errors.New("name two players, or one with -spsa; try -h")
	}
	for i, text := range players {
		if m.specs[i], err = parseSpec(text, m.limit); err != nil {
			return err
		}
	}
	text := []byte(builtInOpenings)
	if openingsPath != "" {
		if text, err = os.ReadFile(openingsPath); err != nil {
			return err
		}
	}
	m.openings, err = parseOpenings(string(text))
	return err
}
