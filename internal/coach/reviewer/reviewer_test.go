package reviewer_test

import (
	"errors"
	"slices"
	"testing"

	"chuhe/internal/ai"
	"chuhe/internal/coach/review"
	"chuhe/internal/coach/reviewer"
	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/profile/profiletest"
	"chuhe/internal/record"
	"chuhe/internal/store"
	"chuhe/rules"
)

// Red's second move gives a chariot for a cannon, and Black does not take it.
var blunders = profiletest.Won(profiletest.Game("a", "h0g2 b9c7 i0h0 a6a5"))

func open(d *profiletest.Device, entry library.Entry) (s *reviewer.Session, warning error) {
	env := reviewer.Env{Profile: d.Profile, Analyst: review.Analyst{Engine: &ai.Engine{HashMB: 1}, Nodes: 400}, Clock: d.Clock, Post: d.Post}
	reviewer.Open(env, entry, func(opened *reviewer.Session, err error) { s, warning = opened, err })
	d.Settle()
	return s, warning
}

func finish(d *profiletest.Device, entry library.Entry) *reviewer.Session {
	s, _ := open(d, entry)
	s.Start()
	d.Await("the review", s.Complete)
	return s
}

func withGame(t *testing.T) (*profiletest.Device, library.Entry) {
	d := profiletest.New(t)
	d.Archive(blunders, "", nil)
	return d, d.Stored("a")
}

func TestAVerdictIsOnTheDiskWhenItIsShown(t *testing.T) {
	d, entry := withGame(t)
	s, _ := open(d, entry)
	updates := 0
	s.OnUpdate = func() {
		updates++
		restored, _ := open(profiletest.Open(t, d.Disk.Snapshot(), nil), entry)
		if shown, kept := len(s.Result().Moves), len(restored.Result().Moves); kept < shown {
			t.Errorf("%d verdicts are shown, and a kill leaves %d", shown, kept)
		}
	}
	s.Start()
	d.Await("the review", s.Complete)
	if updates == 0 {
		t.Error("there was no update")
	}
}

func TestTheReviewOfAGameThatWaitsForRoomIsKept(t *testing.T) {
	d := profiletest.New(t)
	d.SetFull(true)
	d.Archive(blunders, "", nil)
	entry := d.EntryOf(blunders)
	finish(d, entry)
	waiting, _ := open(d, entry)
	d.MakeRoom()
	if kept, _ := open(d.Restart(), entry); !waiting.Complete() || !kept.Complete() {
		t.Errorf("%d verdicts while it waits, and %d once there is room", len(waiting.Result().Moves), len(kept.Result().Moves))
	}
}

func TestOnlyThePlayersOwnBlundersAreAddedUnasked(t *testing.T) {
	d, entry := withGame(t)
	s := finish(d, library.Entry{ID: entry.ID, Record: entry.Record})
	if got := d.Mistakes.Get(); len(got) != 1 || !got.Has(s.Before(2)) || !s.IsOwn(2) || s.IsOwn(3) || !s.HasNewBlunders(rules.Black) {
		t.Errorf("got %+v from %+v", got, s.Result().Moves)
	}
	s.AddBlunders(rules.Black)
	if got := d.Mistakes.Get(); !got.Has(s.Before(3)) || s.HasNewBlunders(rules.Black) {
		t.Errorf("got %+v", got)
	}
}

func TestPresetMovesAreNobodysMistakes(t *testing.T) {
	d, entry := withGame(t)
	entry.Given = 3
	if s := finish(d, entry); len(d.Mistakes.Get()) != 0 || s.IsOwn(2) || len(s.Played().Moves) != 1 {
		t.Errorf("got %+v", d.Mistakes.Get())
	}
}

func TestAReviewOfOtherMovesIsNotAttached(t *testing.T) {
	d, _ := withGame(t)
	finish(d, d.EntryOf(profiletest.Game("a", "h2e2")))
	if got := d.Stored("a").Attachments; got != nil {
		t.Errorf("attached %s", got)
	}
}

func TestAReviewFromANewerReleaseIsLeftAlone(t *testing.T) {
	d, entry := withGame(t)
	d.Attach("a", review.Attachment, map[string]int{"version": 99}, nil)
	_, warning := open(d, entry)
	finish(d, entry)
	_, newer := errors.AsType[*store.NewerError](warning)
	if got := string(d.Stored("a").Attachments[review.Attachment]); !newer || got != `{"version":99}` {
		t.Errorf("warned of %v, and left %s", warning, got)
	}
}

func TestTheReviewFollowsTheJudgingOfTheGame(t *testing.T) {
	// Red is a chariot up and checks for four cycles, which no game can but a record may.
	var moves []game.Move
	for range 4 {
		moves = append(moves, "a8a9", "e9e8", "a9a8", "e8e9")
	}
	for judging, want := range map[game.Judging]int{game.Strict: 6, game.Lenient: -1} {
		variant := game.Variant{Kind: game.Xiangqi, FEN: "4k4/R8/9/9/9/9/9/9/9/3K5 w", Judging: judging}
		verdicts := finish(profiletest.New(t), library.Entry{Record: record.New(variant, moves...)}).Result().Moves
		if got := slices.IndexFunc(verdicts, review.Move.Serious); got != want || len(verdicts) != len(moves) {
			t.Errorf("under %q the first mistake is ply %d of %d", judging, got, len(verdicts))
		}
	}
}
