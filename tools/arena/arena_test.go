package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chuhe/internal/uci"
	"chuhe/rules"
)

// TestMain lets the test program stand in for an engine.
func TestMain(m *testing.M) {
	switch os.Getenv("ARENA_TEST_ENGINE") {
	case "":
		m.Run()
	case "crash":
	default:
		if err := uci.Serve(os.Stdin, os.Stdout, rand.New(rand.NewPCG(1, 0))); err != nil {
			os.Exit(1)
		}
	}
}

func play(t *testing.T, games int, players ...string) (report, records string, err error) {
	var out strings.Builder
	path := filepath.Join(t.TempDir(), "games.txt")
	err = run(&match{games: games, parallel: 2, limit: limit{nodes: 300}, report: &out}, players, "", path)
	file, _ := os.ReadFile(path) // absent if the match never began
	return out.String(), string(file), err
}

func TestEngineBeatsRandomMovesInBothProtocols(t *testing.T) {
	t.Setenv("ARENA_TEST_ENGINE", "chuhe")
	for _, settings := range []string{",Hash=1", ",ucci,hashsize=1"} {
		report, records, err := play(t, 2, os.Args[0]+settings, "random")
		if err != nil || !strings.HasPrefix(report, "2 games: +2 =0 -0, 100.0%") || !strings.Contains(records, "\nblack;won: ") {
			t.Errorf("%s: %v\n%s%s", settings, err, report, records)
		}
		const kept = "The first player announced a mate in 2 games: in 0 a line did not show it"
		if !strings.Contains(settings, "ucci") && !strings.Contains(report, kept) {
			t.Errorf("its mates were not followed:\n%s", report)
		}
	}
}

func TestFailuresAreNamed(t *testing.T) {
	t.Setenv("ARENA_TEST_ENGINE", "crash")
	for first, cause := range map[string]string{
		os.Args[0]:         "ended before it answered uciok",
		"./no-such-engine": "no such file",
		"random,fast":      `unknown setting "fast"`,
		"builtin,Speed=1":  `no margin "Speed"`,
		"builtin,Razor=0":  "from 1 to",
		"random,nodes=x":   "needs a number",
	} {
		if _, _, err := play(t, 2, first, "material"); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", first, err)
		}
	}
	if _, _, err := play(t, 402, "random", "material"); err == nil || !strings.Contains(err.Error(), "at most 400 games") {
		t.Errorf("more games than openings: %v", err)
	}
	if _, err := parseOpenings("h2e2\nh2e2 h2e2"); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("a bad opening gives %v", err)
	}
}

// opinionated plays at random, whatever it thinks. If it cheats it plays no move.
type opinionated struct {
	yardstick
	opinion int
	cheats  bool
}

func (o *opinionated) move(game *rules.Game) (answer, error) {
	a, err := o.yardstick.move(game)
	if o.cheats {
		a.move = rules.NoMove
	}
	return answer{move: a.move, opinion: o.opinion, uneven: o.opinion != 0}, err
}

func TestAGameEndsEarlyOnlyByAgreementOrAnIllegalMove(t *testing.T) {
	y := yardstick{random: rand.New(rand.NewPCG(1, 0))}
	for _, c := range []struct {
		red, black opinionated
		want       string
	}{
		{opinionated{y, -1, false}, opinionated{y, 1, false}, "black_wins agreed"},
		{opinionated{y, 0, false}, opinionated{y, 1, true}, "red_wins illegal_move"},
		{opinionated{y, 1, false}, opinionated{y, 1, false}, ""},
		{opinionated{y, 1, false}, opinionated{y, 0, false}, ""},
	} {
		game, err := playGame(rules.NewGame(rules.Start()), [2]player{&c.red, &c.black}, 0)
		got := fmt.Sprint(game.result, " ", game.reason)
		if early := len(game.moves) <= agreedPlies; err != nil || early != (c.want != "") || early && got != c.want {
			t.Errorf("got %s after %d plies (%v), want %q", got, len(game.moves), err, c.want)
		}
	}
}

func TestAStaleGameIsDrawnUnlessAPlayerNamesAWinner(t *testing.T) {
	for opinion, stale := range map[int]bool{0: true, 1: false} {
		y := yardstick{random: rand.New(rand.NewPCG(1, 0))}
		game, err := playGame(rules.NewGame(rules.Start()), [2]player{&opinionated{y, opinion, false}, &opinionated{y, 0, false}}, 4)
		if err != nil || stale != (game.reason == "stale" && game.result == rules.Draw) {
			t.Errorf("with an opinion of %d: %v by %s (%v)", opinion, game.result, game.reason, err)
		}
	}
}

func TestALeadThatIsNotDecisiveMayStillBeUneven(t *testing.T) {
	for settings, want := range map[string][3]bool{"x,decisive=500": {false, false, true}, "x,decisive=500,even=40": {false, true, true}} {
		s, err := parseSpec(settings, limit{})
		for i, score := range []string{"39", "-40", "500"} {
			if got := s.answerFor([]string{score}).uneven; err != nil || got != want[i] {
				t.Errorf("%s takes %s to be uneven: %v (%v)", settings, score, got, err)
			}
		}
	}
}

func TestOpinions(t *testing.T) {
	for score, want := range map[string]int{"cp 699": 0, "cp -700 nodes 5": -1, "mate 9": 1, "mate -1": -1, "9990 pv": 1, "cp": 0, "": 0} {
		if got := opinionOf(strings.Fields(score), 700); got != want {
			t.Errorf("%q gives %d", score, got)
		}
	}
}

func TestMaterialYardstickSeesTheReplyAndMate(t *testing.T) {
	for fen, want := range map[string]string{
		"4k4/R8/1R7/8p/9/9/9/9/9/3K5 w": "b7b9",
		"r3k4/9/9/c8/9/9/9/9/9/R2K5 w":  "a0a6 is not among them",
		"4k4/9/9/c8/9/9/9/9/9/R2K5 w":   "a0a6",
	} {
		position, err := rules.ParseFEN(fen)
		if err != nil {
			t.Fatal(err)
		}
		_, moves := bestByMaterial(rules.NewLine(position), 2)
		move, avoided := strings.CutSuffix(want, " is not among them")
		if got := moveList(moves); avoided && strings.Contains(got, move) || !avoided && got != move {
			t.Errorf("%s: %s", fen, got)
		}
	}
}
