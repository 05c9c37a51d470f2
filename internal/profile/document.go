package profile

import (
	"cmp"
	"errors"

	"chuhe/internal/store"
)

// Document is one stored value.
type Document[T any] struct {
	// OnChange, unless it is nil, is called after each change.
	OnChange func()

	// follow, unless it is nil, is the profile's own OnChange.
	follow  func(before, after T)
	profile *Profile
	file    store.Document[T]
	value   T
	// unread is why the file could not be read at the start. After Open, only jobs on the queue touch it.
	unread error
}

func load[T any](p *Profile, file store.Document[T], problems *[]error) *Document[T] {
	value, err := file.Load(p.env.Store)
	d := &Document[T]{profile: p, file: file, value: value}
	if err != nil {
		*problems = append(*problems, err)
	}
	if isUnread(err) {
		d.unread = err
	}
	return d
}

// isUnread reports whether loading failed and left the file in its place.
func isUnread(err error) bool {
	_, setAside := errors.AsType[*store.DamagedError](err)
	return err != nil && !setAside
}

// Get returns the value. Its maps and slices must not be changed in place.
func (d *Document[T]) Get() T { return d.value }

// Set replaces the value, and saves it.
func (d *Document[T]) Set(value T) {
	before := d.value
	d.value = value
	w := d.pendingWrite()
	d.profile.write(func(b *backlog) { b.putDocument(w) }, nil)
	if d.follow != nil {
		d.follow(before, value)
	}
	if d.OnChange != nil {
		d.OnChange()
	}
}

// Change is Set for a part of the value.
func (d *Document[T]) Change(change func(*T)) {
	value := d.value
	change(&value)
	d.Set(value)
}

func (d *Document[T]) pendingWrite() documentWrite {
	value := d.value
	return documentWrite{d.file.Name, func() error { return d.save(value) }}
}

// save never replaces a sound file that was unreadable at the start. The value
// has grown from the default since then, and lacks all that the file holds.
func (d *Document[T]) save(value T) error {
	s := d.profile.env.Store
	if d.unread != nil {
		if _, err := d.file.Load(s); err == nil || isUnread(err) {
			return cmp.Or(err, d.unread)
		}
		d.unread = nil
	}
	return d.file.Save(s, value)
}
