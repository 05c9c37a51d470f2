package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"chuhe/internal/store"
)

// The tests of chuhe-server show that a killed process releases its lock.
func TestAFolderHasOneHolderAtATime(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "not", "made", "yet")
	for range 2 {
		unlock, err := store.Lock(folder)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := store.Lock(folder + "/."); !errors.Is(err, store.ErrLocked) {
			t.Errorf("a second lock gave %v", err)
		}
		unlock()
	}
}

func TestAFolderThatCannotBeMadeIsNotCalledLocked(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := store.Lock(file); err == nil || errors.Is(err, store.ErrLocked) {
		t.Errorf("got %v", err)
	}
}
