package library

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"chuhe/internal/record"
	"chuhe/internal/store"
)

// A format describes the library's files. After the heading "chuhe-library VERSION COUNT",
// each line is an entry: checksum, summary, record and attachments, with tabs between.
type format struct {
	version int
	// migrations convert one entry, as the JSON array [summary, record, attachments].
	// They serve both old segments and old exports.
	migrations store.Migrations
}

var currentFormat = format{version: 2}

const magic = record.LibraryMark

var tab = []byte{'\t'}

func (f format) heading(count int) string { return fmt.Sprintf("%s %d %d\n", magic, f.version, count) }

// parseHeading returns a file's version and the number of entries that it promises.
// A file whose heading is unreadable is taken to be of the current version.
func (f format) parseHeading(name string, line []byte) (version, count int, err error) {
	n, _ := fmt.Sscanf(string(line), magic+" %d %d", &version, &count)
	switch {
	case version > f.version:
		return version, count, &store.NewerError{Name: name, Version: version}
	case n < 2 || version < 1:
		return f.version, 0, errors.New("its heading is unreadable")
	}
	return version, count, nil
}

// A storedEntry is an entry as a line of the current format. Only its summary is parsed until more is needed.
type storedEntry struct {
	Summary
	line []byte
	// place is set for an entry of a segment.
	place place
}

// A place is the range of a line in its file.
type place struct{ offset, length int }

func checksum(body []byte) []byte { return fmt.Appendf(nil, "%08x", crc32.ChecksumIEEE(body)) }

func (s storedEntry) checksum() [8]byte { return [8]byte(s.line) }

// fields returns the summary, the record and the attachments.
func (s storedEntry) fields() [3]json.RawMessage {
	fields := bytes.Split(s.line, tab)
	return [...]json.RawMessage{fields[1], fields[2], fields[3]}
}

func encodeEntry(e Entry) (storedEntry, error) {
	summary := e.Summary()
	line, err := encodeLine(summary, e.Record, e.Attachments)
	return storedEntry{Summary: summary, line: line}, err
}

func encodeLine(summary, record, attachments any) ([]byte, error) {
	var fields [][]byte
	for _, value := range []any{summary, record, attachments} {
		field, err := json.Marshal(value) // compact, so without tabs and line breaks
		if err != nil {
			return nil, err
		}
		fields = append(fields, field)
	}
	body := bytes.Join(fields, tab)
	return bytes.Join([][]byte{checksum(body), body}, tab), nil
}

// parseEntry checks a line from a file of the given version, and brings it up to date.
func (f format) parseEntry(line []byte, version int) (s storedEntry, err error) {
	s.line = bytes.TrimSpace(line)
	sum, body, _ := bytes.Cut(s.line, tab)
	if !bytes.Equal(sum, checksum(body)) || bytes.Count(body, tab) != 2 {
		return s, errors.New("a game does not match its checksum")
	}
	if version < f.version && len(f.migrations) > 0 {
		if s.line, err = f.migrate(body, version); err != nil {
			return s, err
		}
	}
	err = json.Unmarshal(bytes.SplitN(s.line, tab, 3)[1], &s.Summary)
	if s.Collection == "" {
		s.Collection = firstCollection(s.ID)
	}
	return s, err
}

func (f format) migrate(body []byte, version int) (line []byte, err error) {
	array := fmt.Appendf(nil, "[%s]", bytes.ReplaceAll(body, tab, []byte{','}))
	if array, err = f.migrations.Apply(array, version, f.version); err != nil {
		return nil, err
	}
	var fields [3]json.RawMessage
	if err := json.Unmarshal(array, &fields); err != nil {
		return nil, err
	}
	return encodeLine(fields[0], fields[1], fields[2])
}

// decode parses the rest of the line, and checks its moves.
func (s storedEntry) decode() (Entry, error) {
	e := Entry{
		ID: s.ID, Name: s.Name, Added: s.Added, Order: s.Order, Own: s.Own, Given: s.Given,
		Collection: s.Collection, Folder: s.Folder, Favourite: s.Favourite, Record: &record.Record{},
	}
	fields := s.fields()
	if err := errors.Join(e.Record.UnmarshalJSON(fields[1]), json.Unmarshal(fields[2], &e.Attachments)); err != nil {
		return e, err
	}
	return e, e.Record.Check()
}
