package profile_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/internal/profile/profiletest"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

const (
	oneMove    = "h2e2"
	twoMoves   = "h2e2 h9g7"
	threeMoves = "h2e2 h9g7 h0g2"
)

var (
	xiangqi = profiletest.Game
	won     = profiletest.Won
)

func gomoku(id, moves string) play.Saved {
	saved := profiletest.Game(id, moves)
	saved.Setup.Variant = game.Variant{Kind: game.Gomoku, Size: 15, Rule: "renju"}
	return saved
}

func seatAt(saved play.Saved) prefs.NearbySeat {
	saved.Setup.Seats[game.Second] = play.Seat{Kind: play.Remote}
	return prefs.NearbySeat{Game: saved}
}

// refuseWrites makes the writes fail to files whose names begin in one of these ways.
func refuseWrites(d *profiletest.Device, prefixes ...string) {
	d.Settle()
	d.Faults.Fail = func(op, name string) bool { return op == "write" && hasAnyPrefix(name, prefixes) }
}

func hasAnyPrefix(name string, prefixes []string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(name, prefix) {
			return true
		}
	}
	return false
}

func wantStored(t *testing.T, d *profiletest.Device, id, moves string, result game.Result) library.Entry {
	t.Helper()
	e := d.Stored(id)
	if got := profiletest.Line(e); got != moves || e.Record.Result != result {
		t.Errorf("game %s is %q, %q; want %q, %q", id, got, e.Record.Result, moves, result)
	}
	return e
}

func TestANewGameSendsOnlyTheOneOfItsKindToTheLibrary(t *testing.T) {
	d := profiletest.New(t)
	d.SaveGame(xiangqi("old", twoMoves), nil)
	d.SaveGame(gomoku("stones", "h8"), nil)
	d.SaveGame(xiangqi("empty", ""), nil)
	d.SaveGame(xiangqi("new", oneMove), nil)
	d = d.Restart()
	wantStored(t, d, "old", twoMoves, game.Undecided)
	if err := d.Library().Load(); err != nil || d.Library().Len() != 1 || len(d.Games().Unfinished()) != 2 || d.Games().Latest().ID != "new" {
		t.Errorf("the library has %d games (%v), and the current ones are %+v", d.Library().Len(), err, d.Games())
	}
}

func TestAFullDiskIsReportedOnceAndTriedAgain(t *testing.T) {
	d := profiletest.New(t)
	d.SetFull(true)
	d.SaveGame(xiangqi("a", oneMove), nil)
	d.SaveGame(won(xiangqi("a", twoMoves)), nil)
	d.Settle()
	if len(d.Errors) != 1 || !store.IsFull(d.Unsaved()) || d.UnsavedEntries() != 1 {
		t.Errorf("told %v; unsaved: %v, %d games", d.Errors, d.Unsaved(), d.UnsavedEntries())
	}
	d.MakeRoom()
	wantStored(t, d, "a", twoMoves, game.FirstWins)
	if d.Unsaved() != nil || d.Clock.Pending() != 0 {
		t.Errorf("unsaved: %v, with %d timers", d.Unsaved(), d.Clock.Pending())
	}
}

func TestAGameThatTheLibraryRefusesSurvivesAKill(t *testing.T) {
	d := profiletest.New(t)
	refuseWrites(d, "library/")
	d.Archive(xiangqi("a", oneMove), "Final", nil)
	d.SaveGame(won(xiangqi("a", twoMoves)), nil)
	d.SaveGame(xiangqi("b", ""), nil)
	if e := wantStored(t, d.Restart(), "a", twoMoves, game.FirstWins); e.Name != "Final" || e.Own != "first" {
		t.Errorf("got %+v", e)
	}
}

func TestTakingBackTheEndOfAGameKeepsItsLatestEnd(t *testing.T) {
	for _, full := range []bool{false, true} {
		d := profiletest.New(t)
		d.SetFull(full)
		d.SaveGame(won(xiangqi("a", twoMoves)), nil)
		d.SaveGame(xiangqi("a", "h2e2 b9c7"), nil)
		d.Archive(xiangqi("a", "h2e2 b9c7"), "", nil)
		d.SaveGame(won(xiangqi("a", threeMoves)), nil)
		d.SaveGame(xiangqi("a", oneMove), nil)
		d.SaveGame(xiangqi("b", ""), nil)
		d.MakeRoom()
		wantStored(t, d, "a", threeMoves, game.FirstWins)
		if wins := d.Results.Get().At(game.Xiangqi, 1).Wins; wins != 1 {
			t.Errorf("counted %d wins", wins)
		}
	}
}

func TestAResultIsCountedOnceThoughAKillCameFirst(t *testing.T) {
	d := profiletest.New(t)
	refuseWrites(d, "results.json")
	d.SaveGame(won(xiangqi("a", oneMove)), nil)
	d = d.Restart()
	d.SaveGame(xiangqi("b", ""), nil)
	if wins := d.Restart().Results.Get().At(game.Xiangqi, 1).Wins; wins != 1 {
		t.Errorf("counted %d wins", wins)
	}
}

