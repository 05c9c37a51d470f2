package profile

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"chuhe/internal/library"
	"chuhe/internal/play"
)

type changeKind uint8

const (
	archiveGame  changeKind = iota // merge a game that was played into the library
	replaceEntry                   // give a game another name and record
	attachValue
	undoDelete
)

// change is one write to one game of the library.
type change struct {
	kind  changeKind
	entry library.Entry // has at least its ID

	game   play.Saved // of archiveGame
	inFile bool       // the file of games has a copy of game

	name  string // of attachValue
	value any

	undo func() error // of undoDelete

	err error // why it is still waiting
}

const entryKeyPrefix = "entry "

// key names the change among the failures.
func (c change) key() string {
	if c.kind == attachValue {
		return "attachment " + c.entry.ID
	}
	return entryKeyPrefix + c.entry.ID
}

func (c change) apply(l *library.Library) (err error) {
	switch c.kind {
	case archiveGame:
		_, err = l.Keep(c.entry)
	case replaceEntry:
		err = l.Replace(c.entry)
	case attachValue:
		err = l.Attach(c.entry.ID, c.name, c.value)
		if errors.Is(err, library.ErrNotFound) { // the game has been deleted
			return nil
		}
	case undoDelete:
		err = c.undo()
	}
	return err
}

// add puts a change after the others of its game, or in place of the last one if that is made needless.
func (b *backlog) add(c change) {
	var last, lastArchived *change
	for i := range b.changes {
		if old := &b.changes[i]; old.entry.ID == c.entry.ID {
			last = old
			if old.kind == archiveGame {
				lastArchived = old
			}
		}
	}
	switch {
	case c.repeats(lastArchived) && c.entry.Name == "":
	case c.repeats(last):
		last.entry.Name, b.gamesDirty = c.entry.Name, true
	case last == nil || last.kind != c.kind || c.kind == archiveGame || last.name != c.name:
		b.changes = append(b.changes, c)
	default:
		if c.kind == replaceEntry && c.entry.Attachments == nil && sameMainLine(c.entry, last.entry) {
			c.entry.Attachments = last.entry.Attachments
		}
		*last = c
	}
}

// repeats reports whether both changes archive a game in the same state. old may be nil.
func (c change) repeats(old *change) bool {
	return old != nil && c.kind == archiveGame && old.kind == archiveGame &&
		c.game.Outcome == old.game.Outcome && sameMainLine(c.entry, old.entry)
}

func sameMainLine(a, b library.Entry) bool {
	return slices.Equal(a.Record.MainLine(), b.Record.MainLine())
}

// take removes the changes of a game, and returns them.
func (b *backlog) take(id string) (taken []change) {
	b.changes = slices.DeleteFunc(b.changes, func(c change) bool {
		if c.entry.ID == id {
			b.noteRemoved(c)
			c.inFile = false
			taken = append(taken, c)
		}
		return c.entry.ID == id
	})
	return taken
}

// entry reads a game of the library as it will be once the backlog is saved. While two states of
// the game wait to be merged it fails, because an edit of either would overwrite the other.
func (b *backlog) entry(id string) (library.Entry, error) {
	e, err := b.library.Get(id)
	missing := errors.Is(err, library.ErrNotFound)
	for _, c := range b.changes {
		switch {
		case c.entry.ID != id:
		case c.kind == attachValue:
			e.Attachments = withAttachment(e.Attachments, c.name, c.value)
		case missing && c.kind != undoDelete:
			e, err, missing = c.entry, nil, false
		case err == nil && c.kind == replaceEntry:
			e = replaced(e, c.entry)
		default:
			return library.Entry{}, cmp.Or(c.err, err)
		}
	}
	if err != nil {
		return library.Entry{}, err
	}
	e.Record = e.Record.Clone()
	return e, nil
}

// replaced is what Library.Replace makes of an entry.
func replaced(old, e library.Entry) library.Entry {
	if e.Attachments != nil || !sameMainLine(old, e) {
		old.Attachments = e.Attachments
	}
	old.Name, old.Record = e.Name, e.Record
	return old
}

func withAttachment(old map[string]json.RawMessage, name string, value any) map[string]json.RawMessage {
	all := map[string]json.RawMessage{}
	maps.Copy(all, old)
	all[name], _ = json.Marshal(value) // the write reports a value that has no JSON
	return all
}
