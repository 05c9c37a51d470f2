// Package storetest has a disk in memory that tests can fill up.
package storetest

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"
	"syscall"
)

// Disk is a store.Disk in memory. The zero value is an empty disk.
type Disk struct {
	mu    sync.Mutex
	files map[string][]byte
	full  bool
}

// SetFull makes writes fail as they do on a full disk, or work again.
func (d *Disk) SetFull(full bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.full = full
}

// Snapshot returns a copy of the disk, as a program that is killed now would leave it.
func (d *Disk) Snapshot() *Disk {
	d.mu.Lock()
	defer d.mu.Unlock()
	return &Disk{files: maps.Clone(d.files)}
}

// Read implements store.Disk.
func (d *Disk) Read(name string) ([]byte, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	data, ok := d.files[name]
	if !ok {
		return nil, &fs.PathError{Op: "read", Path: name, Err: fs.ErrNotExist}
	}
	return slices.Clone(data), nil
}

// Write implements store.Disk.
func (d *Disk) Write(name string, data []byte) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.full {
		return &fs.PathError{Op: "write", Path: name, Err: syscall.ENOSPC}
	}
	if d.files == nil {
		d.files = map[string][]byte{}
	}
	d.files[name] = slices.Clone(data)
	return nil
}

// Rename implements store.Disk.
func (d *Disk) Rename(from, to string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	data, ok := d.files[from]
	if !ok {
		return &fs.PathError{Op: "rename", Path: from, Err: fs.ErrNotExist}
	}
	delete(d.files, from)
	d.files[to] = data
	return nil
}

// Remove implements store.Disk.
func (d *Disk) Remove(name string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.files, name)
	return nil
}

// List implements store.Disk.
func (d *Disk) List(folder string) ([]string, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	var names []string
	for name := range d.files {
		if path.Dir(name) == path.Clean(folder) {
			names = append(names, path.Base(name))
		}
	}
	slices.Sort(names)
	return names, nil
}
