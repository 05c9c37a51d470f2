// Package store keeps versioned JSON documents so that none is ever lost:
// writes are atomic, a damaged file is set aside, and a file from a newer
// release is left as it is.
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"sync"
)

// Store holds the documents on one Disk. It is safe for concurrent use.
type Store struct {
	disk Disk

	mu    sync.Mutex
	files map[string]*file
}

// file serialises the work on one name, so that a slow write delays no other document.
type file struct {
	sync.Mutex
	// replaceable is set once the file is known to be absent or readable by this release.
	replaceable bool
	removed     bool
	users       int // guarded by the store's lock
}

// New returns a store on disk. It reads nothing until it is asked to.
func New(disk Disk) *Store { return &Store{disk: disk, files: map[string]*file{}} }

// Disk returns the storage, for listing documents and for files in formats of their own.
func (s *Store) Disk() Disk { return s.disk }

func (s *Store) lock(name string) *file {
	s.mu.Lock()
	f := s.files[name]
	if f == nil {
		f = &file{}
		s.files[name] = f
	}
	f.users++
	s.mu.Unlock()
	f.Lock()
	return f
}

// unlock drops the entry of a removed file, so that a server's map does not grow with every game played.
func (s *Store) unlock(name string, f *file) {
	defer f.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	f.users--
	if f.users == 0 && f.removed {
		delete(s.files, name)
	}
}

// SetAside moves a damaged file to a name that nothing will overwrite, and
// returns the *DamagedError to report, or the error that prevented the move.
func (s *Store) SetAside(name string, cause error) error {
	for n := 1; ; n++ {
		kept := fmt.Sprintf("%s.damaged-%d", name, n)
		_, err := s.disk.Read(kept)
		if err == nil {
			continue
		}
		if errors.Is(err, fs.ErrNotExist) {
			err = s.disk.Rename(name, kept)
		}
		if err != nil {
			return fmt.Errorf("%s is damaged (%v) and cannot be set aside: %w", name, cause, err)
		}
		return &DamagedError{Name: name, KeptAs: kept, Cause: cause}
	}
}

// Document describes one file that holds a T.
type Document[T any] struct {
	Name string
	// Version is the format that this release writes, from 1. Raise it whenever
	// an older release would lose something by reading and rewriting the file.
	Version int
	// Migrations bring the data of an older file up to Version as it is read. The file
	// itself stays as it is until a Save succeeds. If a step fails, it is set aside whole.
	Migrations Migrations
	// Default gives the value of a missing file and of missing fields. Nil means the zero T.
	Default func() T
	// Check, if set, refuses a value that is well-formed JSON and still makes no sense.
	Check func(T) error
}

type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// Load reads the document. A missing file gives the default and no error. Any
// error also comes with the default, so the caller can report it and go on.
func (d Document[T]) Load(s *Store) (T, error) {
	f := s.lock(d.Name)
	defer s.unlock(d.Name, f)
	return d.load(s, f)
}

// Peek is Load for a store that belongs to another process. It changes no file, and gives the default for any fault.
func (d Document[T]) Peek(s *Store) T {
	data, err := s.disk.Read(d.Name)
	if err != nil {
		return d.fresh()
	}
	value, err := d.decode(data)
	if err != nil {
		return d.fresh()
	}
	return value
}

// Save replaces the document. It never replaces a file that Load would refuse.
func (d Document[T]) Save(s *Store, value T) error {
	data, err := json.Marshal(envelope[T]{Version: d.Version, Data: value})
	if err != nil {
		return err
	}
	return d.replace(s, func(*file) error { return s.disk.Write(d.Name, append(data, '\n')) })
}

// Remove deletes the document, under the same condition as Save.
func (d Document[T]) Remove(s *Store) error {
	return d.replace(s, func(f *file) error {
		f.removed = true
		return s.disk.Remove(d.Name)
	})
}

func (d Document[T]) replace(s *Store, change func(*file) error) error {
	f := s.lock(d.Name)
	defer s.unlock(d.Name, f)
	if !f.replaceable {
		_, err := d.load(s, f)
		if !f.replaceable {
			return err
		}
	}
	return change(f)
}

func (d Document[T]) load(s *Store, f *file) (T, error) {
	data, err := s.disk.Read(d.Name)
	f.replaceable = errors.Is(err, fs.ErrNotExist)
	if f.replaceable {
		return d.fresh(), nil
	}
	if err != nil {
		return d.fresh(), err
	}
	value, err := d.decode(data)
	if err == nil {
		f.replaceable = true
		return value, nil
	}
	if _, newer := errors.AsType[*NewerError](err); !newer {
		err = s.SetAside(d.Name, err)
		_, f.replaceable = errors.AsType[*DamagedError](err)
	}
	return d.fresh(), err
}

func (d Document[T]) decode(data []byte) (T, error) {
	value := d.fresh()
	var raw envelope[json.RawMessage]
	if err := json.Unmarshal(data, &raw); err != nil {
		return value, err
	}
	if raw.Version > d.Version {
		return value, &NewerError{Name: d.Name, Version: raw.Version}
	}
	if raw.Version < 1 {
		return value, errors.New("it states no version")
	}
	current, err := d.Migrations.Apply(raw.Data, raw.Version, d.Version)
	if err != nil {
		return value, err
	}
	if err := json.Unmarshal(current, &value); err != nil || d.Check == nil {
		return value, err
	}
	return value, d.Check(value)
}

func (d Document[T]) fresh() (value T) {
	if d.Default != nil {
		return d.Default()
	}
	return value
}
