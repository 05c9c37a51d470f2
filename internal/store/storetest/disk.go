// Package storetest has a disk in memory that tests can fill up.
package storetest

import (
	"bytes"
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
	// capacity, in bytes, counts only if limited is set.
	limited  bool
	capacity int
	traffic  Traffic
}

// Traffic counts the bytes that have been read and written.
type Traffic struct{ Read, Written int }

// SetFull makes every write of one byte or more fail, whatever is removed meanwhile, or
// work again. As on a real disk, an empty file can still be made, since it takes no block.
func (d *Disk) SetFull(full bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.full = full
}

// SetRoom limits the disk to what it holds now and so many bytes more. Removing a file
// frees its bytes. Replacing one takes room for both copies, as an atomic write does.
func (d *Disk) SetRoom(bytes int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.capacity = d.used() + bytes
	d.limited = true
}

func (d *Disk) used() (bytes int) {
	for _, data := range d.files {
		bytes += len(data)
	}
	return bytes
}

func (d *Disk) hasRoom(bytes int) bool {
	return bytes == 0 || !d.full && (!d.limited || d.used()+bytes <= d.capacity)
}

// TakeTraffic returns the traffic since it was last called.
func (d *Disk) TakeTraffic() Traffic {
	d.mu.Lock()
	defer d.mu.Unlock()
	traffic := d.traffic
	d.traffic = Traffic{}
	return traffic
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
	d.traffic.Read += len(data)
	return slices.Clone(data), nil
}

// ReadAt implements store.Disk.
func (d *Disk) ReadAt(name string, offset int64, length int) ([]byte, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	data, ok := d.files[name]
	if !ok {
		return nil, &fs.PathError{Op: "read", Path: name, Err: fs.ErrNotExist}
	}
	part := make([]byte, length)
	n, err := bytes.NewReader(data).ReadAt(part, offset)
	d.traffic.Read += n
	return part[:n], err
}

// Write implements store.Disk.
func (d *Disk) Write(name string, data []byte) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.hasRoom(len(data)) {
		return &fs.PathError{Op: "write", Path: name, Err: syscall.ENOSPC}
	}
	if d.files == nil {
		d.files = map[string][]byte{}
	}
	d.traffic.Written += len(data)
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
