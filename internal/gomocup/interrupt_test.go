package gomocup

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

// interrupt begins a search whose clock stands still, sends more commands after a
// delay, and returns all the answers.
func interrupt(t *testing.T, request string, delay time.Duration, then string) string {
	t.Helper()
	in, commands := io.Pipe()
	thinking := make(chan struct{})
	signal := sync.OnceFunc(func() { close(thinking) })
	go func() {
		defer commands.Close()
		fmt.Fprint(commands, "START 15\nINFO max_memory 1\n"+request)
		<-thinking
		time.Sleep(delay)
		fmt.Fprint(commands, then)
	}()
	var out strings.Builder
	if err := Serve(in, &out, Env{Now: func() time.Time { signal(); return time.Time{} }}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestASearchCanBeInterrupted(t *testing.T) {
	const answer = `MESSAGE depth .*\n\d+,\d+\n`
	for _, c := range []struct {
		request string
		delay   time.Duration
		then    string
		want    string
	}{
		{"TURN 7,7\n", 0, "yxstop\nyxstop\nABOUT\n", answer + `name.*\n`},
		{"TURN 7,7\n", 0, "yxstop\nINFO max_depth 3\nTURN 0,0\n", answer + `MESSAGE depth 3 .*\n.*\n`},
		{"SWAP2BOARD\nDONE\n", 0, "yxstop\n", `\S+ \S+ \S+\n`},
		{"TURN 7,7\nEND\n", 0, "", answer},
		{"TURN 7,7\nTURN 0,0\nEND\nABOUT\n", 0, "", answer + answer},
		{"TURN 7,7\n", 4 * endGrace, "END\n", ""},
	} {
		if got := interrupt(t, c.request, c.delay, c.then); !regexp.MustCompile(`^OK\n` + c.want + `$`).MatchString(got) {
			t.Errorf("%q and then %q give %q", c.request, c.then, got)
		}
	}
}
