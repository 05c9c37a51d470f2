package record

import (
	"strings"
	"unicode"
)

// formats are tried in order, and the first that fits reads the file.
// Those with a signature come first, and those that are told by their look come last.
var formats []format

// The table is filled in here because readLinks looks formats up in it.
func init() {
	formats = []format{
		binaryFormat(isXQF, readXQF),
		binaryFormat(isCBR, readCBR),
		binaryFormat(isCBL2, readCBL2),
		binaryFormat(isCBL3, readCBL3),
		refusal(onBytes(isArchive), NoRecord, ""), // within another archive
		refusal(onBytes(isRenLib), UnsupportedFormat, "RenLib"),
		refusal(onBytes(isMXQ), UnsupportedFormat, "MXQ"),
		refusal(onBytes(isCCM), UnsupportedFormat, "CCM"),
		refusal(onText(isLibrary), WholeLibrary, ""),
		refusal(onText(isBinary), NoRecord, ""),
		refusal(onText(isCHE), UnsupportedFormat, "CHE"),
		refusal(onText(isPFC), UnsupportedFormat, "PFC"),
		textFormat(isCBF, readCBF),
		textFormat(isRIF, readRIF),
		{fits: onText(isSGF), read: readSGF},
		textFormat(isC5, readC5),
		textFormat(isDhtmlXQ, readDhtmlXQ),
		textFormat(hasGameLink, readLinks),
		refusal(onText(isBareLink), LinkOnly, ""),
		textFormat(isPSQ, readPSQ),
		textFormat(isGrid, readGrid),
		textFormat(isMoveList, readMoveList),
		{fits: func(*source) bool { return true }, read: func(s *source, yield func(Reading) bool) { readText(s.text(), yield) }, streams: true},
	}
}

// A format is told from a file's content, never from its name.
type format struct {
	fits func(*source) bool
	// read yields each game, until yield returns false.
	read func(s *source, yield func(Reading) bool)
	// refused is set if read only says why the file is not read.
	refused bool
	// streams is set for the format that streamPGN can read a block at a time.
	streams bool
}

func binaryFormat(fits func(data []byte) bool, read func(data []byte, yield func(Reading) bool)) format {
	return format{fits: onBytes(fits), read: func(s *source, yield func(Reading) bool) { read(s.data, yield) }}
}

func textFormat(fits func(text string) bool, read func(text string, yield func(Reading) bool)) format {
	return format{fits: onText(fits), read: func(s *source, yield func(Reading) bool) { read(s.text(), yield) }}
}

func refusal(fits func(*source) bool, reason Reason, name string) format {
	return format{fits: fits, refused: true, read: func(_ *source, yield func(Reading) bool) {
		yield(failure(&Error{Reason: reason, Text: name}))
	}}
}

func onBytes(fits func([]byte) bool) func(*source) bool {
	return func(s *source) bool { return fits(s.data) }
}

func onText(fits func(string) bool) func(*source) bool {
	return func(s *source) bool { return fits(s.text()) }
}

func formatOf(s *source) *format {
	for i := 0; s.format == nil; i++ {
		if formats[i].fits(s) {
			s.format = &formats[i]
		}
	}
	return s.format
}

// A source is a file's content. It is decoded only if a format asks for text.
type source struct {
	data    []byte
	decoded string
	format  *format
}

func (s *source) text() string {
	if s.decoded == "" {
		s.decoded = decode(s.data)
	}
	return s.decoded
}

// A text format shows itself within this much of a file.
const (
	sniffLines = 40
	sniffBytes = 8 << 10
)

func headOf(text string) string { return text[:min(len(text), sniffBytes)] }

// LibraryMark opens an exported library, which holds moves but is no record.
const LibraryMark = "chuhe-library"

func isLibrary(text string) bool { return strings.HasPrefix(trim(text), LibraryMark) }

// isBinary tells a picture or another program's database, in which moves would be found by chance.
func isBinary(text string) bool {
	sample := strings.TrimRight(headOf(text), "\x00\x1a") // old programs pad with these
	odd := 0
	for _, r := range sample {
		if unicode.IsControl(r) && !unicode.IsSpace(r) || r == unicode.ReplacementChar {
			odd++
		}
	}
	return odd > 16 && odd*25 > len(sample) && !pgnOpening.MatchString(sample)
}
