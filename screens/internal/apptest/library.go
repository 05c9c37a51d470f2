package apptest

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/internal/store"
	"chuhe/screens/internal/pages/librarypage"
	"chuhe/screens/internal/platform"
)

// Paste imports a text from the clipboard, on the library's page.
func (p *Phone) Paste(text string) {
	p.T.Helper()
	p.System.SetClipboard(text)
	p.Tap("import.title", "import.clipboard")
	p.FinishImport()
}

// Receive hands the app some things from another app at once, and waits for their import to begin.
func (p *Phone) Receive(things ...platform.Received) {
	for _, received := range things {
		p.System.Receive(received)
	}
	p.Pass(librarypage.GatherTime)
}

// ReceivedFile is a file that another app has opened with this one.
func ReceivedFile(name, content string) platform.Received {
	return platform.Received{Name: name, File: io.NopCloser(strings.NewReader(content))}
}

// FinishImport waits for the import on the screen.
func (p *Phone) FinishImport() {
	p.T.Helper()
	p.WaitFor("the import", func() bool {
		page, open := p.Nav.Top().(*librarypage.ImportPage)
		return !open || !page.Running()
	})
}

// WantKept checks the games on the disk, the latest first, each as its moves in PGN.
func (p *Phone) WantKept(want ...string) {
	p.T.Helper()
	l := library.New(store.New(p.Disk), p.Time.Now)
	var got []string
	for _, s := range l.List("") {
		e, err := l.Get(s.ID)
		if err != nil {
			p.T.Fatal(err)
		}
		text, _ := e.Record.PGN(record.WXF)
		_, moves, _ := strings.Cut(text, "\n\n")
		got = append(got, strings.Join(strings.Fields(moves), " "))
	}
	if !slices.Equal(got, want) {
		p.T.Fatalf("the library holds %q, want %q", got, want)
	}
}

func NumberedGames(count int) string {
	var pgn strings.Builder
	for i := range count {
		fmt.Fprintf(&pgn, "[Event \"Round %d\"]\n[Red \"许银川\"]\n[Black \"Player %d.\"]\n1. h2e2 h9g7 1-0\n", i, i)
	}
	return pgn.String()
}
