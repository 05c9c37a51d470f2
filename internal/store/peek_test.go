package store_test

import (
	"testing"

	"chuhe/internal/store"
)

func TestPeekChangesNoFileAndGivesTheDefaultForAnyFault(t *testing.T) {
	for content, want := range map[string]note{
		`{"version":2,"data":{"text":"sound"}}`:            {Text: "sound", Stars: 3},
		`{"version":2,"data":{"text":"wrong","stars":-1}}`: {Stars: 3},
		`{"version":3,"data":{"text":"newer"}}`:            {Stars: 3},
		`{"version":2,"da`:                                 {Stars: 3},
	} {
		disk := diskWith(t, content)
		if got := notes.Peek(store.New(disk)); got != want {
			t.Errorf("%s gave %+v", content, got)
		}
		wantFile(t, disk, notes.Name, content)
	}
	if got := notes.Peek(store.New(store.Folder(t.TempDir()))); got != (note{Stars: 3}) {
		t.Errorf("a missing file gave %+v", got)
	}
}
