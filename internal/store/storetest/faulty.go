package storetest

import (
	"errors"

	"chuhe/internal/store"
)

// ErrFault is the error of a FaultyDisk.
var ErrFault = errors.New("the disk failed")

// FaultyDisk is a disk on which chosen operations fail.
type FaultyDisk struct {
	store.Disk
	// Fail, if set, is asked before each operation: "read", "write", "rename", "remove" or "list".
	Fail func(op, name string) bool
}

// Failing returns a Fail that picks one operation on one name.
func Failing(op, name string) func(op, name string) bool {
	return func(o, n string) bool { return o == op && n == name }
}

func (d *FaultyDisk) fails(op, name string) bool { return d.Fail != nil && d.Fail(op, name) }

// Read implements store.Disk.
func (d *FaultyDisk) Read(name string) ([]byte, error) {
	if d.fails("read", name) {
		return nil, ErrFault
	}
	return d.Disk.Read(name)
}

// ReadAt implements store.Disk.
func (d *FaultyDisk) ReadAt(name string, offset int64, length int) ([]byte, error) {
	if d.fails("read", name) {
		return nil, ErrFault
	}
	return d.Disk.ReadAt(name, offset, length)
}

// Write implements store.Disk.
func (d *FaultyDisk) Write(name string, data []byte) error {
	if d.fails("write", name) {
		return ErrFault
	}
	return d.Disk.Write(name, data)
}

// Rename implements store.Disk.
func (d *FaultyDisk) Rename(from, to string) error {
	if d.fails("rename", from) {
		return ErrFault
	}
	return d.Disk.Rename(from, to)
}

// Remove implements store.Disk.
func (d *FaultyDisk) Remove(name string) error {
	if d.fails("remove", name) {
		return ErrFault
	}
	return d.Disk.Remove(name)
}

// List implements store.Disk.
func (d *FaultyDisk) List(folder string) ([]string, error) {
	if d.fails("list", folder) {
		return nil, ErrFault
	}
	return d.Disk.List(folder)
}
