package lend

import (
	"net/url"
	"os"
	"path"
	"path/filepath"
	"testing"
)

func lent(t *testing.T, folder Folder, name, content string) File {
	t.Helper()
	file, err := folder.Lend("app.example", name, "text/plain", []byte(content))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestAFileIsFoundByItsAddressWhateverItsName(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "shared"))
	for _, name := range []string{"中炮 对 屏风马.pgn", "50%?#.pgn", "description.json", "../content"} {
		uri := lent(t, folder, name, "1. C2.5").URI
		file, ok := folder.Find(uri)
		content, _ := os.ReadFile(folder.Path())
		if want := (File{uri, name, "text/plain", 7}); !ok || file != want || string(content) != "1. C2.5" {
			t.Errorf("found %+v with %q, want %+v", file, content, want)
		}
		if last, _ := url.PathUnescape(path.Base(uri)); last != name {
			t.Errorf("%s does not end in the name %q", uri, name)
		}
	}
}

func TestOnlyTheLatestFileIsGivenOut(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "shared"))
	if _, ok := folder.Find(""); ok {
		t.Error("a file was found before any was lent")
	}
	earlier, latest := lent(t, folder, "game.pgn", "one"), lent(t, folder, "game.pgn", "two")
	for _, uri := range []string{earlier.URI, "", "content://app.example/content", latest.URI + "/../../../files/chuhe/game.json"} {
		if _, ok := folder.Find(uri); ok {
			t.Errorf("%q is given out", uri)
		}
	}
}
