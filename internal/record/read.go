package record

import (
	"io"
	"iter"
	"strings"
	"unicode"
)

// Reading is one game of a file.
type Reading struct {
	// Record holds what could be read: each line stops before its first fault.
	// It is nil where a fault leaves no move to offer.
	Record *Record
	// Faults is empty for a game that was read whole. A fault of the main line comes first.
	Faults []*Error
	// Progress is the part of the data that has been read, from 0 to 1.
	Progress float64
	// File is the path within an archive, or empty. Alone is set for a file's only game.
	File  string
	Alone bool
}

// A textFormat is told from its content.
type textFormat struct {
	fits func(text string) bool
	read func(text string, yield func(Reading) bool)
}

// textFormats are tried in order. What fits none is read as PGN or a pasted list.
var textFormats = []textFormat{
	{isBinary, func(string, func(Reading) bool) {}},
	{isDhtmlXQ, readDhtmlXQ},
	{isPSQ, readPSQ},
	{isGrid, readGrid},
	{isMoveList, readMoveList},
}

// Load reads a file into memory, and fails with an *Error once it passes MaxFileSize.
func Load(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if len(data) > MaxFileSize {
		return nil, &Error{Reason: TooLarge}
	}
	return data, err
}

// Read yields the games in data, which may be in any format and encoding, or an
// archive of such files. It yields at least once: a file without a game gives a
// fault whose Game is 0.
func Read(data []byte) iter.Seq[Reading] {
	return func(yield func(Reading) bool) {
		switch {
		case len(data) > MaxFileSize:
			yield(failure(&Error{Reason: TooLarge}))
		case isArchive(data):
			readArchive(data, yield)
		default:
			readFile(data, yield)
		}
	}
}

// LibraryMark opens an exported library, which holds moves but is no record.
const LibraryMark = "chuhe-library"

// readFile numbers a file's games, and reports whether to read on. Each game
// waits for the next, which shows whether it was the last.
func readFile(data []byte, yield func(Reading) bool) (more bool) {
	latest, count, more := failure(&Error{Reason: NoRecord}), 0, true
	take := func(r Reading) bool {
		more = count == 0 || yield(latest)
		count++
		for _, fault := range r.Faults {
			fault.Game = count
		}
		latest = r
		return more
	}
	if isXQF(data) {
		take(readXQF(data))
	} else if text := decode(data); strings.HasPrefix(trim(text), LibraryMark) {
		latest = failure(&Error{Reason: WholeLibrary})
	} else if !isArchive(data) {
		readerOf(text)(text, take)
	}
	latest.Progress, latest.Alone = 1, count == 1
	return more && yield(latest)
}

func readerOf(text string) func(string, func(Reading) bool) {
	for _, format := range textFormats {
		if format.fits(text) {
			return format.read
		}
	}
	return readText
}

// isBinary tells a picture or another program's database, in which moves would be found by chance.
func isBinary(text string) bool {
	sample := strings.TrimRight(text[:min(len(text), sniffBytes)], "\x00\x1a") // old programs pad with these
	odd := 0
	for _, r := range sample {
		if unicode.IsControl(r) && !unicode.IsSpace(r) || r == unicode.ReplacementChar {
			odd++
		}
	}
	return odd > 16 && odd*25 > len(sample) && !pgnOpening.MatchString(sample)
}

func failure(fault *Error) Reading { return Reading{Faults: []*Error{fault}, Progress: 1} }
