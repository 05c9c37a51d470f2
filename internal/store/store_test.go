package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

type note struct {
	Text  string `json:"text"`
	Stars int    `json:"stars"`
}

var notes = store.Document[note]{
	Name:    "notes/first.json",
	Version: 2,
	Default: func() note { return note{Stars: 3} },
	Check: func(n note) error {
		if n.Stars < 0 {
			return errors.New("negative stars")
		}
		return nil
	},
}

func diskWith(t *testing.T, content string) store.Disk {
	t.Helper()
	disk := store.Folder(t.TempDir())
	if err := disk.Write(notes.Name, []byte(content)); err != nil {
		t.Fatal(err)
	}
	return disk
}

func wantFile(t *testing.T, disk store.Disk, name, want string) {
	t.Helper()
	if got, err := disk.Read(name); err != nil || string(got) != want {
		t.Errorf("%s holds %q, %v; want %q", name, got, err, want)
	}
}

func TestSavedDocumentIsReadByTheNextRun(t *testing.T) {
	disk := store.Folder(filepath.Join(t.TempDir(), "not", "made", "yet"))
	if got, err := notes.Load(store.New(disk)); err != nil || got != (note{Stars: 3}) {
		t.Fatalf("a missing file gave %v, %v", got, err)
	}
	want := note{Text: "楚河 \"quoted\"\n", Stars: 5}
	if err := notes.Save(store.New(disk), want); err != nil {
		t.Fatal(err)
	}
	if got, err := notes.Load(store.New(disk)); err != nil || got != want {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestOlderFileKeepsDefaultsForWhatItLacks(t *testing.T) {
	got, err := notes.Load(store.New(diskWith(t, `{"version":1,"data":{"text":"old"}}`)))
	if err != nil || got != (note{Text: "old", Stars: 3}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestDamagedFileIsSetAside(t *testing.T) {
	for _, content := range []string{
		"", "\x00\x00\x00", `{"version":2,"data":{"te`, `{"data":{}}`, `{"version":2}`,
		`{"version":2,"data":{"text":7}}`, `{"version":2,"data":{"text":"half","stars":-1}}`,
	} {
		disk := diskWith(t, content)
		got, err := notes.Load(store.New(disk))
		damaged, ok := errors.AsType[*store.DamagedError](err)
		if !ok || got != (note{Stars: 3}) {
			t.Fatalf("%q gave %v, %v", content, got, err)
		}
		wantFile(t, disk, damaged.KeptAs, content)
	}
}

func TestSavingOverDamageKeepsEveryDamagedCopy(t *testing.T) {
	disk := diskWith(t, "first")
	for range 2 {
		if err := notes.Save(store.New(disk), note{}); err != nil {
			t.Fatal(err)
		}
		if err := disk.Write(notes.Name, []byte("second")); err != nil {
			t.Fatal(err)
		}
	}
	wantFile(t, disk, notes.Name+".damaged-1", "first")
	wantFile(t, disk, notes.Name+".damaged-2", "second")
}

func TestNewerFileIsLeftUntouched(t *testing.T) {
	const content = `{"version":3,"data":["another","shape"]}`
	disk := diskWith(t, content)
	s := store.New(disk)
	saveErr, removeErr := notes.Save(s, note{}), notes.Remove(s)
	_, loadErr := notes.Load(s)
	for _, err := range []error{saveErr, removeErr, loadErr} {
		if _, ok := errors.AsType[*store.NewerError](err); !ok {
			t.Errorf("got %v, want a NewerError", err)
		}
	}
	wantFile(t, disk, notes.Name, content)
}

func TestFullDiskKeepsTheLastSave(t *testing.T) {
	disk := &storetest.Disk{}
	s := store.New(disk)
	if err := notes.Save(s, note{Text: "kept"}); err != nil {
		t.Fatal(err)
	}
	disk.SetFull(true)
	if err := notes.Save(s, note{Text: "no room"}); !store.IsFull(err) {
		t.Errorf("got %v, want a full disk", err)
	}
	if got, _ := notes.Load(s); got.Text != "kept" {
		t.Errorf("got %v", got)
	}
}

func TestFolderSurvivesARealFailedWrite(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("this system has no /dev/full")
	}
	dir := t.TempDir()
	disk := store.Folder(dir)
	if err := errors.Join(disk.Write("a", []byte("old")), os.Symlink("/dev/full", filepath.Join(dir, "a.tmp"))); err != nil {
		t.Fatal(err)
	}
	if names, _ := disk.List("."); !slices.Equal(names, []string{"a"}) {
		t.Errorf("an unfinished write is listed: %v", names)
	}
	if err := disk.Write("a", []byte("new")); !store.IsFull(err) {
		t.Errorf("got %v, want a full disk", err)
	}
	wantFile(t, disk, "a", "old")
	if _, err := os.Lstat(filepath.Join(dir, "a.tmp")); err == nil {
		t.Error("the failed write still takes up room")
	}
}

func TestQueueKeepsTheOrderOfItsJobs(t *testing.T) {
	var queue store.Queue
	var order []int
	for n := range 200 {
		queue.Add(func() { order = append(order, n) })
	}
	queue.Wait()
	if len(order) != 200 || !slices.IsSorted(order) {
		t.Errorf("jobs ran in the order %v", order)
	}
}
