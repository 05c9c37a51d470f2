package corpus

import (
	"errors"
	"io/fs"
	"path/filepath"
	"testing"

	"chuhe/rules"
)

func TestAFileReadsWhileItIsWrittenAndIsNeverReplaced(t *testing.T) {
	game, err := Parse(rules.Start().FEN() + ";draw;h2e2:25 h9g7:-18")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"games.txt", "games.txt.gz"} {
		path := filepath.Join(t.TempDir(), name)
		w, err := Create(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, step := range []func() error{func() error { return w.Write(game) }, w.Close} {
			var read []string
			err := errors.Join(step(), ReadFile(path, func(g Game) { read = append(read, g.String()) }))
			if err != nil || len(read) != 1 || read[0] != game.String() {
				t.Errorf("%s: %q, %v", name, read, err)
			}
		}
		if _, err := Create(path); !errors.Is(err, fs.ErrExist) {
			t.Errorf("%s made again: %v", name, err)
		}
	}
}
