package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"
)

// ErrLocked is the error for a folder that another running program has locked.
var ErrLocked = errors.New("the folder is in use by another running copy")

// Lock makes the folder if it is missing, and locks it until unlock is called or
// the process ends, however it ends. It does not wait. Keep hold of unlock: the
// lock is an open file, which the garbage collector would close.
//
// An error other than ErrLocked means that it is not known whether the folder is
// in use, as on a file system without locks.
func Lock(folder string) (unlock func(), err error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, fmt.Errorf("locking %s: %w", folder, err)
	}
	lock := folderLock(folder)
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("locking %s: %w", folder, err)
	case !locked:
		return nil, fmt.Errorf("%s: %w", folder, ErrLocked)
	}
	return func() { _ = lock.Unlock() }, nil // if this fails, the end of the process unlocks
}

// folderLock locks the folder itself, which takes no room on a full disk and leaves
// no lock file for someone to delete. Windows can only lock files.
func folderLock(folder string) *flock.Flock {
	if runtime.GOOS == "windows" {
		return flock.New(filepath.Join(folder, "lock"))
	}
	return flock.New(folder, flock.SetFlag(os.O_RDONLY))
}
