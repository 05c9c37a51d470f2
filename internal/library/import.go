package library

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"io"
	"path"
	"slices"
	"strings"
	"time"

	"chuhe/internal/record"
)

// Report tells how far an import has come.
type Report struct {
	Progress float64 // from 0 to 1
	Added    int     // games that are safely on the disk
	Known    int     // games that the library had already
	// LastID is the ID of the latest game that was added or known.
	LastID string
	// Faulty are the games that were not added, and an archive's files that hold
	// none. The moves before their faults can be added with Add.
	Faulty []record.Reading
}

// Import adds the games of a file in any format, of an archive, or of an exported library.
// name is the file's, which a lone game without a title takes. progress, if not
// nil, is called now and then on this goroutine. Cancelling ctx keeps the games
// read so far; so does a failure.
func (l *Library) Import(ctx context.Context, file io.Reader, name string, progress func(Report)) (Report, error) {
	b := l.newBatch(progress)
	r := bufio.NewReader(contextReader{ctx, file})
	var err error
	if head, _ := r.Peek(len(byteOrderMark + magic)); bytes.HasPrefix(bytes.TrimPrefix(head, []byte(byteOrderMark)), []byte(magic)) {
		err = b.readExport(ctx, r, name)
	} else {
		err = b.readRecords(ctx, r, name)
	}
	return b.finish(err)
}

const byteOrderMark = "\ufeff"

type contextReader struct {
	ctx context.Context
	io.Reader
}

func (r contextReader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.Reader.Read(p)
}

// Add adds what was read of faulty games from a file of that name, in few writes.
func (l *Library) Add(readings []record.Reading, name string) (Report, error) {
	b := l.newBatch(nil)
	for _, reading := range readings {
		if err := b.addReading(reading, name); err != nil {
			return b.finish(err)
		}
	}
	return b.finish(nil)
}

// A batch gathers entries until they fill a segment.
type batch struct {
	Report
	library  *Library
	progress func(Report)
	started  time.Time
	count    int

	entries []storedEntry
	ids     map[string]bool // of entries
	bytes   int
}

func (l *Library) newBatch(progress func(Report)) *batch {
	return &batch{library: l, progress: progress, started: l.now(), ids: map[string]bool{}}
}

func (b *batch) readRecords(ctx context.Context, file io.Reader, name string) error {
	data, err := record.Load(file)
	if err != nil {
		return err
	}
	for reading := range record.Read(data) {
		if len(reading.Faults) > 0 && reading.Faults[0].Game == 0 && reading.File == "" {
			return reading.Faults[0]
		}
		if len(reading.Faults) > 0 {
			b.Faulty = append(b.Faulty, reading)
		} else if err := b.addReading(reading, name); err != nil {
			return err
		}
		if err := b.advance(ctx, reading.Progress); err != nil {
			return err
		}
	}
	return nil
}

// nameFor names a game after its file, if it is alone there and says nothing of itself.
func nameFor(reading record.Reading, file string) string {
	r := reading.Record
	if !reading.Alone || shownTag(r, record.TagTitle)+shownTag(r, record.TagFirst)+shownTag(r, record.TagEvent) != "" {
		return ""
	}
	_, file = path.Split(cmp.Or(reading.File, file))
	return record.Excerpt(strings.TrimSuffix(file, path.Ext(file)))
}

// advance counts a game, and tells of it if the progress would show.
func (b *batch) advance(ctx context.Context, progress float64) error {
	b.count++
	shows := int(progress*100) > int(b.Progress*100)
	b.Progress = progress
	if shows && b.progress != nil {
		b.progress(b.Report)
	}
	if progress >= 1 {
		return nil
	}
	return ctx.Err()
}

func (b *batch) has(id string) bool { return b.ids[id] || b.library.lookup(id) != nil }

func (b *batch) addReading(reading record.Reading, file string) error {
	r := reading.Record
	return b.add(Entry{ID: IDFor(r), Name: nameFor(reading, file), Added: b.started, Order: b.Added + len(b.entries), Record: r})
}

func (b *batch) add(e Entry) error {
	b.LastID = e.ID
	if b.has(e.ID) {
		b.Known++
		return nil
	}
	r, err := encodeEntry(e)
	if err != nil {
		return err
	}
	b.entries, b.ids[e.ID], b.bytes = append(b.entries, r), true, b.bytes+len(r.line)
	if b.bytes < segmentBytes {
		return nil
	}
	return b.flush()
}

func (b *batch) flush() error {
	b.library.writing.Lock()
	defer b.library.writing.Unlock()
	entries := slices.DeleteFunc(b.entries, func(r storedEntry) bool { return b.library.lookup(r.ID) != nil }) // kept meanwhile
	b.Known += len(b.entries) - len(entries)
	added, err := b.library.insert(entries)
	b.Added += added
	b.entries, b.bytes = nil, 0
	clear(b.ids)
	return err
}

func (b *batch) finish(err error) (Report, error) {
	if flushErr := b.flush(); flushErr != nil {
		err = flushErr
	}
	return b.Report, err
}
