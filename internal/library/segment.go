package library

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"strconv"
	"strings"

	"chuhe/internal/record"
	"chuhe/internal/store"
)

// The library is kept in segments: files that are replaced whole, small enough
// to rewrite for one game and few enough to open and fill quickly. An export is
// one long segment. After the heading "chuhe-library VERSION COUNT", each line is
// an entry: checksum, summary, record and attachments, with tabs between.
const (
	folder        = "library"
	segmentSuffix = ".games"
	magic         = record.LibraryMark
	formatVersion = 1
	segmentBytes  = 256 << 10 // a segment of this size takes no more entries
)

func segmentName(number int) string { return fmt.Sprintf("%s/%06d%s", folder, number, segmentSuffix) }

// segmentNumber reads the number of a segment, or of a copy that was set aside.
func segmentNumber(file string) (number int, isSegment bool) {
	digits, _, _ := strings.Cut(file, ".")
	number, _ = strconv.Atoi(digits)
	return number, folder+"/"+file == segmentName(number)
}

func heading(count int) string { return fmt.Sprintf("%s %d %d\n", magic, formatVersion, count) }

// parseHeading gives the number of entries that a heading promises.
func parseHeading(name string, line []byte) (count int, err error) {
	var version int
	n, _ := fmt.Sscanf(string(line), magic+" %d %d", &version, &count)
	switch {
	case version > formatVersion:
		return 0, &store.NewerError{Name: name, Version: version}
	case n < 2 || version < 1:
		return 0, errors.New("its heading is unreadable")
	}
	return count, nil
}

// A storedEntry is an entry as it is stored. Only its summary is parsed until more is needed.
type storedEntry struct {
	Summary
	line []byte
}

func checksum(body []byte) []byte { return fmt.Appendf(nil, "%08x", crc32.ChecksumIEEE(body)) }

func encodeEntry(e Entry) (storedEntry, error) {
	summary := e.Summary()
	var fields [][]byte
	for _, value := range []any{summary, e.Record, e.Attachments} {
		field, err := json.Marshal(value) // compact, so without tabs and line breaks
		if err != nil {
			return storedEntry{}, err
		}
		fields = append(fields, field)
	}
	body := bytes.Join(fields, tab)
	return storedEntry{summary, bytes.Join([][]byte{checksum(body), body}, tab)}, nil
}

func (r storedEntry) checksum() string { return string(r.line[:bytes.IndexByte(r.line, '\t')]) }

var tab = []byte{'\t'}

func parseEntry(line []byte) (r storedEntry, err error) {
	r.line = bytes.TrimSpace(line)
	sum, body, _ := bytes.Cut(r.line, tab)
	if !bytes.Equal(sum, checksum(body)) || bytes.Count(body, tab) != 2 {
		return r, errors.New("a game does not match its checksum")
	}
	summary, _, _ := bytes.Cut(body, tab)
	return r, json.Unmarshal(summary, &r.Summary)
}

// decode parses the rest of the line, and checks its moves.
func (r storedEntry) decode() (Entry, error) {
	e := Entry{ID: r.ID, Name: r.Name, Added: r.Added, Order: r.Order, Own: r.Own, Given: r.Given, Record: &record.Record{}}
	fields := bytes.Split(r.line, tab)
	if err := errors.Join(e.Record.UnmarshalJSON(fields[2]), json.Unmarshal(fields[3], &e.Attachments)); err != nil {
		return e, err
	}
	return e, e.Record.Check()
}

// A segment is the content of one file.
type segment struct {
	number  int
	entries []storedEntry
	// damage is set, with the file as it was, when some of it made no sense.
	damage   error
	original []byte
}

func readSegment(s *store.Store, number int) (*segment, error) {
	seg := &segment{number: number}
	data, err := s.Disk().Read(segmentName(number))
	if errors.Is(err, fs.ErrNotExist) {
		return seg, nil
	} else if err != nil {
		return nil, err
	}
	first, rest, _ := bytes.Cut(data, []byte{'\n'})
	count, err := parseHeading(segmentName(number), first)
	if _, newer := errors.AsType[*store.NewerError](err); newer {
		return nil, err
	}
	seg.damage, seg.original = err, data
	for line := range bytes.Lines(rest) {
		if r, err := parseEntry(line); err != nil {
			seg.damage = err
		} else {
			seg.entries = append(seg.entries, r)
		}
	}
	if seg.damage == nil && count != len(seg.entries) {
		seg.damage = fmt.Errorf("it has %d of its %d games", len(seg.entries), count)
	}
	return seg, nil
}

func (seg *segment) size() (bytes int) {
	for _, r := range seg.entries {
		bytes += len(r.line) + 1
	}
	return bytes
}

// setAside copies a damaged segment to safety, and returns the *store.DamagedError
// to report. The segment stays in place, so that a kill hides none of its sound games.
func (seg *segment) setAside(s *store.Store) error {
	name := segmentName(seg.number) + ".copy"
	if err := s.Disk().Write(name, seg.original); err != nil {
		return fmt.Errorf("%s is damaged (%v) and cannot be set aside: %w", segmentName(seg.number), seg.damage, err)
	}
	err := s.SetAside(name, seg.damage)
	if damaged, ok := errors.AsType[*store.DamagedError](err); ok {
		damaged.Name, seg.damage = segmentName(seg.number), nil
	}
	return err
}

func (seg *segment) write(s *store.Store) error {
	if seg.damage != nil {
		if err := seg.setAside(s); seg.damage != nil {
			return err
		}
	}
	if len(seg.entries) == 0 {
		return s.Disk().Remove(segmentName(seg.number))
	}
	data := append(make([]byte, 0, seg.size()+64), heading(len(seg.entries))...)
	for _, r := range seg.entries {
		data = append(append(data, r.line...), '\n')
	}
	return s.Disk().Write(segmentName(seg.number), data)
}
