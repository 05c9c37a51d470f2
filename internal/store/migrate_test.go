package store_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

// laterNotes was a bare string in version 1. Version 3 only added a field, and version 4 doubled the stars.
var laterNotes = store.Document[note]{
	Name: notes.Name, Version: 4, Default: notes.Default, Check: notes.Check,
	Migrations: store.Migrations{
		1: func(old json.RawMessage) (json.RawMessage, error) {
			n := note{Stars: 1}
			if err := json.Unmarshal(old, &n.Text); err != nil {
				return nil, err
			}
			return json.Marshal(n)
		},
		3: func(old json.RawMessage) (json.RawMessage, error) {
			var n note
			if err := json.Unmarshal(old, &n); err != nil {
				return nil, err
			}
			n.Stars *= 2
			return json.Marshal(n)
		},
		4: func(json.RawMessage) (json.RawMessage, error) { return nil, errors.New("this step is not due yet") },
	},
}

func TestEachOlderVersionIsMigratedOnce(t *testing.T) {
	want := note{Text: "old", Stars: 2}
	for _, content := range []string{
		`{"version":1,"data":"old"}`,
		`{"version":2,"data":{"text":"old","stars":1}}`,
		`{"version":3,"data":{"text":"old","stars":1}}`,
		`{"version":4,"data":{"text":"old","stars":2}}`,
	} {
		disk := diskWith(t, content)
		got, err := laterNotes.Load(store.New(disk))
		if err != nil || got != want {
			t.Errorf("%s gave %v, %v", content, got, err)
		}
		wantFile(t, disk, notes.Name, content)
		if err := laterNotes.Save(store.New(disk), got); err != nil {
			t.Fatal(err)
		}
		wantFile(t, disk, notes.Name, `{"version":4,"data":{"text":"old","stars":2}}`+"\n")
	}
}

func TestAFileThatFailsToMigrateIsKeptWhole(t *testing.T) {
	const content = `{"version":1,"data":7}`
	disk := diskWith(t, content)
	s := store.New(disk)
	_, err := laterNotes.Load(s)
	damaged, ok := errors.AsType[*store.DamagedError](err)
	if !ok || !strings.Contains(err.Error(), "from format 1") || laterNotes.Save(s, note{}) != nil {
		t.Fatalf("got %v", err)
	}
	wantFile(t, disk, damaged.KeptAs, content)
}

func TestAnOldFileOpensOnAFullDiskAndOutlivesAFailedSave(t *testing.T) {
	const content = `{"version":1,"data":"old"}`
	disk := &storetest.Disk{}
	if err := disk.Write(notes.Name, []byte(content)); err != nil {
		t.Fatal(err)
	}
	disk.SetFull(true)
	s := store.New(disk)
	got, err := laterNotes.Load(s)
	if err != nil || got.Text != "old" || !store.IsFull(laterNotes.Save(s, got)) {
		t.Errorf("got %v, %v", got, err)
	}
	wantFile(t, disk, notes.Name, content)
}
