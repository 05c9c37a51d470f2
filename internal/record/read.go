package record

import (
	"io"
	"iter"
)

// Reading is one game of a file.
type Reading struct {
	// Record holds what could be read: each line stops before its first fault.
	// It is nil where a fault leaves no move to offer.
	Record *Record
	// Faults is empty for a game that was read whole. A fault of the main line comes first.
	Faults []*Error
	// Progress is the part of the file that has been read, from 0 to 1.
	Progress float64
}

// A textFormat is told from its content.
type textFormat struct {
	fits func(text string) bool
	read func(text string, yield func(Reading) bool)
}

// textFormats are tried in order. What fits none is read as PGN or a pasted list.
var textFormats = []textFormat{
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

// Read yields the games in data, which may be in any format and encoding. It
// yields at least once: a file without a game gives a fault whose Game is 0.
func Read(data []byte) iter.Seq[Reading] {
	return func(yield func(Reading) bool) {
		if len(data) > MaxFileSize {
			yield(failure(&Error{Reason: TooLarge}))
			return
		}
		count := 0
		readAny(data, func(r Reading) bool {
			count++
			for _, fault := range r.Faults {
				fault.Game = count
			}
			return yield(r)
		})
		if count == 0 {
			yield(failure(&Error{Reason: NoRecord}))
		}
	}
}

func readAny(data []byte, yield func(Reading) bool) {
	if isXQF(data) {
		yield(readXQF(data))
		return
	}
	text := decode(data)
	for _, format := range textFormats {
		if format.fits(text) {
			format.read(text, yield)
			return
		}
	}
	readText(text, yield)
}

func failure(fault *Error) Reading { return Reading{Faults: []*Error{fault}, Progress: 1} }
