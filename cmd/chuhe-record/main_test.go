package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chuhe/internal/version"
	"chuhe/rules"
)

func TestCommand(t *testing.T) {
	file := filepath.Join(t.TempDir(), "game.txt")
	if err := os.WriteFile(file, []byte("兵七进一 红胜"), 0o600); err != nil {
		t.Fatal(err)
	}
	start := rules.Start().FEN()
	for _, c := range []struct {
		args, stdin, stdout, stderr string
		status                      int
	}{
		{"-", "h2e2 h9g7", "\n1. 炮二平五 马８进７ *\n", "", 0},
		{"-to wxf -", "h2e2 h9g7", "\n1. C2.5 H8+7 *\n", "", 0},
		{"-to iccs FILE", "", "\n1. C3-C4 1-0\n", "", 0},
		{"-to line FILE -", "h2e2 h9g7", start + "\tc3c4\t1-0\n" + start + "\th2e2 h9g7\t*\n", "", 0},
		{"-to line - FILE", "1. h2e2 a9a1", "\th2e2\t*\n" + start + "\tc3c4", `-: game 1, move 1, line 1: "a9a1": illegal`, 1},
		{"-to line -", "1. h2e2 (1. a0a9)", "\th2e2\t*\n", "warning: game 1, move 1", 0},
		{"-to line -", "h2e2 " + strings.Repeat("(c3c4 ", 501) + strings.Repeat(")", 501), "\th2e2\t", "limit of 500 levels", 1},
		{"-", "1. h2e2 (1. a0a9)", "1. 炮二平五 *", "in a variation", 1},
		{"missing.pgn FILE", "", "1. 兵七进一 1-0", "missing.pgn: no such file", 1},
		{"-", "hello there", "", "no game or position", 1},
		{"-", "[Title \"Preface\"]\n[FEN \"9/9/9/9/9/9/9/9/9/9 w\"]", "", "note: the board is empty", 0},
		{"-", "\xffRenLib\xff", "", `-: "RenLib": this format is not read`, 1},
		{".", "", "", "is a directory", 1},
		{"-to moves -", "1. H8 I9", "h8 i9\n", "", 0},
		{"-", "h8 i9", "", "use -to moves, psq or grid", 1},
		{"-to xqf -", "", "", `not "xqf"`, 2},
		{"", "", "", "Usage:", 2},
		{"-h", "", "", "Usage:", 0},
		{"-version", "", version.Number, "", 0},
	} {
		var stdout, stderr strings.Builder
		args := strings.Fields(c.args)
		for i := range args {
			args[i] = strings.Replace(args[i], "FILE", file, 1)
		}
		status := run(args, strings.NewReader(c.stdin), &stdout, &stderr)
		if status != c.status || !holds(stdout.String(), c.stdout) || !holds(stderr.String(), c.stderr) {
			t.Errorf("%q gave status %d, output %q and errors %q", c.args, status, &stdout, &stderr)
		}
	}
}

// holds tells whether text has want in it, or is empty if want is.
func holds(text, want string) bool { return strings.Contains(text, want) && (want != "" || text == "") }
