package screens

import (
	"archive/zip"
	"image/png"
	"strings"
	"testing"
	"time"

	"chuhe/rules"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
)

func TestImportNamesEachFaultAndOffersTheMovesBeforeIt(t *testing.T) {
	p := newPhone(t)
	p.tap("library.title")
	p.paste(numberedGames(1) + "[Red \"x\"]\n1. 炮二平五 马8进7\n2. 车一进九 1-0")
	p.wantText("1 game added", "1 game has a fault", "Game 2 · move 2 · line 7", "车一进九", "not legal", p.text("refusal.path_blocked"))
	p.wantKept("1. C2.5 H8+7 1-0")
	p.pass(time.Second)
	p.tap("import.keep_before", "study.last")
	p.wantKept("1. C2.5 H8+7 *", "1. C2.5 H8+7 1-0")

	p.tap("common.back", "import.kept")
	p.wantKept("1. C2.5 H8+7 *", "1. C2.5 H8+7 1-0")
	p.tap("common.back", "import.done")
	p.paste("See you on Sunday")
	p.wantText("Nothing was imported", "No game or position")
}

func TestCancellingAnImportSaysSo(t *testing.T) {
	p := newPhone(t)
	p.tap("library.title")
	release := make(chan struct{})
	p.imports.Add(func() { <-release })
	p.fyne.Clipboard().SetContent(numberedGames(3))
	p.tap("import.title", "import.clipboard")
	p.wantText("Reading games")
	p.tap("common.cancel")
	close(release)
	p.finishImport()
	p.wantText("Import cancelled")
	p.wantKept()
}

func TestExportsOfAGame(t *testing.T) {
	p := newPhone(t)
	p.tap("library.title")
	p.paste("[Title \"a/b: c\"]\n1. h2e2 {central} 1-0")
	p.tap("common.more", "export.title")
	var copies, files []string
	for _, button := range uitest.Find[*ui.Button](p.front()) {
		switch button.Text() {
		case "Copy":
			button.Tapped(nil)
			copies = append(copies, p.fyne.Clipboard().Content())
		case "Save":
			button.Tapped(nil)
			p.settle()
			files = append(files, p.file().name)
		}
	}
	for i, want := range []string{"1. 炮二平五 {central} 1-0", "1. C2.5 {", "1. H2-E2 {", rules.Start().FEN()} {
		if !strings.Contains(copies[i], want) {
			t.Errorf("copy %d is %q, want %q in it", i, copies[i], want)
		}
	}
	if size, err := png.DecodeConfig(p.file()); err != nil || size.Width != 1080 || files[0] != "a b c.pgn" || files[4] != "a b c.png" {
		t.Errorf("the files are %q, and the picture %+v, %v", files, size, err)
	}
}

func TestTheWholeLibraryMovesToANewPhone(t *testing.T) {
	old := newPhone(t)
	old.tap("library.title")
	old.paste(numberedGames(2))
	old.tap("import.done", "export.library", "export.title")
	old.wantText("2 games exported")

	p := newPhone(t)
	p.files = old.files
	p.tap("library.title", "import.title", "import.file")
	p.finishImport()
	p.wantText("2 games added")
	p.wantKept("1. C2.5 H8+7 1-0", "1. C2.5 H8+7 1-0")
}

func TestAFolderIsImportedAsAnArchive(t *testing.T) {
	p := newPhone(t)
	archive := zip.NewWriter(p.file())
	for name, text := range map[string]string{"old/Sunday.txt": "h2e2", "old/typo.pgn": "c3c4 a9a1", "old/letter.txt": "Dear Sir"} {
		file, _ := archive.Create(name)
		_, _ = file.Write([]byte(text))
	}
	_ = archive.Close()
	p.tap("library.title", "import.title", "import.file")
	p.finishImport()
	p.wantText("1 game added", "1 game has a fault", "old/typo.pgn", "1 file gave no game", "old/letter.txt")
	p.wantNoText("Game 0")
	p.checkLayout()
	p.tap("import.done")
	p.wantText("Sunday")
}