func TestAFileFromANewerReleaseIsLeftAloneAndGamesStillReachTheLibrary(t *testing.T) {
	const newer = `{"version":99,"data":{}}`
	disk := &storetest.Disk{}
	if err := disk.Write("game.json", []byte(newer)); err != nil {
		t.Fatal(err)
	}
	d := profiletest.Open(t, disk, nil)
	d.SaveGame(won(xiangqi("a", oneMove)), nil)
	wantStored(t, d, "a", oneMove, game.FirstWins)
	_, told := errors.AsType[*store.NewerError](d.Unsaved())
	if content, _ := disk.Read("game.json"); string(content) != newer || !told || len(d.Problems) != 1 || d.Clock.Pending() != 0 {
		t.Errorf("the file is %s; unsaved: %v; problems: %v; %d timers", content, d.Unsaved(), d.Problems, d.Clock.Pending())
	}
}

func TestFilesThatWereUnreadableAtTheStartLoseNothing(t *testing.T) {
	d := profiletest.New(t)
	d.SaveGame(won(xiangqi("won", oneMove)), nil)
	d.SaveGame(xiangqi("old", twoMoves), nil)
	d.Settle()
	d = profiletest.Open(t, d.Disk, func(op, _ string) bool { return op == "read" })
	d.Faults.Fail = nil
	lost := xiangqi("lost", oneMove)
	lost.Outcome = game.Outcome{Result: game.SecondWins, Reason: game.Resignation}
	d.SaveGame(lost, nil)
	d.SaveGame(xiangqi("new", oneMove), nil)
	d.Settle()
	if !errors.Is(d.Unsaved(), storetest.ErrFault) {
		t.Errorf("unsaved: %v", d.Unsaved())
	}
	d = d.Restart()
	wantStored(t, d, "old", twoMoves, game.Undecided)
	if wins := d.Results.Get().At(game.Xiangqi, 1).Wins; wins != 1 || d.Games().Latest().ID != "new" {
		t.Errorf("%d wins are left, and the games are %+v", wins, d.Games())
	}
}

func TestADamagedFileIsReplacedOnceItCanBeSetAside(t *testing.T) {
	disk := &storetest.Disk{}
	if err := disk.Write("settings.json", []byte("{")); err != nil {
		t.Fatal(err)
	}
	d := profiletest.Open(t, disk, storetest.Failing("rename", "settings.json"))
	d.Settings.Change(func(s *prefs.Settings) { s.Pictures = true })
	d.MakeRoom()
	if kept, _ := disk.Read("settings.json.damaged-1"); string(kept) != "{" || !d.Restart().Settings.Get().Pictures {
		t.Errorf("set aside %q; unsaved: %v", kept, d.Unsaved())
	}
}

func TestASeatStaysOnTheDiskUntilItsGameIsSomewhereElse(t *testing.T) {
	d := profiletest.New(t)
	d.SaveSeat(seatAt(xiangqi("a", twoMoves)), func() {})
	refuseWrites(d, "library/", "game.json")
	d.SaveSeat(seatAt(won(xiangqi("a", twoMoves))), func() {})
	if seat, _ := d.Restart().Seat(); len(seat.Game.Plies) != 2 {
		t.Errorf("a kill leaves the seat %+v", seat)
	}
	d.MakeRoom()
	wantStored(t, d, "a", twoMoves, game.FirstWins)
	if seat, seated := d.Restart().Seat(); seated {
		t.Errorf("still seated at %+v", seat)
	}
}

func TestAWatchedGameTakesNoSeatAndAnotherGameSendsTheLastToTheLibrary(t *testing.T) {
	d := profiletest.New(t)
	watched := seatAt(xiangqi("watched", oneMove))
	watched.Game.Setup.Seats[game.First].Kind = play.Remote
	d.SaveSeat(seatAt(xiangqi("a", twoMoves)), func() {})
	d.SaveSeat(seatAt(xiangqi("b", oneMove)), func() {})
	d.SaveSeat(watched, func() {})
	wantStored(t, d, "a", twoMoves, game.Undecided)
	if seat, _ := d.Seat(); seat.Game.ID != "b" {
		t.Errorf("seated at %+v", seat)
	}
}

func TestAGameThatWasTakenBackToItsStartIsKeptWhenItIsReplaced(t *testing.T) {
	d := profiletest.New(t)
	rewound := xiangqi("a", twoMoves)
	rewound.Plies, rewound.Undone = nil, rewound.Plies
	d.SaveGame(rewound, nil)
	d.SaveGame(xiangqi("b", oneMove), nil)
	d.Settle()
	wantStored(t, d, "a", twoMoves, game.Undecided)
}

func TestASlowExportHoldsUpNoSave(t *testing.T) {
	d := profiletest.New(t)
	d.Archive(xiangqi("old", twoMoves), "", nil)
	stalled, file := io.Pipe()
	exported := false
	d.Aside(func() error {
		_, err := d.Library().Export(file)
		return errors.Join(err, file.Close())
	}, func(err error) { exported = err == nil })
	_, _ = stalled.Read(make([]byte, 1))
	d.Archive(xiangqi("new", threeMoves), "", nil)
	d.SaveGame(xiangqi("a", oneMove), nil)
	d.Flush()
	if stored, err := play.InProgress.Load(d.Store()); err != nil || stored.Latest().ID != "a" {
		t.Errorf("during the export the store has %+v, %v", stored, err)
	}
	_, _ = io.Copy(io.Discard, stalled)
	if d.Settle(); !exported {
		t.Error("the export never reported")
	}
}
