package library

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"chuhe/internal/store"
)

// A segment of this size takes no more entries.
const segmentBytes = 256 << 10

// A segment is the content of one of the library's files. They are replaced whole, and
// are small enough to rewrite for one game and few enough to open and fill quickly.
type segment struct {
	number, version int
	// data is the file as it was read or last written.
	data []byte
	// entries leaves out those that have a tombstone.
	entries    []storedEntry
	tombstones []string
	// damage is set if some of the file made no sense, and lost counts the games that could not be read.
	damage error
	lost   int
}

// readSegment gives an empty segment for a missing file. After an error, only lost is
// meaningful, and the file must not be written.
func (l *Library) readSegment(number int, files listing) (*segment, error) {
	seg := &segment{number: number, version: l.format.version, tombstones: files[number]}
	var err error
	switch seg.data, err = l.store.Disk().Read(segmentName(number)); {
	case errors.Is(err, fs.ErrNotExist):
		return seg, nil
	case err != nil:
		seg.lost = 1 // at least, since a segment is never empty
		return seg, err
	}
	if err := seg.parse(l.format); err != nil {
		return seg, err
	}
	if len(seg.tombstones) > 0 {
		seg.entries = slices.DeleteFunc(seg.entries, func(s storedEntry) bool {
			return slices.Contains(seg.tombstones, seg.tombstoneFor(s))
		})
	}
	return seg, nil
}

func (seg *segment) parse(f format) error {
	heading, _, _ := bytes.Cut(seg.data, []byte{'\n'})
	version, count, err := f.parseHeading(segmentName(seg.number), heading)
	if _, newer := errors.AsType[*store.NewerError](err); newer {
		seg.lost = max(count, 1)
		return err
	}
	seg.version = version
	badLines, cause := seg.parseLines(f)
	seg.damage = cmp.Or(err, cause)
	switch sound := len(seg.entries); {
	case count > sound: // more exact than the lines, which damage can split or join
		seg.lost = count - sound
	case err != nil:
		seg.lost = max(badLines, 1-sound)
	}
	if seg.damage == nil && count != len(seg.entries) {
		seg.damage = fmt.Errorf("it has %d games, and its heading says %d", len(seg.entries), count)
	}
	return nil
}

// parseLines tries the first line too, which is a game if the heading has been cut off.
func (seg *segment) parseLines(f format) (badLines int, cause error) {
	offset := 0
	for line := range bytes.Lines(seg.data) {
		s, err := f.parseEntry(line, seg.version)
		if err == nil {
			s.place = place{offset, len(line)}
			seg.entries = append(seg.entries, s)
		} else if offset > 0 && len(bytes.TrimSpace(line)) > 0 {
			badLines, cause = badLines+1, err
		}
		offset += len(line)
	}
	return badLines, cause
}

// find returns the position of an entry, or -1. If an ID is there twice, the later one counts.
func (seg *segment) find(id string) int {
	for i, s := range slices.Backward(seg.entries) {
		if s.ID == id {
			return i
		}
	}
	return -1
}

// edit changes an entry in memory, and tells whether that made a difference.
func (seg *segment) edit(i int, edit func(*Entry)) (changed bool, err error) {
	e, err := seg.entries[i].decode()
	if err != nil {
		return false, err
	}
	edit(&e)
	edited, err := encodeEntry(e)
	if err != nil || bytes.Equal(edited.line, seg.entries[i].line) {
		return false, err
	}
	seg.entries[i] = edited
	return true, nil
}

// encode returns the segment as it will be once its entries are written.
func (seg *segment) encode(f format) *segment {
	next := &segment{number: seg.number, version: f.version, entries: slices.Clone(seg.entries)}
	next.data = append(make([]byte, 0, len(seg.data)), f.heading(len(seg.entries))...)
	for i, s := range next.entries {
		next.entries[i].place = place{len(next.data), len(s.line) + 1}
		next.data = append(append(next.data, s.line...), '\n')
	}
	return next
}

// openSegment reads a segment afresh, since another program may have changed it,
// and brings the index up to date with it. The caller holds l.writing.
func (l *Library) openSegment(number int) (*segment, error) {
	files, err := l.listFolder()
	if err != nil {
		return nil, err
	}
	seg, err := l.readSegment(number, files)
	if err != nil {
		return nil, err
	}
	l.index(seg)
	l.noteDamage(seg)
	return seg, nil
}

// segmentWithRoom reads the last segment, or else the missing one after it. It passes over
// a segment with tombstones, since one of them could hide a game that is added again.
func (l *Library) segmentWithRoom() (*segment, error) {
	files, err := l.listFolder()
	if err != nil {
		return nil, err
	}
	last := files.last()
	for number := max(last, 1); ; number++ {
		seg, err := l.readSegment(number, files)
		if err != nil && number > last {
			return nil, err
		}
		if err == nil && seg.damage == nil && len(seg.tombstones) == 0 && len(seg.data) < segmentBytes {
			return seg, nil
		}
	}
}

// writeSegment replaces the file that seg was read from. The caller has held l.writing since.
func (l *Library) writeSegment(seg *segment) (err error) {
	if err := l.setAside(seg); err != nil {
		return err
	}
	next := seg.encode(l.format)
	if len(next.entries) == 0 {
		err = l.store.Disk().Remove(segmentName(seg.number))
	} else {
		err = l.store.Disk().Write(segmentName(seg.number), next.data)
	}
	if err != nil {
		return err
	}
	l.index(next)
	l.noteRepair(seg.number)
	for _, tombstone := range seg.tombstones {
		_ = l.store.Disk().Remove(tombstone) // one that stays matches nothing, and Load tries again
	}
	return nil
}
