package store

import (
	"errors"
	"testing"
)

func TestARemovedDocumentIsForgotten(t *testing.T) {
	s, game := New(Folder(t.TempDir())), Document[int]{Name: "game.json", Version: 1}
	if err := errors.Join(game.Save(s, 1), game.Remove(s)); err != nil || len(s.files) > 0 {
		t.Errorf("%d files are remembered: %v", len(s.files), err)
	}
}

func TestARemovedDocumentKeepsItsLockWhileOthersWaitForIt(t *testing.T) {
	s := New(Folder(t.TempDir()))
	f := s.lock("game.json")
	f.removed = true
	f.users++ // as lock does before it waits
	s.unlock("game.json", f)
	if s.lock("game.json") != f {
		t.Error("a newcomer got a second lock for the same file")
	}
}
