package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Disk is the storage under a Store. Names are relative and use forward slashes.
type Disk interface {
	// Read fails with fs.ErrNotExist when there is no such file.
	Read(name string) ([]byte, error)
	// ReadAt reads length bytes of a file from offset on. It fails if the file ends sooner.
	ReadAt(name string, offset int64, length int) ([]byte, error)
	// Write replaces a file in one step: whenever the program or the power
	// stops, the file holds either all the old data or all the new.
	Write(name string, data []byte) error
	Rename(from, to string) error
	// Remove succeeds when the file is already gone.
	Remove(name string) error
	// List returns the sorted names of the files in a folder, which need not exist.
	List(folder string) ([]string, error)
}

// Folder is a Disk in a folder of the file system, which is made on the first write.
type Folder string

// A fixed name means that a killed write leaves at most one stray file, which the next write reuses.
const unfinishedSuffix = ".tmp"

func (f Folder) path(name string) string {
	return filepath.Join(string(f), filepath.FromSlash(name))
}

// Read implements Disk.
func (f Folder) Read(name string) ([]byte, error) { return os.ReadFile(f.path(name)) }

// ReadAt implements Disk.
func (f Folder) ReadAt(name string, offset int64, length int) ([]byte, error) {
	file, err := os.Open(f.path(name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data := make([]byte, length)
	n, err := file.ReadAt(data, offset)
	return data[:n], err
}

// Write implements Disk.
func (f Folder) Write(name string, data []byte) error {
	path := f.path(name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	unfinished := path + unfinishedSuffix
	if err := writeSynced(unfinished, data); err != nil {
		_ = os.Remove(unfinished) // frees the space; the write's error is the one to report
		return err
	}
	return renameSynced(unfinished, path)
}

// Rename implements Disk.
func (f Folder) Rename(from, to string) error { return renameSynced(f.path(from), f.path(to)) }

// Remove implements Disk.
func (f Folder) Remove(name string) error {
	if err := os.Remove(f.path(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	syncFolder(filepath.Dir(f.path(name)))
	return nil
}

// List implements Disk.
func (f Folder) List(folder string) ([]string, error) {
	entries, err := os.ReadDir(f.path(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() && !strings.HasSuffix(entry.Name(), unfinishedSuffix) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

func writeSynced(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

func renameSynced(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	syncFolder(filepath.Dir(to))
	return nil
}

// syncFolder reports no failure: some systems cannot sync a folder, and the files are whole there too.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
