package library

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

var xiangqi = game.Variant{Kind: game.Xiangqi}

// open starts a library whose clock moves on a minute whenever it is read.
func open(disk store.Disk) *Library {
	now := time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC)
	return New(store.New(disk), func() time.Time {
		now = now.Add(time.Minute)
		return now
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func keep(l *Library, id, name string, moves ...game.Move) {
	must(l.Keep(Entry{ID: id, Name: name, Record: record.New(xiangqi, moves...)}))
}

func idsOf(l *Library, query string) string {
	var ids []string
	for _, s := range l.List(query) {
		ids = append(ids, s.ID)
	}
	return strings.Join(ids, " ")
}

func wantIDs(t *testing.T, l *Library, query, want string) {
	t.Helper()
	if got := idsOf(l, query); got != want {
		t.Errorf("%q lists %q, want %q", query, got, want)
	}
}

func TestGamesAreListedSearchedRenamedAndDeleted(t *testing.T) {
	disk := &storetest.Disk{}
	l := open(disk)
	keep(l, "a", "Club Final", "h2e2")
	keep(l, "b", "第１局\t\"决赛\"\n", "c3c4")
	keep(l, "c", "")
	check(t, l.Rename("c", "club friendly"))
	undo := must(l.Delete("b"))
	wantIDs(t, open(disk), "", "c a")
	if _, err := l.Get("b"); !errors.Is(err, ErrNotFound) {
		t.Errorf("got %v", err)
	}

	check(t, errors.Join(undo(), undo()))
	for query, want := range map[string]string{"": "c b a", "CLUB": "c a", " ｆｉｎａｌ club": "a", "第1局": "b", "決賽": "b", "2026/03/01": "c b a", "2026-03": "c b a", "x": ""} {
		wantIDs(t, l, query, want)
		wantIDs(t, open(disk), query, want)
	}
}

func TestKeepingAgainReplacesTheMovesAndKeepsThePlayersWork(t *testing.T) {
	l := open(&storetest.Disk{})
	keep(l, "a", "mine", "h2e2", "h9g7", "h0g2")
	studied := must(l.Get("a")).Record
	studied.Root.Next().Comment = "central"
	studied.Root.Add("c3c4")
	studied.Tags = record.Tags{{Name: record.TagFirst, Value: "Ann"}, {Name: record.TagTermination, Value: "timeout"}}
	check(t, errors.Join(l.Attach("a", "review", 1), l.Replace(Entry{ID: "a", Name: "mine", Record: studied})))
	keep(l, "a", "", "h2e2", "h9g7", "h0g2")
	if e := must(l.Get("a")); string(e.Attachments["review"]) != "1" {
		t.Errorf("the same moves lost their attachment: %v", e.Attachments)
	}

	keep(l, "a", "", "h2e2", "b9c7")
	e := must(l.Get("a"))
	const want = `{"variant":{"kind":"xiangqi"},"tags":[{"name":"Red","value":"Ann"}],"lines":[{"moves":"h2e2 b9c7"},{"moves":"c3c4"}],"comments":{"1":"central"}}`
	if got := must(json.Marshal(e.Record)); string(got) != want || e.Name != "mine" || e.Attachments != nil || l.Len() != 1 {
		t.Errorf("got %+v with %s", e, got)
	}
}

func TestKeepingAgainLosesNoStudiedLine(t *testing.T) {
	for studied, want := range map[string]string{
		"1. h2e2 b9c7 (1... h9g7)":              "1. H2-E2 H9-G7 (1... B9-C7) *",
		"1. h2e2 h9g7 2. h0g2 {taken back}":     "1. H2-E2 H9-G7 (1... H9-G7 2. H0-G2 {taken back}) *",
		"1. h2e2 h9g7 (1... h9g7 2. h0g2 i9h9)": "1. H2-E2 H9-G7 (1... H9-G7 2. H0-G2 I9-H9) *",
		"1. h2e2 h9g7 (1... h9g7) 2. h0g2":      "1. H2-E2 H9-G7 (1... H9-G7 2. H0-G2) *",
		"1. h2e2 h9g7 2. h0g2":                  "1. H2-E2 H9-G7 *",
	} {
		l := open(&storetest.Disk{})
		id := must(importText(l, studied)).LastID
		for range 2 {
			keep(l, id, "", "h2e2", "h9g7")
			if got := must(must(l.Get(id)).Record.PGN(record.ICCS)); !strings.HasSuffix(got, "\n\n"+want+"\n\n") {
				t.Errorf("%s became %s", studied, got)
			}
		}
	}
}

func TestAGameThatCannotBeOpenedIsDeletedAndBroughtBack(t *testing.T) {
	body := []byte(`{"id":"a"}` + "\t[]\tnull")
	segment := currentFormat.heading(1) + string(checksum(body)) + "\t" + string(body) + "\n"
	disk := &storetest.Disk{}
	check(t, disk.Write(segmentName(1), []byte(segment)))
	check(t, must(open(disk).Delete("a"))())
	if got := exportOf(open(disk)); got != segment {
		t.Errorf("got %q", got)
	}
}

func TestStoredFormatOpensWhole(t *testing.T) {
	fixture := must(os.ReadFile("testdata/version1.games"))
	disk := &storetest.Disk{}
	check(t, disk.Write(segmentName(1), fixture))
	l := open(disk)
	check(t, l.Load())
	wantIDs(t, l, "", "stones final")
	e := must(l.Get("final"))
	const pgn = "[Game \"Chinese Chess\"]\n[Red \"许银川\"]\n[Result \"1-0\"]\n[Format \"WXF\"]\n\n1. C2.5 {中炮} (1. P7+1) 1... H8+7 1-0\n\n"
	if got := must(e.Record.PGN(record.WXF)); got != pgn || e.Name != "决赛" || string(e.Attachments["review"]) != `{"depth":9}` || e.Added.Day() != 1 {
		t.Errorf("got %+v with %s", e, got)
	}
	if e.Own != OwnSide(game.Second, true) || e.Given != 1 {
		t.Errorf("the player had %q after %d plies", e.Own, e.Given)
	}
	if r := must(l.Get("stones")).Record; r.Variant.Rule != "renju" || !slices.Equal(r.MainLine(), []game.Move{"h8", "i9"}) {
		t.Errorf("got %+v", r)
	}
	var exported bytes.Buffer
	if must(l.Export(&exported)); !bytes.Equal(exported.Bytes(), bytes.Replace(fixture, []byte(" 1 2\n"), []byte(" 2 2\n"), 1)) {
		t.Errorf("it is exported as %s", &exported)
	}
}

func TestNewerSegmentIsLeftUntouched(t *testing.T) {
	const newer = "chuhe-library 3 in another shape\n"
	disk := &storetest.Disk{}
	check(t, disk.Write(segmentName(1), []byte(newer)))
	l := open(disk)
	if _, ok := errors.AsType[*store.NewerError](l.Load()); !ok {
		t.Errorf("got %v", l.Load())
	}
	keep(l, "a", "")
	wantIDs(t, open(disk), "", "a")
	if got := must(disk.Read(segmentName(1))); string(got) != newer {
		t.Errorf("it now holds %q", got)
	}
}

func TestFullDiskChangesNothing(t *testing.T) {
	disk := &storetest.Disk{}
	l := open(disk)
	keep(l, "a", "first")
	disk.SetFull(true)
	_, err := l.Keep(Entry{ID: "b", Record: record.New(xiangqi)})
	if !store.IsFull(err) || !store.IsFull(l.Rename("a", "second")) {
		t.Errorf("got %v", err)
	}
	wantIDs(t, l, "", "a")
	wantIDs(t, l, "first", "a")
}

func TestAbandonedTakeBackDoesNotReplaceTheFinishedGame(t *testing.T) {
	l := open(&storetest.Disk{})
	finished := record.New(xiangqi, "h2e2", "h9g7")
	finished.Result = game.SecondWins
	must(l.Keep(Entry{ID: "a", Record: finished}))
	keep(l, "a", "", "h2e2")
	if s, _ := l.Find("a"); s.Result != game.SecondWins || s.Plies != 2 {
		t.Errorf("got %+v", s)
	}
}
