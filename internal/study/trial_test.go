package study_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/profile/profiletest"
	"chuhe/internal/record"
	"chuhe/internal/study"
)

const untouched = "1. H2-E2 H9-G7 1-0"

func movesOf(e library.Entry) string {
	_, moves, _ := strings.Cut(must(e.Record.PGN(record.ICCS)), "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

func wantStored(t *testing.T, d *profiletest.Device, id, want string) {
	t.Helper()
	if got := movesOf(d.Stored(id)); got != want {
		t.Fatalf("stored %s\nwant   %s", got, want)
	}
}

func wantNoDraft(t *testing.T, d *profiletest.Device) {
	t.Helper()
	if left := d.Restart().Drafts.Get().Boards; len(left) > 0 {
		t.Fatalf("the drafts are %+v", left)
	}
}

func tryLines(t *testing.T, s *study.Session, lines ...string) {
	t.Helper()
	for _, line := range lines {
		s.Cursor().GoTo(s.Entry().Record.Root)
		for move := range strings.FieldsSeq(line) {
			play(t, s, game.Move(move))
		}
	}
}

func TestTriedMovesStayOutOfTheGameWhateverElseIsSaved(t *testing.T) {
	d, s := openWon(t)
	tryLines(t, s, "c3c4 g6g5", mainLine+" h0g2")
	s.SetName("Final")
	s.SetTag(record.TagSite, "Club")
	wantStored(t, d, "a", untouched)
	s.Discard()
	if s.Trying() || movesOf(s.Entry()) != untouched || d.Stored("a").Attachments == nil {
		t.Errorf("the board has %s", movesOf(s.Entry()))
	}
	wantNoDraft(t, d)
	s.Undo()
	wantStored(t, d, "a", untouched)
	s.Keep()
	wantStored(t, d, "a", "1. H2-E2 (1. C3-C4 G6-G5) 1... H9-G7 (1... H9-G7 2. H0-G2) 1-0")
	wantNoDraft(t, d)
}

func TestDeletingAMoveTriedAfterTheEndLeavesNothingToKeep(t *testing.T) {
	_, s := openWon(t)
	tryLines(t, s, mainLine+" h0g2")
	s.Remove(s.Cursor().Node())
	if s.Trying() || s.Cursor().Node() != s.Entry().Record.Root.End() {
		t.Errorf("the board has %s", movesOf(s.Entry()))
	}
}

func TestACommentKeepsItsOwnLineAndNoOther(t *testing.T) {
	d, s := openWon(t)
	tryLines(t, s, "g3g4", "c3c4 g6g5")
	s.SetComment(s.Cursor().Node().Parent(), "quiet")
	wantStored(t, d, "a", "1. H2-E2 (1. C3-C4 {quiet} 1... G6-G5) 1... H9-G7 1-0")
	if !s.Trying() {
		t.Error("the other line is gone")
	}
}

func TestAResultKeepsTheMovesThatFinishAGame(t *testing.T) {
	d := profiletest.New(t)
	d.Archive(profiletest.Game("a", "h2e2"), "", nil)
	s := must(study.Open(d.Profile, must(d.Read("a"))))
	tryLines(t, s, "c3c4", mainLine)
	if got := profiletest.Line(s.Game()); got != "h2e2" {
		t.Errorf("the game is %q already", got)
	}
	s.SetResult(game.FirstWins)
	wantStored(t, d, "a", untouched)
}

func TestTriedMovesOutliveAKillAndAreStillOnlyTried(t *testing.T) {
	d, s := openWon(t)
	tryLines(t, s, mainLine+" h0g2", "c3c4 g6g5")
	loose := must(study.Open(d.Profile, library.Entry{Record: record.New(game.Variant{Kind: game.Xiangqi})}))
	tryLines(t, loose, "b2e2 h7e7", "g3g4")

	d = d.Restart()
	for before, after := range map[*study.Session]*study.Session{s: must(study.Open(d.Profile, must(d.Read("a")))), loose: study.Resume(d.Profile)} {
		if movesOf(after.Entry()) != movesOf(before.Entry()) || !slices.Equal(after.Cursor().Node().Moves(), before.Cursor().Node().Moves()) {
			t.Errorf("%s came back as %s", movesOf(before.Entry()), movesOf(after.Entry()))
		}
		after.Discard()
	}
	wantStored(t, d, "a", untouched)
	wantNoDraft(t, d)
	if study.Resume(d.Profile) != nil || d.Library().Len() != 1 {
		t.Error("the loose board is still there")
	}
}

func TestMovesThatTheLibraryHadNoRoomForStayInTheDraft(t *testing.T) {
	d, s := openWon(t)
	d.Faults.Fail = func(op, name string) bool { return strings.HasPrefix(name, "library/") && op != "read" }
	tryLines(t, s, "c3c4")
	s.Keep()
	d.Settle()
	tryLines(t, s, "g3g4")
	s.Discard()
	d = d.Restart()
	wantStored(t, d, "a", untouched)
	if got := movesOf(must(study.Open(d.Profile, must(d.Read("a")))).Entry()); got != "1. H2-E2 (1. C3-C4) 1... H9-G7 1-0" {
		t.Errorf("the board has %s", got)
	}
}

func TestNoRunOfTriesDeletionsAndUndosChangesTheGame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 7))
	d, s := openWon(t)
	for range 400 {
		nodes := slices.Collect(s.Entry().Record.Root.All())
		node := nodes[random.IntN(len(nodes))]
		s.Cursor().GoTo(node)
		switch dice := random.IntN(20); {
		case dice == 0:
			s.Discard()
		case dice < 3:
			s.Undo()
		case dice < 6 && s.Tried(node):
			s.Remove(node)
		default:
			position := s.Cursor().Board().(*record.XiangqiBoard).Position()
			play(t, s, game.Move(position.LegalMoves()[random.IntN(3)].String()))
		}
		if got := movesOf(s.Game()); got != untouched {
			t.Fatalf("the game has become %s", got)
		}
	}
	wantStored(t, d, "a", untouched)
}

func TestABoardThatWasKeptAtTheSecondTryDoesNotComeBack(t *testing.T) {
	d := profiletest.New(t)
	s := must(study.Open(d.Profile, library.Entry{Record: record.New(game.Variant{Kind: game.Xiangqi})}))
	tryLines(t, s, "c3c4")
	d.SetFull(true)
	s.Keep()
	d.Settle()
	d.MakeRoom()
	if d.Stored(s.Entry().ID); study.Resume(d.Profile) != nil {
		t.Error("its moves are offered again")
	}
	wantNoDraft(t, d)
}

func TestAGameThatIsEditedAfterItsDeletionReturnsToItsCollection(t *testing.T) {
	d, _ := openWon(t)
	d.Settle()
	if err := d.Library().Move([]string{"a"}, "Book"); err != nil {
		t.Fatal(err)
	}
	s := must(study.Open(d.Profile, must(d.Read("a"))))
	d.DeleteEntries([]string{"a"}, func(error) {})
	s.SetName("Back")
	if e := d.Stored("a"); e.Collection != "Book" {
		t.Errorf("it is in %q", e.Collection)
	}
}
