package study_test

import (
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/profile/profiletest"
	"chuhe/internal/record"
	"chuhe/internal/study"
)

const mainLine = "h2e2 h9g7"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// openWon studies the reviewed game "a", which ended by resignation.
func openWon(t *testing.T) (*profiletest.Device, *study.Session) {
	d := profiletest.New(t)
	d.Archive(profiletest.Won(profiletest.Game("a", mainLine)), "", nil)
	d.Attach("a", "review", 1, nil)
	return d, must(study.Open(d.Profile, must(d.Read("a"))))
}

func play(t *testing.T, s *study.Session, moves ...game.Move) {
	t.Helper()
	for _, move := range moves {
		if err := s.Play(move); err != nil {
			t.Fatal(err)
		}
	}
}

func reason(e library.Entry) game.Reason {
	return game.Reason(e.Record.Tags.Get(record.TagTermination))
}

func TestALooseBoardJoinsTheLibraryWholeOnlyWhenThatIsMeant(t *testing.T) {
	d := profiletest.New(t)
	s := must(study.Open(d.Profile, library.Entry{Record: record.New(game.Variant{Kind: game.Xiangqi})}))
	s.SetComment(s.Cursor().Node(), " ")
	s.SetTag(record.TagSite, "")
	if err := s.Play("a0a5"); err == nil || s.Entry().ID != "" {
		t.Errorf("an illegal move gave %v, and the ID is %q", err, s.Entry().ID)
	}
	play(t, s, "c3c4")
	s.Follow([]game.Move{"h2e2", "h9g7"})
	s.Promote()
	s.Remove(s.Cursor().Node())
	s.SetResult(game.Undecided)
	if d.Settle(); !s.Loose() || d.Library().Len() != 0 {
		t.Fatal("doodles have reached the library")
	}
	s.SetTag(record.TagSite, "Club")
	wantStored(t, d, s.Entry().ID, "1. H2-E2 (1. C3-C4) *")
	wantNoDraft(t, d)
}

func TestNotesAreSavedOnceThereIsRoom(t *testing.T) {
	d, s := openWon(t)
	d.SetFull(true)
	s.SetName("Final")
	s.SetTag(record.TagSite, " Club ")
	s.SetComment(s.Cursor().Node(), " note\n")
	d.Settle()
	if s.Saved() {
		t.Error("it is called saved on a full disk")
	}
	d.MakeRoom()
	if e := d.Stored("a"); !s.Saved() || e.Name != "Final" || e.Record.Tags.Get(record.TagSite) != "Club" || e.Record.Root.Comment != "note" {
		t.Errorf("stored %+v, %+v", e, e.Record)
	}
}

func TestANameGivenInTheLibraryMeanwhileIsNotOverwritten(t *testing.T) {
	d, s := openWon(t)
	s.SetName("Mine")
	s.FollowRename()
	if s.Entry().Name != "Mine" {
		t.Errorf("a name on its way to the disk became %q", s.Entry().Name)
	}
	d.RenameEntry("a", "Final", func(error) {})
	d.Settle()
	s.FollowRename()
	s.SetTag(record.TagSite, "Club")
	if got := d.Stored("a").Name; got != "Final" {
		t.Errorf("the name is %q", got)
	}
}

func TestAnotherMainLineDropsTheResultAndTheReviewUntilItIsUndone(t *testing.T) {
	for _, full := range []bool{false, true} {
		d, s := openWon(t)
		play(t, s, "h2e2", "b9c7")
		s.Promote()
		if e := d.Stored("a"); profiletest.Line(e) != "h2e2 b9c7" || e.Record.Result != game.Undecided || reason(e) != "" || e.Attachments != nil {
			t.Errorf("stored %+v, %+v", e, e.Record)
		}
		d.SetFull(full)
		s.Undo()
		s.SetComment(s.Cursor().Node(), "note")
		d.MakeRoom()
		e := d.Stored("a")
		if profiletest.Line(e) != mainLine || reason(e) != game.Resignation || e.Attachments == nil || e.Record.Root.Next().Find("b9c7").Comment != "note" {
			t.Errorf("the undo left %+v, %+v", e, e.Record)
		}
	}
}

func TestRemovingAVariationKeepsTheResultAndCanBeUndoneUntilTheNextChange(t *testing.T) {
	d, s := openWon(t)
	play(t, s, "c3c4")
	s.Keep()
	s.Remove(s.Cursor().Node())
	if !s.CanUndo() || s.Cursor().Ply() != 0 {
		t.Errorf("at ply %d, with undo %v", s.Cursor().Ply(), s.CanUndo())
	}
	s.SetName("Final")
	s.Undo()
	if e := d.Stored("a"); len(e.Record.Root.Children()) != 1 || e.Record.Result != game.FirstWins {
		t.Errorf("stored %+v", e.Record)
	}
}

func TestTheReasonBelongsToItsResultAndItsMoves(t *testing.T) {
	d, s := openWon(t)
	set := func(result game.Result, want game.Reason) {
		t.Helper()
		s.SetResult(result)
		if e := d.Stored("a"); e.Record.Result != result || reason(e) != want {
			t.Errorf("stored %q by %q, want %q by %q", e.Record.Result, reason(e), result, want)
		}
	}
	set(game.Draw, "")
	set(game.FirstWins, game.Resignation)
	s.Remove(s.Entry().Record.Root.End())
	set(game.FirstWins, "")
}
