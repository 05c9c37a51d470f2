package librarypage_test

import (
	"archive/zip"
	"testing"
	"time"

	"chuhe/screens/internal/apptest"
)

func TestImportNamesEachFaultAndOffersTheMovesBeforeIt(t *testing.T) {
	p := apptest.New(t)
	p.Tap("library.title")
	p.Paste(apptest.NumberedGames(1) + "[Red \"x\"]\n1. 炮二平五 马8进7\n2. 车一进九 1-0")
	p.WantText("1 game added", "1 game has a fault", "Game 2 · move 2 · line 7", "车一进九", "not legal", p.Text("refusal.path_blocked"))
	p.WantKept("1. C2.5 H8+7 1-0")
	p.Pass(time.Second)
	p.Tap("import.keep_before", "study.last")
	p.WantKept("1. C2.5 H8+7 *", "1. C2.5 H8+7 1-0")

	p.Tap("common.back", "import.kept")
	p.WantKept("1. C2.5 H8+7 *", "1. C2.5 H8+7 1-0")
	p.Tap("common.back", "import.done")
	p.Paste("See you on Sunday")
	p.WantText("Nothing was imported", "No game or position")
}

func TestCancellingAnImportSaysSo(t *testing.T) {
	p := apptest.New(t)
	p.Tap("library.title")
	release := make(chan struct{})
	p.System.File.Gate = release
	_, _ = p.System.File.Write([]byte(apptest.NumberedGames(3)))
	p.Tap("import.title", "import.file")
	p.WantText("Reading games")
	p.Tap("common.cancel")
	close(release)
	p.FinishImport()
	p.WantText("Import cancelled")
	p.WantKept()
}

func TestTheWholeLibraryMovesToANewPhone(t *testing.T) {
	old := apptest.New(t)
	old.Tap("library.title")
	old.Paste(apptest.NumberedGames(2))
	old.Tap("import.done", "export.library", "export.title")
	old.WantText("2 games exported")

	p := apptest.New(t)
	p.System.File = old.System.File
	p.Tap("library.title", "import.title", "import.file")
	p.FinishImport()
	p.WantText("2 games added")
	p.WantKept("1. C2.5 H8+7 1-0", "1. C2.5 H8+7 1-0")
}

func TestAFolderIsImportedAsAnArchive(t *testing.T) {
	p := apptest.New(t)
	archive := zip.NewWriter(p.System.File)
	for name, text := range map[string]string{"old/Sunday.txt": "h2e2", "old/typo.pgn": "c3c4 a9a1", "old/letter.txt": "Dear Sir"} {
		file, _ := archive.Create(name)
		_, _ = file.Write([]byte(text))
	}
	_ = archive.Close()
	p.Tap("library.title", "import.title", "import.file")
	p.FinishImport()
	p.WantText("1 game added", "1 game has a fault", "old/typo.pgn", "1 file gave no game", "old/letter.txt")
	p.WantNoText("Game 0")
	p.CheckLayout()
	p.Tap("import.done")
	p.WantText("Sunday")
}
