package uci

import (
	"bufio"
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
		mateInOne  = "position fen 4k4/R8/1R7/8p/9/9/9/9/9/3K5 w"
		stalemated = "position fen 3k5/2R6/9/9/9/9/9/9/9/4K4 b"
		checks     = "position fen 4k4/R8/9/9/9/9/9/9/9/3K5 w moves a8a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8"
		anyMove    = `bestmove [a-i]\d[a-i]\d\n$`
	)
	for commands, want := range map[string]string{
		"uci;isready":  `^id name Chuhe .*option name Level type spin default 0 min 0 max 10\n.*uciok\nreadyok\n$`,
		"ucci;quit;go": `option hashsize type spin min 1 .*ucciok\nbye\n$`,
		"go perft 3":   `h2e2: 1564\n.*\nNodes searched: 79666\n$`,

		mateInOne + ";go depth 3":                       `score mate 1 .* pv b7b9\nbestmove b7b9\n$`,
		mateInOne + ";go mate 1":                        `bestmove b7b9\n$`,
		"ucci;" + mateInOne + ";go depth 3":             `score 30999 `,
		mateInOne + ";banmoves b7b9;go depth 1":         `bestmove (a8|b7[^b]|b7b[^9]|d0)`,
		stalemated + ";go depth 3":                      `^bestmove \(none\)\n$`,
		"ucci;" + stalemated + ";go depth 3":            `\nnobestmove\n$`,
		"go depth 2 searchmoves e0e1":                   `bestmove e0e1\n$`,
		"setoption name MultiPV value 3;go depth 2":     `depth 2 multipv 3 `,
		"setoption threads 2;ucinewgame;go nodes 3000":  anyMove,
		"go movetime 0":                                 anyMove,
		"go wtime -5 btime 100000":                      anyMove,
		"ucci;go time 30 increment 0 opptime 9":         anyMove,
		"go infinite":                                   anyMove,
		"go depth infinite;stop;stop":                   anyMove,
		"go depth 1;position startpos moves h2e2;go":    `bestmove ..[a-i]\d\n.*bestmove [a-i][5-9]`,
		checks + ";judge":                               `^verdict: none\n$`,
		checks + " e8e9;judge":                          `^verdict: red-loses\n$`,
		checks + " e8e9 a8a7;judge;go depth 1":          `^verdict: red-loses\n.*` + anyMove,
		stalemated + ";judge":                           `^verdict: black-loses\n$`,
		"position fen 4k4/9/9/9/9/9/9/9/9/3K5 w;judge":  `^verdict: draw\n$`,
		strings.Repeat("x", 200_000) + ";isready":       `^info string error: a command may be at most 65536 bytes long\nreadyok\n$`,
		"position startpos moves h2e2 h9f8;go perft 1":  `^info string error: move 2: illegal move h9f8: the black horse's leg is blocked\n.*searched: 44\n$`,
		"position fen 4k4/9/9/9/9/9/9/9/9/4K4 w;go ply": `bad FEN: the generals face each other\n.*go does not know "ply"`,
	} {
		if got := talk(t, commands); !regexp.MustCompile("(?s)" + want).MatchString(got) {
			t.Errorf("%.100s gives\n%s\nwant %s", commands, got, want)
		}
	}
}

func TestBadCommandsAreExplainedAndTheEngineGoesOn(t *testing.T) {
	for command, cause := range map[string]string{
		"fly":                           `unknown command "fly"`,
		"position":                      "write position startpos",
		"position fen":                  "ten ranks",
		"position startpos moves z9":    `"z9" is not a move`,
		"banmoves h2e2 z9":              `"z9" is not a move`,
		"go depth":                      "needs a number",
		"go nodes many":                 `not "many"`,
		"go perft 50":                   "from 1 to 7",
		"go searchmoves a0a9":           "illegal move a0a9",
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

func TestInfiniteSearchWaitsForStop(t *testing.T) {
	in, commands := io.Pipe()
	answers, out := io.Pipe()
	go func() { out.CloseWithError(Serve(in, out, seeded())) }()
	lines := bufio.NewScanner(answers)
	// await sends a command, and fails if a move comes before the answer.
	await := func(command, answer string) {
		go fmt.Fprintln(commands, command)
		for lines.Scan() && !strings.HasPrefix(lines.Text(), answer) {
			if strings.HasPrefix(lines.Text(), "bestmove") {
				t.Errorf("a move came before %q", answer)
			}
		}
	}
	await("position fen 4k4/R8/1R7/8p/9/9/9/9/9/3K5 w\ngo infinite", "info depth 11")
	await("isready", "readyok")
	if await("stop", "bestmove"); lines.Text() != "bestmove b7b9" {
		t.Errorf("got %q", lines.Text())
	}
	commands.Close()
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
			switch words := strings.Fields(line); {
			case len(words) == 0 || words[0] == "bench":
			case words[0] != "go":
				_ = s.execute(words[0], words[1:]) // most are refused
			default: // only read, as a search may rightly never end
				r, _ := parseRequest(words[1:])
				if l := r.limits(rules.Red, true); l.Depth < 0 || l.Nodes < 0 || min(l.MoveTime, l.Clock.Left, l.Clock.Increment) < 0 {
					t.Errorf("%q gives %+v", line, l)
				}
			}
		}
	})
}
