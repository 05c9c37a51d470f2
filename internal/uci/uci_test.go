package uci

import (
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"chuhe/internal/ai"
	"chuhe/internal/testkit"
	"chuhe/rules"
)

const mateInOne = "position fen 4k4/R8/1R7/8p/9/9/9/9/9/3K5 w"

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 0)) }

// talk pipes in commands that are divided by semicolons, and returns the answers.
func talk(t *testing.T, commands string) string {
	t.Helper()
	var out strings.Builder
	script := strings.ReplaceAll("setoption name Hash value 1;"+commands, ";", "\r\n")
	if err := Serve(strings.NewReader(script), &out, seeded()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestConversations(t *testing.T) {
	const (
		stalemated = "position fen 3k5/2R6/9/9/9/9/9/9/9/4K4 b"
		checks     = "position fen 4k4/R8/9/9/9/9/9/9/9/3K5 w moves a8a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8"
		anyMove    = `bestmove [a-i]\d[a-i]\d\n$`
	)
	for commands, want := range map[string]string{
		"uci;isready":  `^id name Chuhe .*option name Level type spin default 0 min 0 max 10\n.*uciok\nreadyok\n$`,
		"ucci;quit;go": `option hashsize type spin min 1 .*ucciok\nbye\n$`,
		"go perft 3":   `h2e2: 1564\n.*\nNodes searched: 79666\n$`,

		mateInOne + ";go depth 3":                      `score mate 1 .* pv b7b9\nbestmove b7b9\n$`,
		mateInOne + ";go mate 1":                       `bestmove b7b9\n$`,
		"ucci;" + mateInOne + ";go depth 3":            `score 30999 `,
		mateInOne + ";banmoves b7b9;go depth 1":        `bestmove (a8|b7[^b]|b7b[^9]|d0)`,
		stalemated + ";go depth 3":                     `^bestmove \(none\)\n$`,
		"ucci;" + stalemated + ";go depth 3":           `\nnobestmove\n$`,
		"go depth 2 searchmoves e0e1":                  `bestmove e0e1\n$`,
		"setoption name MultiPV value 3;go depth 2":    `depth 2 multipv 3 `,
		"setoption threads 2;ucinewgame;go nodes 3000": anyMove,
		"go movetime 0":                                anyMove,
		"go wtime -5 btime 100000":                     anyMove,
		"ucci;go time 30 increment 0 opptime 9":        anyMove,
		"go infinite":                                  anyMove,
		"go depth infinite;stop;stop":                  anyMove,
		"go depth 1;position startpos moves h2e2;go":   `bestmove ..[a-i]\d\n.*bestmove [a-i][5-9]`,
		"book":                                         `^book h2e2 \d{5}\nbook c3c4 \d{4}\n(book \w{4} \d+\n)+bookok\n$`,
		"position startpos moves b2e2;book":            `^book b9c7 \d+\n.*\nbookok\n$`,
		"position startpos moves e0e1;book":            `^bookok\n$`,
		checks + ";judge":                              `^verdict: none\n$`,
		checks + " e8e9;judge":                         `^verdict: red-loses\n$`,
		checks + " e8e9 a8a7;judge;go depth 1":         `^verdict: red-loses\n.*` + anyMove,
		stalemated + ";judge":                          `^verdict: black-loses\n$`,
		"position fen 4k4/9/9/9/9/9/9/9/9/3K5 w;judge": `^verdict: draw\n$`,
		strings.Repeat("x", 200_000) + ";isready":      `^info string error: a command may be at most 65536 bytes long\nreadyok\n$`,

		"fen 4k4/9/9/9/9/9/9/9/8R/3K5 w - - 0 1;go perft 1":             `Nodes searched: 18\n$`,
		"startpos moves h2e2;go depth 1":                                `^info depth 1 .*bestmove [a-i][5-9]`,
		"well position now startpos please moves h2e2;go depth 1":       `^info depth 1 .*bestmove [a-i][5-9]`,
		"joho isready\risready":                                         `^readyok\nreadyok\n$`,
		"go depth 1 foo":                                                `^info string error: go ignores "foo"\n.*` + anyMove,
		"go foo 7 depth 2":                                              `\ninfo depth 2 [^\n]*\n` + anyMove,
		"go movetime depth 2":                                           `\ninfo depth 2 [^\n]*\n` + anyMove,
		"go movetime 1.5":                                               `^(info depth[^\n]*\n)*` + anyMove,
		"go depth 1 searchmoves a0a9 e0e1":                              `illegal move a0a9.*bestmove e0e1\n$`,
		"go perft 2;isready;quit":                                       `searched: 1920\nreadyok\n$`,
		"go depth 3;go perft 2;quit":                                    `bestmove.*searched: 1920\n$`,
		"stop;ponderhit;isready":                                        `^readyok\n$`,
		mateInOne + ";go infinite;stop;isready":                         `bestmove b7b9\nreadyok\n$`,
		"ucci;setoption hashsize 0;setoption threads 0;probe startpos":  `ucciok\npophash\n$`,
		"uci;setoption name UCI_Variant value xiangqi":                  `option name UCI_Variant type combo default xiangqi var xiangqi\nuciok\n$`,
		"setoption name Ponder value true;go depth 4":                   `pv (\w+) (\w+)[^\n]*\nbestmove \w{4} ponder [a-i][5-9]..\n$`,
		"setoption name Ponder value true;" + mateInOne + ";go depth 4": `bestmove b7b9\n$`,
		"setoption name FirstRank value 1;" + mateInOne + " moves d1d2 e10f10 a9a10 f10f9 a10a9 f9f10;go depth 2": `pv b8b10\nbestmove b8b10\n$`,
	} {
		if got := talk(t, commands); !regexp.MustCompile("(?s)" + want).MatchString(got) {
			t.Errorf("%.100s gives\n%s\nwant %s", commands, got, want)
		}
	}
}

func TestBadCommandsAreExplainedAndTheEngineGoesOn(t *testing.T) {
	for command, cause := range map[string]string{
		"fly":                        `unknown command "fly"`,
		"position":                   "write position startpos",
		"position fen":               "ten ranks",
		"position startpos moves z9": `"z9" is not a move`,
		"banmoves h2e2 z9":           `"z9" is not a move`,
		"position startpos h2e2":     "after the word moves",
		"setoption name UCI_Variant value janggi": "the only variant is xiangqi",
		"go perft 50":                   "from 1 to 7",
		"setoption name Level value 11": "Level must be a number from 0 to 10",
		"setoption name Hash value 1e9": "Hash must be a number from 1 to 1024",
		"setoption name Style value 1":  `unknown option "style"`,
	} {
		got := talk(t, command+";isready")
		if !strings.HasPrefix(got, "info string ") || !strings.Contains(got, cause) || !strings.HasSuffix(got, "\nreadyok\n") {
			t.Errorf("%s gives %q", command, got)
		}
	}
}

func TestThereIsNoMoveAfterARefusedPosition(t *testing.T) {
	for position, cause := range map[string]string{
		"position startpos moves h2e2 h9f8": "move 2: illegal move h9f8: the black horse's leg is blocked",
		"fen 4k4/9/9/9/9/9/9/9/9/4K4 w":     "bad FEN: the generals face each other",
		"position":                          "write position startpos",
		"position startpos moves " + strings.Repeat("h2e2 ", 20_000): "at most 65536 bytes",
	} {
		for commands, want := range map[string]string{
			"go depth 1":                   `refused\nbestmove \(none\)\n$`,
			"ucinewgame;go infinite;stop":  `refused\nbestmove \(none\)\n$`,
			"ucci;go time 1000":            `refused\nnobestmove\n$`,
			"go perft 1":                   `refused\n\nNodes searched: 0\n$`,
			"book":                         `refused\nbookok\n$`,
			"judge":                        `refused\nverdict: none\n$`,
			"position startpos;go depth 1": `\nbestmove [a-i][0-3]..\n$`,
		} {
			if got := talk(t, position+";"+commands); !strings.Contains(got, cause) || !regexp.MustCompile(want).MatchString(got) {
				t.Errorf("%.40s and %s give\n%s", position, commands, got)
			}
		}
	}
}

func TestAnUnreadableLimitStillEndsTheSearch(t *testing.T) {
	for _, args := range []string{"depth", "nodes many", "movetime NaN", "perft x"} {
		r := notation{}.parseRequest(strings.Fields(args))
		if got := r.limits(rules.Red, false); got.MoveTime != fallbackTime || !strings.Contains(r.faults[0].Error(), "needs a number") {
			t.Errorf("go %s gives %+v and %v", args, got, r.faults)
		}
	}
}

// Whatever the order of the commands, the engine ends, and has answered each go once.
func TestEveryGoGetsOneMove(t *testing.T) {
	choices := []string{
		"go depth 2", "go infinite", "go", "go ponder", "go ponder wtime 9000000 btime 9000000", "go movetime 9000000 foo",
		"go nodes", "go searchmoves a0a9", "go " + strings.Repeat("x", maxCommandBytes), "stop", "ponderhit", "isready", "ucinewgame",
		"position startpos moves h2e2", "position nowhere", mateInOne, "setoption name Level value 2", "setoption name Level value 0",
	}
	random := seeded()
	for range 25 {
		script, want := "", 0
		for range 8 {
			command := choices[random.IntN(len(choices))]
			script += command + ";"
			if strings.HasPrefix(command, "go") {
				want++
			}
		}
		if got := strings.Count(talk(t, script+"quit"), "bestmove"); got != want {
			t.Errorf("%.300s: %d moves for %d searches", script, got, want)
		}
	}
}

func TestAScriptsSearchesEachReachTheirLimit(t *testing.T) {
	got := talk(t, "go depth 5;"+mateInOne+strings.Repeat(";go depth 1", maxJobs+5))
	if !strings.Contains(got, "info depth 5 ") || strings.Count(got, "bestmove b7b9") != maxJobs+5 {
		t.Errorf("got %.1000s", got)
	}
}

func TestLevelPlaysAsInTheApp(t *testing.T) {
	const fen = "2bakab2/9/2n1c1n2/p3p1p1p/2p6/1r4P2/P1P1P2cP/2NCC1N2/9/2BAKABR1 w"
	position, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	for level := ai.MinLevel; level <= 6; level++ {
		want, err := new(ai.Player).Choose(t.Context(), rules.NewGame(position), level, seeded(), ai.Clock{})
		got := talk(t, fmt.Sprintf("setoption name Level value %d;position fen %s;go", level, fen))
		if err != nil || !strings.HasSuffix(got, fmt.Sprintln("bestmove", want)) {
			t.Errorf("level %d: the app plays %v (%v), and the engine says\n%s", level, want, err, got)
		}
	}
}

func TestJudgeAgreesWithTheReferenceCases(t *testing.T) {
	for _, row := range testkit.SharedRows(t, "xiangqi/repetition.txt", ";") {
		if got := talk(t, fmt.Sprintf("position fen %s moves %s;judge", row[0], row[1])); got != "verdict: "+row[2]+"\n" {
			t.Errorf("%s: %s", row[3], got)
		}
	}
}

func FuzzCommands(f *testing.F) {
	f.Add("position startpos moves h2e2 h9g7\njudge")
	f.Add("go wtime 100 btime 100 winc 5 movestogo 3 searchmoves h2e2")
	f.Add("setoption name Level value 3\nbanmoves a0a1")
	f.Fuzz(func(t *testing.T, script string) {
		s := &server{out: io.Discard, options: defaultOptions(), line: rules.NewLine(rules.Start())}
		for line := range strings.Lines(script) {
			switch command, args := splitCommand(line); {
			case command == "bench":
			case command != "go":
				_ = s.execute(command, args) // most are refused
			default: // only read, as a search may rightly never end
				r := s.notation().parseRequest(args)
				if l := r.limits(rules.Red, true); l.Depth < 0 || l.Nodes < 0 || min(l.MoveTime, l.Clock.Left, l.Clock.Increment) < 0 {
					t.Errorf("%q gives %+v", line, l)
				}
			}
		}
	})
}
