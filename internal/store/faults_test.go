package store_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"testing"

	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

func TestAFileThatCannotBeReadOrSetAsideIsNotReplaced(t *testing.T) {
	for _, fail := range []func(op, name string) bool{
		storetest.Failing("read", notes.Name),
		storetest.Failing("rename", notes.Name),
		storetest.Failing("read", notes.Name+".damaged-1"), // which may be an earlier copy
	} {
		disk := diskWith(t, "damaged")
		s := store.New(&storetest.FaultyDisk{Disk: disk, Fail: fail})
		_, loadErr := notes.Load(s)
		for _, err := range []error{loadErr, notes.Save(s, note{}), notes.Remove(s)} {
			if !errors.Is(err, storetest.ErrFault) {
				t.Errorf("got %v", err)
			}
		}
		wantFile(t, disk, notes.Name, "damaged")
	}
}

func TestAnExceededQuotaIsAFullDisk(t *testing.T) {
	if !store.IsFull(&fs.PathError{Err: syscall.EDQUOT}) || store.IsFull(&fs.PathError{Err: syscall.EIO}) {
		t.Error("IsFull does not tell a quota from a fault")
	}
}

func TestAWriteReusesWhatAKilledWriteLeft(t *testing.T) {
	dir := t.TempDir()
	disk := store.Folder(dir)
	err := errors.Join(os.WriteFile(filepath.Join(dir, "a.tmp"), []byte("a longer, unfinished write"), 0o600), disk.Write("a", []byte("new")))
	if err != nil {
		t.Fatal(err)
	}
	wantFile(t, disk, "a", "new")
}

func TestFilesArePrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such permissions")
	}
	dir := t.TempDir()
	if err := store.Folder(dir).Write("room/key", nil); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"room", "room/key"} {
		if info, err := os.Stat(filepath.Join(dir, name)); err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s is %v, %v", name, info, err)
		}
	}
}

func TestTheRealDiskAndTheOneInMemoryAgree(t *testing.T) {
	for _, disk := range []store.Disk{store.Folder(t.TempDir()), &storetest.Disk{}} {
		if err := errors.Join(disk.Write("f/b", []byte("abcdef")), disk.Write("f/a", nil), disk.Write("f/sub/c", nil), disk.Remove("f/missing")); err != nil {
			t.Fatal(err)
		}
		for folder, want := range map[string][]string{"f": {"a", "b"}, "missing": nil} {
			if names, err := disk.List(folder); err != nil || !slices.Equal(names, want) {
				t.Errorf("%T lists %v, %v in %s", disk, names, err, folder)
			}
		}
		if part, err := disk.ReadAt("f/b", 2, 4); err != nil || string(part) != "cdef" {
			t.Errorf("%T reads %q, %v", disk, part, err)
		}
		if part, err := disk.ReadAt("f/b", 2, 5); err == nil {
			t.Errorf("%T reads %q past the end", disk, part)
		}
	}
}
