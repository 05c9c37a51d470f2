package record

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"iter"
)

// Reading is one game of a file.
type Reading struct {
	// Record holds what could be read: each line stops before its first fault.
	// It is nil where a fault leaves no move to offer, and for a heading.
	Record *Record
	// Faults is empty for a game that was read whole. A fault of the main line comes first.
	Faults []*Error
	// Heading is set for an empty board, on which books put a chapter's heading
	// or a page of text. It is neither a game nor a fault.
	Heading bool
	// Chapter is the title of the latest heading in the file, or empty.
	Chapter string
	// Progress is the part of the data that has been read, from 0 to 1.
	Progress float64
	// File is the path within an archive, or empty. Alone is set for a file's only game.
	File  string
	Alone bool
}

// Read yields the games in data, as [File.Games] does.
func Read(data []byte) iter.Seq[Reading] { return inMemory(data).Games() }

// blockSize is how much of a file tells its format, and how much of a long PGN file is read at a time.
const blockSize = 1 << 20

// readFile numbers a file's games, and reports whether to read on. Each game
// waits for the next, which shows whether it was the last.
func readFile(r io.Reader, size int64, yield func(Reading) bool) (more bool) {
	latest, count, more := failure(&Error{Reason: NoRecord}), 0, true
	take := func(r Reading) bool {
		if count > 0 {
			more = yield(latest)
			r.Progress, r.Chapter = max(r.Progress, latest.Progress), cmp.Or(r.Chapter, latest.Chapter)
		}
		count++
		for _, fault := range r.Faults {
			if !fault.Reason.blamesFile() {
				fault.Game = count
			}
		}
		latest = r
		return more
	}
	err := readGames(r, size, take)
	if err != nil && more {
		fault, ok := errors.AsType[*Error](err)
		if !ok {
			fault = &Error{Reason: CutShort, Cause: err}
		}
		more = count == 0 || yield(latest)
		latest = failure(fault)
	}
	latest.Progress, latest.Alone = 1, count == 1 && latest.Record != nil
	return more && yield(latest)
}

// readGames tells the format from the first block, so that a large file is
// loaded whole only if its format needs that.
func readGames(r io.Reader, size int64, yield func(Reading) bool) error {
	head, err := io.ReadAll(io.LimitReader(r, blockSize))
	if err != nil {
		return err
	}
	file := &source{data: head}
	if len(head) == blockSize && !formatOf(file).refused {
		if err := checkSize(file, size); err != nil {
			return err
		}
		whole := io.MultiReader(bytes.NewReader(head), r)
		if isPGN(file) {
			return streamPGN(newBlocks(whole, head, blockSize), size, yield)
		}
		file = &source{}
		if file.data, err = io.ReadAll(whole); err != nil {
			return err
		}
	}
	formatOf(file).read(file, yield)
	return nil
}

// checkSize refuses a file that is too large for the format of its first block.
func checkSize(head *source, size int64) error {
	switch inParts := isArchive(head.data) || isPGN(head); {
	case inParts && size > MaxCollectionSize:
		return &Error{Reason: CollectionTooLarge}
	case !inParts && size > MaxFileSize:
		return &Error{Reason: TooLarge}
	}
	return nil
}

func failure(fault *Error) Reading { return faultAt(1, fault) }

func faultAt(progress float64, fault *Error) Reading {
	return Reading{Faults: []*Error{fault}, Progress: progress}
}
