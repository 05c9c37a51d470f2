package library

import (
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

func TestAGameThatEndsAgainAfterATakeBackReplacesTheFirstEnding(t *testing.T) {
	l := open(&storetest.Disk{})
	first, second := record.New(xiangqi, "h2e2", "h9g7"), record.New(xiangqi, "h2e2")
	first.Result, second.Result = game.SecondWins, game.Draw
	first.Root.Comment = "studied"
	must(l.Keep(Entry{ID: "a", Record: first}))
	must(l.Keep(Entry{ID: "a", Record: second, Given: 1}))
	if s, _ := l.Find("a"); s.Result != game.Draw || s.Plies != 1 || s.Given != 1 {
		t.Errorf("got %+v", s)
	}
	if second.Root.Comment != "" {
		t.Error("Keep has changed its caller's record")
	}
}

func TestTheSameMovesUnderOtherRulesInheritNothing(t *testing.T) {
	l := open(&storetest.Disk{})
	old := record.New(game.Variant{Kind: game.Gomoku, Size: 15, Rule: "renju"}, "h8")
	old.Result, old.Root.Comment = game.Draw, "studied"
	must(l.Keep(Entry{ID: "a", Record: old}))
	check(t, l.Attach("a", "review", 1))
	other := old.Variant
	other.Rule = "freestyle"
	must(l.Keep(Entry{ID: "a", Record: record.New(other, "h8")}))
	if e := must(l.Get("a")); e.Record.Variant != other || e.Record.Root.Comment != "" || e.Attachments != nil {
		t.Errorf("got %+v with %+v", e, e.Record)
	}
}

func TestATakenBackLineWithVariationsIsKept(t *testing.T) {
	l := open(&storetest.Disk{})
	id := must(importText(l, "1. h2e2 h9g7 2. h0g2 (2. c3c4)")).LastID
	keep(l, id, "", "h2e2", "b9c7")
	const want = "1. H2-E2 B9-C7 (1... H9-G7 2. H0-G2 (2. C3-C4)) *"
	if got := must(must(l.Get(id)).Record.PGN(record.ICCS)); !strings.Contains(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestReplaceSetsTheNameAndAddsAttachments(t *testing.T) {
	disk := &storetest.Disk{}
	l := open(disk)
	keep(l, "a", "named")
	edited := Entry{ID: "a", Record: record.New(xiangqi), Attachments: map[string]json.RawMessage{"review": json.RawMessage("1")}}
	check(t, l.Replace(edited))
	if e := must(l.Get("a")); e.Name != "" || len(e.Attachments) != 1 {
		t.Errorf("got %+v", e)
	}
	disk.SetFull(true)
	check(t, l.Replace(edited)) // which changes nothing, and so needs no room
}

func TestAFailedChangeIsNotTurnedIntoASecondCopy(t *testing.T) {
	disk := &storetest.FaultyDisk{Disk: threeGames()}
	l := open(disk)
	check(t, l.Load())
	disk.Fail = storetest.Failing("read", segmentName(1))
	if _, err := l.Keep(Entry{ID: "a", Record: record.New(xiangqi)}); !errors.Is(err, storetest.ErrFault) {
		t.Errorf("got %v", err)
	}
	wantFiles(t, disk, "000001.games")
}

// annotatedExport has the game a of threeGames, with a name and two attachments.
func annotatedExport(t *testing.T) string {
	t.Helper()
	l := open(&storetest.Disk{})
	keep(l, "a", "theirs", "h2e2")
	check(t, errors.Join(l.Attach("a", "review", 2), l.Attach("a", "other", 2)))
	return exportOf(l)
}

func TestAnExportAddsNotesAndReplacesNone(t *testing.T) {
	disk := threeGames()
	l := open(disk)
	check(t, errors.Join(l.Rename("a", "ours"), l.Attach("a", "review", 1), l.Attach("a", "third", 1)))
	disk.SetFull(true)
	if _, err := importText(l, annotatedExport(t)); !store.IsFull(err) {
		t.Errorf("a full disk gave %v", err)
	}
	disk.SetFull(false)
	must(importText(l, annotatedExport(t)))
	e := must(l.Get("a"))
	if got := string(must(json.Marshal(e.Attachments))); e.Name != "ours" || got != `{"other":2,"review":1,"third":1}` {
		t.Errorf("got %q with %s", e.Name, got)
	}
}

// atEnd is an empty file that calls a function when it is read.
type atEnd func()

func (f atEnd) Read([]byte) (int, error) {
	f()
	return 0, io.EOF
}

func TestNotesAreNotAddedToAGameThatWasEditedDuringTheImport(t *testing.T) {
	l := open(threeGames())
	padding := strings.Repeat("\n", 1<<17) // so that the game is read before the end is
	file := io.MultiReader(strings.NewReader(annotatedExport(t)+padding), atEnd(func() { keep(l, "a", "", "c3c4") }))
	report := must(l.Import(t.Context(), file, "", nil))
	if e := must(l.Get("a")); report.Known != 1 || e.Attachments != nil {
		t.Errorf("got %+v and %+v", report, e)
	}
}

func TestAnExportedGameIsAddedIfOursCannotBeOpened(t *testing.T) {
	l := open(&storetest.Disk{})
	keep(l, "a", "", "a0a9")
	if _, err := l.Get("a"); err == nil {
		t.Error("a game with an illegal move was opened")
	}
	if report := must(importText(l, annotatedExport(t))); report.Added != 1 || must(l.Get(report.LastID)).Name != "theirs" {
		t.Errorf("got %+v", report)
	}
}
