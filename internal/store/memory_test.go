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
