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

// The library is kept on shelves: files that are replaced whole, small enough
// to rewrite for one game and few enough to open and fill quickly. An export is
// one long shelf. After the heading "chuhe-library VERSION COUNT", each line is
// an entry: checksum, summary, record and attachments, with tabs between.
const (
	folder        = "library"
	shelfSuffix   = ".games"
	magic         = record.LibraryMark
	formatVersion = 1
	shelfBytes    = 256 << 10 // a shelf of this size takes no more entries
)

func shelfName(number int) string { return fmt.Sprintf("%s/%06d%s", folder, number, shelfSuffix) }

// shelfNumber reads the number of a shelf, or of a copy that was set aside.
func shelfNumber(file string) (number int, isShelf bool) {
	digits, _, _ := strings.Cut(file, ".")
	number, _ = strconv.Atoi(digits)
	return number, folder+"/"+file == shelfName(number)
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

// A row is an entry as it is stored. Only its summary is parsed until more is needed.
type row struct {
	Summary
	line []byte
}

func checksum(body []byte) []byte { return fmt.Appendf(nil, "%08x", crc32.ChecksumIEEE(body)) }

func newRow(e Entry) (row, error) {
	summary := e.Summary()
	var fields [][]byte
	for _, value := range []any{summary, e.Record, e.Attachments} {
		field, err := json.Marshal(value) // compact, so without tabs and line breaks
		if err != nil {
			return row{}, err
		}
		fields = append(fields, field)
	}
	body := bytes.Join(fields, tab)
	return row{summary, bytes.Join([][]byte{checksum(body), body}, tab)}, nil
}

func (r row) checksum() string { return string(r.line[:bytes.IndexByte(r.line, '\t')]) }

var tab = []byte{'\t'}

func parseRow(line []byte) (r row, err error) {
	r.line = bytes.TrimSpace(line)
	sum, body, _ := bytes.Cut(r.line, tab)
	if !bytes.Equal(sum, checksum(body)) || bytes.Count(body, tab) != 2 {
		return r, errors.New("a game does not match its checksum")
	}
	summary, _, _ := bytes.Cut(body, tab)
	return r, json.Unmarshal(summary, &r.Summary)
}

// entry parses the rest of the row, and checks its moves.
func (r row) entry() (Entry, error) {
	e := Entry{ID: r.ID, Name: r.Name, Added: r.Added, Order: r.Order, Own: r.Own, Given: r.Given, Record: &record.Record{}}
	fields := bytes.Split(r.line, tab)
	if err := errors.Join(e.Record.UnmarshalJSON(fields[2]), json.Unmarshal(fields[3], &e.Attachments)); err != nil {
		return e, err
	}
	return e, e.Record.Check()
}

// A shelf is the content of one file.
type shelf struct {
	number int
	rows   []row
	// damage is set, with the file as it was, when some of it made no sense.
	damage   error
	original []byte
}

func readShelf(s *store.Store, number int) (*shelf, error) {
	sh := &shelf{number: number}
	data, err := s.Disk().Read(shelfName(number))
	if errors.Is(err, fs.ErrNotExist) {
		return sh, nil
	} else if err != nil {
		return nil, err
	}
	first, rest, _ := bytes.Cut(data, []byte{'\n'})
	count, err := parseHeading(shelfName(number), first)
	if _, newer := errors.AsType[*store.NewerError](err); newer {
		return nil, err
	}
	sh.damage, sh.original = err, data
	for line := range bytes.Lines(rest) {
		if r, err := parseRow(line); err != nil {
			sh.damage = err
		} else {
			sh.rows = append(sh.rows, r)
		}
	}
	if sh.damage == nil && count != len(sh.rows) {
		sh.damage = fmt.Errorf("it has %d of its %d games", len(sh.rows), count)
	}
	return sh, nil
}

func (sh *shelf) size() (bytes int) {
	for _, r := range sh.rows {
		bytes += len(r.line) + 1
	}
	return bytes
}

// setAside copies a damaged shelf to safety, and returns the *store.DamagedError
// to report. The shelf stays in place, so that a kill hides none of its sound games.
func (sh *shelf) setAside(s *store.Store) error {
	name := shelfName(sh.number) + ".copy"
	if err := s.Disk().Write(name, sh.original); err != nil {
		return fmt.Errorf("%s is damaged (%v) and cannot be set aside: %w", shelfName(sh.number), sh.damage, err)
	}
	err := s.SetAside(name, sh.damage)
	if damaged, ok := errors.AsType[*store.DamagedError](err); ok {
		damaged.Name, sh.damage = shelfName(sh.number), nil
	}
	return err
}

func (sh *shelf) write(s *store.Store) error {
	if sh.damage != nil {
		if err := sh.setAside(s); sh.damage != nil {
			return err
		}
	}
	if len(sh.rows) == 0 {
		return s.Disk().Remove(shelfName(sh.number))
	}
	data := append(make([]byte, 0, sh.size()+64), heading(len(sh.rows))...)
	for _, r := range sh.rows {
		data = append(append(data, r.line...), '\n')
	}
	return s.Disk().Write(shelfName(sh.number), data)
}
