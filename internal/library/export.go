package library

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"slices"

	"chuhe/internal/record"
	"chuhe/internal/store"
)

// Export writes the whole library as one file that Import reads, and returns the number of games.
func (l *Library) Export(w io.Writer) (int, error) {
	l.writing.Lock()
	defer l.writing.Unlock()
	indexed, segments := l.sortedIndex(), map[int]bool{}
	for _, c := range indexed {
		segments[c.segment] = true
	}
	out := bufio.NewWriter(w) // which keeps its first error for Flush
	_, _ = out.WriteString(heading(len(indexed)))
	written := 0
	for _, number := range slices.Sorted(maps.Keys(segments)) {
		seg, err := readSegment(l.store, number)
		if err != nil {
			return written, err
		}
		for _, r := range seg.entries {
			if c := l.lookup(r.ID); c != nil && c.segment == number {
				_, _ = out.Write(r.line)
				_ = out.WriteByte('\n')
				written++
			}
		}
	}
	err := out.Flush()
	if err == nil && written < len(indexed) {
		err = errors.New("some games can no longer be read from the disk")
	}
	return written, err
}

// readExport reads line by line, so a library may be larger than record.MaxFileSize; one game may not.
func (b *batch) readExport(ctx context.Context, file io.Reader, name string) error {
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, record.MaxFileSize)
	lines.Split(scanAnyLines)
	lines.Scan()
	count, err := parseHeading(name, bytes.TrimPrefix(lines.Bytes(), []byte(byteOrderMark)))
	if _, newer := errors.AsType[*store.NewerError](err); newer {
		return err
	}
	for lines.Scan() && lines.Err() == nil {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		if err := b.addExported(lines.Bytes()); err != nil {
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

func (b *batch) addExported(line []byte) error {
	r, err := parseEntry(line)
	if err == nil && b.library.holdsExactly(r) {
		b.Known, b.LastID = b.Known+1, r.ID
		return nil
	}
	var e Entry
	if err == nil {
		e, err = r.decode()
	}
	if err != nil {
		fault := &record.Error{Reason: record.Damaged, Game: b.count + 1, Cause: err}
		b.Faulty = append(b.Faulty, record.Reading{Faults: []*record.Error{fault}})
		return nil
	}
	ours, err := b.library.Get(e.ID)
	switch {
	case err != nil:
	case IDFor(ours.Record) != IDFor(e.Record):
		e.ID += "-" + IDFor(e.Record) // both were changed apart, so both are kept
	case ours.Name == "" && e.Name != "" || len(ours.Attachments) < len(e.Attachments):
		err := b.library.edit(e.ID, func(ours *Entry) {
			e.attach(ours.Attachments)
			ours.Name, ours.Attachments = cmp.Or(ours.Name, e.Name), e.Attachments
		})
		if err != nil {
			return err
		}
	}
	return b.add(e)
}

// holdsExactly spares reading a segment for each game that has not changed since the export.
func (l *Library) holdsExactly(r storedEntry) bool {
	c := l.lookup(r.ID)
	return c != nil && c.checksum == r.checksum()
}
