package profile_test

import (
	"errors"
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/profile/profiletest"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

// withGame has the unfinished game "a" in its library.
func withGame(t *testing.T) *profiletest.Device {
	d := profiletest.New(t)
	d.Archive(xiangqi("a", twoMoves), "", nil)
	return d
}

func comment(t *testing.T, d *profiletest.Device, text string) {
	t.Helper()
	e, err := d.Read("a")
	if err != nil {
		t.Fatal(err)
	}
	e.Record.Root.Comment = text
	d.ReplaceEntry(e, nil)
}

// deleteGame returns the undo, as a page would run it.
func deleteGame(t *testing.T, d *profiletest.Device, id string) (undo func() error) {
	t.Helper()
	d.DeleteEntry(id, func(restore func() error, err error) {
		if err != nil {
			t.Fatal(err)
		}
		undo = func() (err error) {
			d.WithLibrary(func(*library.Library) error { return restore() }, func(problem error) { err = problem })
			d.Settle()
			return err
		}
	})
	d.Settle()
	return undo
}

func TestAnUnsavedEditDoesNotOverwriteMovesPlayedAfterIt(t *testing.T) {
	d := withGame(t)
	d.SetFull(true)
	comment(t, d, "note")
	d.SaveGame(won(xiangqi("a", threeMoves)), nil)
	d.MakeRoom()
	if e := wantStored(t, d, "a", threeMoves, game.FirstWins); e.Record.Root.Comment != "note" {
		t.Error("the comment is lost")
	}
}

func TestAGameIsNotOpenedInAnOutdatedState(t *testing.T) {
	d := withGame(t)
	d.SetFull(true)
	d.SaveGame(won(xiangqi("a", threeMoves)), nil)
	if e, err := d.Read("a"); !store.IsFull(err) {
		t.Errorf("got %+v, %v", e, err)
	}
	d.SetFull(false)
	if e, err := d.Read("a"); err != nil || profiletest.Line(e) != threeMoves {
		t.Errorf("got %+v, %v", e, err)
	}
}

func TestAGameThatIsStillWaitingCanBeReviewedAndStudied(t *testing.T) {
	d := profiletest.New(t)
	d.SetFull(true)
	d.SaveGame(won(xiangqi("a", twoMoves)), nil)
	d.Attach("a", "review", 1, nil)
	d.Attach("a", "review", 2, nil)
	d.Archive(won(xiangqi("a", twoMoves)), "", nil) // as each way out of the game's page does
	comment(t, d, "note")
	waiting, _ := d.Read("a")
	if d.EntrySaved("a") || d.UnsavedEntries() != 1 {
		t.Errorf("%d games are unsaved", d.UnsavedEntries())
	}
	d.MakeRoom()
	for _, e := range []library.Entry{waiting, d.Stored("a")} {
		if string(e.Attachments["review"]) != "2" || e.Record.Root.Comment != "note" || e.Own != "first" {
			t.Errorf("got %+v", e)
		}
	}
}

func TestAnEditIsNotCalledSavedWhileAKillWouldUndoIt(t *testing.T) {
	d := profiletest.New(t)
	refuseWrites(d, "library/")
	d.SaveGame(won(xiangqi("a", twoMoves)), nil)
	refuseWrites(d, "game.json")
	d.ReplaceEntry(d.EntryOf(xiangqi("a", threeMoves)), nil)
	if kept := profiletest.Line(d.Restart().Stored("a")); d.EntrySaved("a") && kept != threeMoves {
		t.Errorf("a kill leaves %q", kept)
	}
	d.MakeRoom()
	wantStored(t, d.Restart(), "a", threeMoves, game.Undecided)
}

func TestANewNameOutlastsAnUnsavedEdit(t *testing.T) {
	d := withGame(t)
	d.Settle()
	d.Disk.SetRoom(1000)
	comment(t, d, string(make([]byte, 2000)))
	d.RenameEntry("a", "Final", func(err error) {
		if err != nil {
			t.Error(err)
		}
	})
	d.Settle()
	d.Disk.SetRoom(1 << 20)
	d.MakeRoom()
	if e := d.Stored("a"); e.Name != "Final" || e.Record.Root.Comment == "" {
		t.Errorf("the name is %q, and the comment has %d bytes", e.Name, len(e.Record.Root.Comment))
	}
}

func TestAJobSeesWhatThereIsNowRoomFor(t *testing.T) {
	d := profiletest.New(t)
	d.SetFull(true)
	d.SaveGame(won(xiangqi("a", oneMove)), nil)
	d.SetFull(false)
	err := errors.New("the job did not run")
	d.WithLibrary(func(l *library.Library) error { return l.Rename("a", "Final") }, func(problem error) { err = problem })
	d.Settle()
	if err != nil {
		t.Error(err)
	}
}

func TestADeletedGameDoesNotComeBackWithItsUnsavedChanges(t *testing.T) {
	d := withGame(t)
	d.SetFull(true)
	comment(t, d, "note")
	d.SaveGame(won(xiangqi("a", threeMoves)), nil)
	deleteGame(t, d, "a")
	d.Attach("a", "review", 1, nil)
	d.MakeRoom()
	if _, err := d.Restart().Read("a"); !errors.Is(err, library.ErrNotFound) || d.Unsaved() != nil {
		t.Errorf("got %v; unsaved: %v", err, d.Unsaved())
	}
}

func TestUndoingADeleteBringsBackUnsavedChangesOnceThereIsRoom(t *testing.T) {
	d := withGame(t)
	d.SetFull(true)
	comment(t, d, "note")
	d.SaveGame(won(xiangqi("a", threeMoves)), nil)
	if err := deleteGame(t, d, "a")(); !store.IsFull(err) {
		t.Errorf("the undo gave %v", err)
	}
	d.MakeRoom()
	if e := wantStored(t, d, "a", threeMoves, game.FirstWins); e.Record.Root.Comment != "note" {
		t.Error("the comment is lost")
	}
}

func TestArchiveSaysWhetherItWorked(t *testing.T) {
	d := profiletest.New(t)
	var got []error
	for _, refused := range []string{"library/", "game.json"} {
		refuseWrites(d, refused)
		d.Archive(xiangqi(refused, oneMove), "", func(err error) { got = append(got, err) })
	}
	d.Settle()
	if len(got) != 2 || !errors.Is(got[0], storetest.ErrFault) || got[1] != nil {
		t.Errorf("got %v", got)
	}
}
