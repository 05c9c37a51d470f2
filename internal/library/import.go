package library

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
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
	// AddedIDs are those of the games that Added counts. Deleting them undoes the import.
	AddedIDs []string
	// Headings counts the chapter headings and pages of text, which are passed over.
	Headings int
	// Faulty are the games that were not added, and the files that hold none or are
	// in a format that is not read. The moves before their faults can be added with Add.
	Faulty []record.Reading
	// UnlistedGames and UnlistedFiles count those for which Faulty had no more room.
	UnlistedGames, UnlistedFiles int
	// Failed are the files of ImportAll that could not be read to their end.
	Failed []Failure
}

// The limits of Report.Faulty, which stays in memory however long the file is.
const (
	maxFaulty      = 2000
	maxFaultyBytes = 32 << 20
)

// Import adds the games of a file in any format, of an archive, or of an exported library.
// name is the file's, which its collection takes, or a lone game without a title. progress, if not
// nil, is called now and then on this goroutine. Cancelling ctx keeps the games
// read so far; so does a failure.
func (l *Library) Import(ctx context.Context, file io.Reader, name string, progress func(Report)) (Report, error) {
	b := l.newBatch(progress)
	return b.finish(b.readFile(ctx, file, name))
}

func (b *batch) readFile(ctx context.Context, file io.Reader, name string) error {
	b.count = 0
	r := bufio.NewReader(record.WithContext(ctx, file))
	head, err := r.Peek(len(byteOrderMark + magic))
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if bytes.HasPrefix(bytes.TrimPrefix(head, []byte(byteOrderMark)), []byte(magic)) {
		return b.readExport(ctx, r, name)
	}
	return b.readRecords(ctx, unread(file, r), name)
}

const byteOrderMark = "\ufeff"

// unread gives the file itself if it can go back over what was buffered, since then it need not be copied.
func unread(file io.Reader, buffered *bufio.Reader) io.Reader {
	if seeker, ok := file.(io.Seeker); ok && buffered.Buffered() > 0 {
		if _, err := seeker.Seek(-int64(buffered.Buffered()), io.SeekCurrent); err == nil {
			return file
		}
	}
	return buffered
}

// Add adds what was read of faulty games from a file of that name, in few writes.
func (l *Library) Add(readings []record.Reading, name string) (Report, error) {
	b := l.newBatch(nil)
	for _, reading := range readings {
		file := name
		if name == "" { // ImportAll has put it before the path
			file, reading.File, _ = strings.Cut(reading.File, "/")
		}
		if err := b.addReading(reading, file); err != nil {
			return b.finish(err)
		}
	}
	return b.finish(nil)
}

// A batch gathers entries until they fill a segment.
type batch struct {
	Report
	library     *Library
	progress    func(Report)
	started     time.Time
	count       int // of the games in the present file
	faultyBytes int
	// filesDone of files have been read.
	filesDone, files int

	entries []storedEntry
	ids     map[string]bool // of entries
	bytes   int
}

func (l *Library) newBatch(progress func(Report)) *batch {
	return &batch{library: l, progress: progress, started: l.now(), files: 1, ids: map[string]bool{}}
}

func (b *batch) readRecords(ctx context.Context, r io.Reader, name string) error {
	file, err := record.Open(ctx, r)
	if err != nil {
		return err
	}
	defer file.Close()
	headingsBefore := b.Headings
	for reading := range file.Games() {
		if err := b.take(reading, name); err != nil {
			return err
		}
		if err := b.advance(ctx, reading.Progress); err != nil {
			return err
		}
	}
	if b.Headings-headingsBefore == b.count {
		return &record.Error{Reason: record.HeadingOnly}
	}
	return nil
}

func (b *batch) take(reading record.Reading, name string) error {
	if reading.Heading {
		b.Headings++
		return nil
	}
	if len(reading.Faults) == 0 {
		return b.addReading(reading, name)
	}
	// A fault that has a text, such as a format's name, is listed so that the text is shown.
	if fault := reading.Faults[0]; fault.Game == 0 && reading.File == "" && fault.Text == "" {
		return fault
	}
	b.addFaulty(reading)
	return nil
}

// addFaulty lists a game while there is room, and only counts it after that.
func (b *batch) addFaulty(reading record.Reading) {
	switch {
	case len(b.Faulty) < maxFaulty && b.faultyBytes < maxFaultyBytes:
		b.Faulty = append(b.Faulty, reading)
		b.faultyBytes += memoryOf(reading.Record)
	case reading.Faults[0].Game == 0:
		b.UnlistedFiles++
	default:
		b.UnlistedGames++
	}
}

// memoryOf estimates the bytes that a record takes.
func memoryOf(r *record.Record) (size int) {
	const perMove = 100
	if r == nil {
		return 0
	}
	for _, tag := range r.Tags {
		size += len(tag.Name) + len(tag.Value)
	}
	for node := range r.Root.All() {
		size += perMove + len(node.Comment)
	}
	return size
}

// nameFor names a game after its file, if it is alone there and says nothing of itself.
func nameFor(reading record.Reading, file string) string {
	r := reading.Record
	if !reading.Alone || shownTag(r, record.TagTitle)+shownTag(r, record.TagFirst)+shownTag(r, record.TagEvent) != "" {
		return ""
	}
	_, file = path.Split(cmp.Or(reading.File, file))
	return record.Excerpt(withoutExtension(file))
}

// advance counts a game, and tells of it if the progress would show.
func (b *batch) advance(ctx context.Context, progress float64) error {
	b.count++
	progress = (float64(b.filesDone) + progress) / float64(b.files)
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
	e := Entry{ID: IDFor(r), Name: nameFor(reading, file), Added: b.started, Order: b.Added + len(b.entries), Record: r}
	e.Collection, e.Folder = filing(reading, file)
	return b.add(e)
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
	for _, s := range entries[:added] {
		b.AddedIDs = append(b.AddedIDs, s.ID)
	}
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
