package library

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"

	"chuhe/internal/record"
	"chuhe/internal/store"
)

// readExport reads line by line, so a library may be larger than record.MaxFileSize; one game may not.
func (b *batch) readExport(ctx context.Context, file io.Reader, name string) error {
	r := exportReader{batch: b, notes: map[string]notes{}}
	err := r.read(ctx, file, name)
	return cmp.Or(b.library.mergeNotes(r.notes), err)
}

// An exportReader adds the games of an exported library to a batch.
type exportReader struct {
	batch   *batch
	version int
	// notes, by ID, are for games that are here already. They are merged at the
	// end, so that each segment is rewritten once.
	notes map[string]notes
}

// notes are what a player can add to a game without changing its record.
type notes struct {
	recordID    string // of the record that they describe
	name        string
	favourite   bool
	attachments map[string]json.RawMessage
}

func (r *exportReader) read(ctx context.Context, file io.Reader, name string) error {
	b := r.batch
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, record.MaxFileSize)
	lines.Split(scanAnyLines)
	lines.Scan()
	version, count, err := b.library.format.parseHeading(name, bytes.TrimPrefix(lines.Bytes(), []byte(byteOrderMark)))
	if _, newer := errors.AsType[*store.NewerError](err); newer {
		return err
	}
	r.version = version
	for lines.Scan() && lines.Err() == nil {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		if err := r.add(lines.Bytes()); err != nil {
			return err
		}
		if err := b.advance(ctx, min(float64(b.count+1)/float64(max(count, 1)), 1)); err != nil {
			return err
		}
	}
	switch {
	case errors.Is(lines.Err(), bufio.ErrTooLong):
		return &record.Error{Reason: record.TooLarge}
	case lines.Err() == nil && (b.count < count || err != nil):
		return &record.Error{Reason: record.CutShort}
	}
	return lines.Err()
}

// scanAnyLines ends a line at CR too, in case the file was changed on its way.
func scanAnyLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if i := bytes.IndexAny(data, "\r\n"); i >= 0 {
		return i + 1, data[:i], nil
	}
	return bufio.ScanLines(data, atEOF)
}

func (r *exportReader) add(line []byte) error {
	b := r.batch
	s, err := b.library.format.parseEntry(line, r.version)
	if err == nil && b.library.holdsExactly(s) {
		b.Known, b.LastID = b.Known+1, s.ID
		return nil
	}
	var theirs Entry
	if err == nil {
		theirs, err = s.decode()
	}
	if err != nil {
		fault := &record.Error{Reason: record.Damaged, Game: b.count + 1, Cause: err}
		b.addFaulty(record.Reading{Faults: []*record.Error{fault}})
		return nil
	}
	n := notes{IDFor(theirs.Record), theirs.Name, theirs.Favourite, theirs.Attachments}
	switch ours, err := b.library.Get(theirs.ID); {
	case errors.Is(err, ErrNotFound):
	case err != nil || IDFor(ours.Record) != n.recordID:
		theirs.ID += "-" + n.recordID // ours differs or cannot be opened, so both are kept
	case n.addTo(&ours):
		r.notes[theirs.ID] = n
	}
	return b.add(theirs)
}

// holdsExactly spares the disk for a game that has not changed since the export.
func (l *Library) holdsExactly(s storedEntry) bool {
	at := l.lookup(s.ID)
	return at != nil && at.checksum == s.checksum()
}

// addTo gives e the notes that it lacks, and tells whether there were any.
func (n notes) addTo(e *Entry) (added bool) {
	if e.Name == "" && n.name != "" {
		e.Name, added = n.name, true
	}
	if n.favourite && !e.Favourite {
		e.Favourite, added = true, true
	}
	for name, value := range n.attachments {
		if _, has := e.Attachments[name]; !has {
			e.attach(map[string]json.RawMessage{name: value})
			added = true
		}
	}
	return added
}

func (l *Library) mergeNotes(byID map[string]notes) error {
	return l.eachSegment(slices.Collect(maps.Keys(byID)), func(seg *segment, chosen map[string]bool) error {
		for i, s := range seg.entries {
			if !chosen[s.ID] {
				continue
			}
			_, err := seg.edit(i, func(e *Entry) {
				if n := byID[s.ID]; IDFor(e.Record) == n.recordID { // it may have been edited during the import
					n.addTo(e)
				}
			})
			if err != nil {
				return err
			}
		}
		return l.writeSegment(seg)
	})
}
