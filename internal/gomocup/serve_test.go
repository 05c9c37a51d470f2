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

const move = `\d+,\d+`

func TestConversations(t *testing.T) {
	// The engine's 3,7 4,7 5,7 and 7,7 8,7 make six with 6,7, and the opponent has a four.
	const overline = "BOARD;3,7,1;0,0,2;4,7,1;0,1,2;5,7,1;0,2,2;7,7,1;14,0,2;8,7,1;0,3,2;DONE"
	checkConversations(t, map[string]string{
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
		"START 15;PLAY 1,1":                       `OK;UNKNOWN PLAY.*`,
		"START 15;BOARD;1,1,1;END;DONE;ABOUT":     `OK;ERROR DONE is missing`,
		"INFO folder C:\\a b;INFO rule x;ABOUT":   `MESSAGE rule is ignored.*;name.*`,
		"START 15;INFO rule 8;BEGIN":              `OK;ERROR rule 8 is not supported.*`,
		"START 20;INFO rule 4;BEGIN":              `OK;ERROR .*renju is played on 15 only`,
		"START 15;" + overline + ";TURN 9,9":      `OK;6,7;ERROR the game is over`,
		"START 15;INFO rule 1;" + overline:        `OK;0,4`,
		"INFO rule 4;START 15;" + overline:        `OK;0,4`,
		// With one stone fewer the engine is White, whose overline wins under renju.
		"START 15;INFO rule 4;BOARD;14,14,2" + overline[5:]: `OK;6,7`,
	})
}

// checkConversations matches the answers to each list of commands, but for the reports of searches.
func checkConversations(t *testing.T, cases map[string]string) {
	t.Helper()
	for commands, want := range cases {
		got := regexp.MustCompile(`MESSAGE depth.*\n`).ReplaceAllString(converse(t, time.Second, commands), "")
		if !regexp.MustCompile("^" + strings.ReplaceAll(want, ";", "\n") + "\n$").MatchString(got) {
			t.Errorf("%q was answered with %q, want %q", commands, got, want)
		}
	}
}

func TestSwap2Board(t *testing.T) {
	const start = "START 15;INFO rule 1;INFO timeout_turn 20000;SWAP2BOARD;"
	checkConversations(t, map[string]string{
		start + "DONE":                        `OK;` + move + ` ` + move + ` ` + move,
		start + "7,7;0,0;8,7;DONE":            `OK;SWAP`,
		start + "0,0;7,7;14,14;DONE":          `OK;` + move,
		start + "7,7;0,0;8,7;14,0;7,8;DONE":   `OK;SWAP`,
		start + "0,0;7,7;14,14;8,7;14,0;DONE": `OK;` + move,
		start + "7,7;DONE":                    `OK;ERROR .*0, 3 or 5 stones, not 1`,
		start + "7,7;7,7;8,8;DONE":            `OK;ERROR 7,7 is not an empty.*`,
		start + "7,7,1;DONE":                  `OK;ERROR .*not of the form x,y`,
		"SWAP2BOARD;DONE":                     `ERROR START must come first`,
		// Having taken Black with an open three, the engine makes an open four.
		start + "7,7;0,0;8,7;14,0;6,7;DONE;TURN 0,14": `OK;SWAP;[59],7`,
	})
}

func TestYixinBoard(t *testing.T) {
	// Black, whose stones are "own", may not play 7,7: it would make two threes.
	const doubleThree = "yxboard;7,8,1;0,0,2;7,9,1;0,2,2;8,7,1;0,4,2;9,7,1;14,0,2;done;"
	const whiteToMove = "yxboard;7,8,2;0,0,1;7,9,2;0,2,1;8,7,2;0,4,1;9,7,2;done;"
	const start = "start 15 15;INFO timeout_turn 20000;"
	checkConversations(t, map[string]string{
		"info show_detail 1;yxshowinfo;START 15 15":                                                `MESSAGE INFO MAX_THREAD_NUM 1;MESSAGE INFO MAX_HASH_SIZE 16;OK`,
		start + "INFO max_node -1;INFO max_depth 225;INFO hash_size 64;yxhashclear;board;done;end": `OK;` + move,
		"start 15 20":                `ERROR .*square.*`,
		"START 15;INFO rule 2;BEGIN": `OK;ERROR rule 2 is not supported.*`,
		start + "INFO rule 2;" + doubleThree + "yxshowforbid":                      `OK;FORBID 0707\.`,
		start + "INFO rule 2;" + whiteToMove + "yxshowforbid":                      `OK;FORBID 0707\.`,
		start + doubleThree + "yxshowforbid":                                       `OK;FORBID \.`,
		start + doubleThree + "yxnbest 2":                                          `OK;7,7`,
		start + "yxboard;7,7,1;7,7,2;done":                                         `OK;ERROR 7,7 is not an empty.*`,
		start + "yxstop;yxquerydatabaseall;7,7;done;yxblockreset;yxblock;7,7;done": `OK;UNKNOWN YXBLOCK .*`,
		// The user has Black and makes a four, which the engine must block.
		start + "yxboard;0,0,1;9,0,2;0,1,1;9,5,2;0,2,1;9,10,2;done;turn 0,3": `OK;0,4`,
		start + "yxswap2step1":                                               `OK;MESSAGE SWAP2 MOVE1 \d+ \d+;MESSAGE SWAP2 MOVE2 \d+ \d+;MESSAGE SWAP2 MOVE3 \d+ \d+`,
		start + "yxboard;7,7,2;0,0,1;8,7,2;done;yxswap2step2":                `OK;MESSAGE SWAP2 SWAP1 YES`,
		start + "yxboard;0,0,2;7,7,1;14,14,2;8,7,1;14,0,2;done;yxswap2step3": `OK;MESSAGE SWAP2 SWAP2 NO`,
	})
	if out := converse(t, time.Millisecond, start+"INFO max_depth 2;turn 7,7"); !strings.Contains(out, "depth 2 ") {
		t.Errorf("max_depth 2 gives %q", out)
	}
}

func TestTimeLimitsAreHonoured(t *testing.T) {
	// The search looks at the clock every 256 nodes, and each look takes a millisecond.
	for limits, milliseconds := range map[string]int{
		"INFO timeout_match 9000000;INFO time_left 200;start 15 15": 10,
		"INFO timeout_match 400;INFO time_left 20;TURN 0,0;RESTART": 20,
		"INFO timeout_turn 0":                           1,
		"INFO timeout_turn 30":                          30,
		"INFO timeout_match 400":                        20,
		"INFO timeout_match 9000000;INFO time_left 200": 10,
	} {
		out := converse(t, time.Millisecond, "START 15;INFO max_memory 1;"+limits+";TURN 7,7")
		nodes, _ := strconv.Atoi(regexp.MustCompile(`nodes (\d+)\n.*\n$`).FindStringSubmatch(out)[1])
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
	f.Add("start 15 15\nINFO rule 2\nyxboard\n7,7,1\n8,8,2\n6,7,1\ndone\nyxshowforbid\nyxswap2step2\nyxstop\nSWAP2BOARD\nDONE\n")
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

var answerForm = regexp.MustCompile(`^(OK|SWAP|FORBID \d*\.|\d+,\d+( \d+,\d+){0,2}|(ERROR|UNKNOWN|MESSAGE) .*|name=.*)\n$`)
