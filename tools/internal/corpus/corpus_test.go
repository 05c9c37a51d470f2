package corpus

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const line = "4k4/R8/1R7/9/9/9/9/9/9/3K5 b - - 0 1;red_wins;e9f9:-30998 b7b9:30999"

func TestReadFileSkipsALineThatIsStillBeingWritten(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.txt")
	if err := os.WriteFile(path, []byte(line+"\n"+line[:50]), 0o644); err != nil {
		t.Fatal(err)
	}
	var read []string
	if err := ReadFile(path, func(g Game) { read = append(read, g.String()) }); err != nil || len(read) != 1 || read[0] != line {
		t.Errorf("got %q, %v", read, err)
	}
}

func TestDamageIsNamed(t *testing.T) {
	for _, c := range [][3]string{
		{";red", " red", "three fields"},
		{"4k4", "9", "general is missing"},
		{"red_wins", "undecided", "unknown result"},
		{":30999", "", "no score"},
		{"b7b9", "b7c9", "illegal move"},
	} {
		if _, err := Parse(strings.Replace(line, c[0], c[1], 1)); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q for %q gives %v", c[1], c[0], err)
		}
	}
}
