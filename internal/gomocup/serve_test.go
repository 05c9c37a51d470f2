package gomocup

import (
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"chuhe/rules/gomoku"
)

// testEnv has a clock that moves on with every look at it.
func testEnv(step time.Duration) Env {
	var now time.Time
	return Env{Now: func() time.Time {
		now = now.Add(step)
		return now
	}}
}

// converse sends commands that are separated by semicolons.
func converse(t *testing.T, step time.Duration, commands string) string {
	t.Helper()
	var out strings.Builder
	if err := Serve(strings.NewReader(strings.ReplaceAll(commands, ";", "\r\n")), &out, testEnv(step)); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestConversations(t *testing.T) {
	// The engine's 3,7 4,7 5,7 and 7,7 8,7 make six with 6,7, and the opponent has a four.
	const overline = "BOARD;3,7,1;0,0,2;4,7,1;0,1,2;5,7,1;0,2,2;7,7,1;14,0,2;8,7,1;0,3,2;DONE"
	const move = `\d+,\d+`
	for commands, want := range map[string]string{
		"ABOUT":                                   `name="Chuhe", version="[\d.]+"`,
		"\ufeffstart 15;;  begin ;END;ABOUT":      `OK;[678],[678]`,
		"START 20;TURN 19, 19;TAKEBACK 19,19":     `OK;` + move + `;OK`,
		"START 9;TURN 4,4;RESTART;TURN 4,4":       `OK;` + move + `;OK;` + move,
		"RECTSTART 12,12;RECTSTART 12,13":         `OK;ERROR .*square.*`,
		"START 8;START 21;START x;RESTART":        `ERROR .*8 points.*;ERROR .*21 points.*;ERROR .*square.*;ERROR START must come first`,
		"BEGIN":                                   `ERROR START must come first`,
		"START 15;TURN 15,0;TURN -1,0;TURN 7":     `OK;ERROR 15,0 is not.*;ERROR -1,0 is not.*;ERROR "7" is not of the form x,y`,
		"START 15;TURN 7,7;TURN 7,7;TAKEBACK 0,0": `OK;` + move + `;ERROR 7,7 is not an empty.*;ERROR no stone.*`,
		"START 15;BOARD;1,1,3;2,2,1;DONE;BEGIN":   `OK;ERROR the owner.*;` + move,
		"START 15;BOARD;1,1,1":                    `OK;ERROR DONE is missing`,
		"START 15;SWAP2BOARD;7,7;DONE;PLAY 1,1":   `OK;UNKNOWN SWAP2BOARD.*;UNKNOWN PLAY.*`,
		"INFO folder C:\\a b;INFO rule x;ABOUT":   `name.*`,
		"START 15;INFO rule 8;BEGIN":              `OK;ERROR rule 8 is not supported.*`,
		"START 20;INFO rule 4;BEGIN":              `OK;ERROR .*renju is played on 15 only`,
		"START 15;" + overline + ";TURN 9,9":      `OK;6,7;ERROR the game is over`,
		"START 15;INFO rule 1;" + overline:        `OK;0,4`,
		"INFO rule 4;START 15;" + overline:        `OK;0,4`,
		// With one stone fewer the engine is White, whose overline wins under renju.
		"START 15;INFO rule 4;BOARD;14,14,2" + overline[5:]: `OK;6,7`,
	} {
		got := regexp.MustCompile(`MESSAGE.*\n`).ReplaceAllString(converse(t, time.Second, commands), "")
		if !regexp.MustCompile("^" + strings.ReplaceAll(want, ";", "\n") + "\n$").MatchString(got) {
			t.Errorf("%q was answered with %q, want %q", commands, got, want)
		}
	}
}

func TestTimeLimitsAreHonoured(t *testing.T) {
	// The search looks at the clock every 256 nodes, and each look takes a millisecond.
	for limits, milliseconds := range map[string]int{
		"INFO timeout_turn 0":                           1,
		"INFO timeout_turn 30":                          30,
		"INFO timeout_match 400":                        20,
		"INFO timeout_match 9000000;INFO time_left 200": 10,
	} {
		out := converse(t, time.Millisecond, "START 15;INFO max_memory 1;"+limits+";TURN 7,7")
		nodes, _ := strconv.Atoi(regexp.MustCompile(`nodes (\d+)`).FindStringSubmatch(out)[1])
		if nodes > 256*milliseconds || nodes < 256*(milliseconds/3) {
			t.Errorf("%s: %d nodes", limits, nodes)
		}
	}
}

func TestAMatchTimeHoldsWithoutReminders(t *testing.T) {
	env := testEnv(time.Millisecond)
	commands := "START 15\nINFO max_memory 1\nINFO timeout_match 400\n" + strings.Repeat("BOARD\n7,7,2\nDONE\n", 40)
	started := env.Now()
	if err := Serve(strings.NewReader(commands), io.Discard, env); err != nil {
		t.Fatal(err)
	}
	if used := env.Now().Sub(started); used > 400*time.Millisecond || used < 200*time.Millisecond {
		t.Errorf("40 moves took %v of 400ms", used)
	}
}

func TestRefusesAnEndlessLine(t *testing.T) {
	err := Serve(strings.NewReader(strings.Repeat("x", 2*maxLine)), io.Discard, testEnv(time.Second))
	if err == nil || !strings.Contains(err.Error(), "longer than") {
		t.Errorf("got %v", err)
	}
}

func TestClientPlaysAWholeGame(t *testing.T) {
	var clients [2]*Client
	for i := range clients {
		commands, toEngine := io.Pipe()
		fromEngine, answers := io.Pipe()
		go func() { answers.CloseWithError(Serve(commands, answers, testEnv(time.Millisecond))) }()
		defer toEngine.Close()
		clients[i] = NewClient(toEngine, fromEngine, Limits{Time: time.Second, Nodes: 300})
		if err := clients[i].Start(15, gomoku.Renju); err != nil {
			t.Fatal(err)
		}
	}
	start, _ := gomoku.NewPosition(15, gomoku.Renju)
	game := gomoku.NewGame(start)
	for ply := 0; !game.Outcome().Over(); ply++ {
		pt, err := clients[ply%2].Move(game)
		if err == nil {
			err = game.Play(pt)
		}
		if err != nil || game.Outcome().Reason >= gomoku.Overline {
			t.Fatalf("after %v: %v, %v", game.Moves(), err, game.Outcome())
		}
	}
}

func FuzzServe(f *testing.F) {
	f.Add("START 15\nINFO rule 4\nTURN 7,7\nTAKEBACK 7,7\nBOARD\n1,1,1\n2,2,2\nDONE\nRESTART\nBEGIN\n")
	f.Fuzz(func(t *testing.T, commands string) {
		var out strings.Builder
		in := strings.NewReader("INFO max_memory 1\n" + commands)
		if err := Serve(in, &out, testEnv(100*365*24*time.Hour)); err != nil && len(commands) < maxLine {
			t.Fatal(err)
		}
		for line := range strings.Lines(out.String()) {
			if !answerForm.MatchString(line) {
				t.Errorf("answered %q", line)
			}
		}
	})
}

var answerForm = regexp.MustCompile(`^(OK|\d+,\d+|(ERROR|UNKNOWN|MESSAGE) .*|name=.*)\n$`)
