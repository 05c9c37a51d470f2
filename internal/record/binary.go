package record

import (
	"encoding/binary"
	"strings"

	"golang.org/x/text/encoding/simplifiedchinese"
)

// A byteReader takes fields from the front of a binary file. Past the end it
// gives zeros and sets short, so that a caller need check only once.
type byteReader struct {
	rest  []byte
	short bool
}

// take gives nil past the end.
func (r *byteReader) take(n uint32) []byte {
	if uint64(n) > uint64(len(r.rest)) {
		r.rest, r.short = nil, true
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *byteReader) four() (field [4]byte) {
	copy(field[:], r.take(4))
	return field
}

func (r *byteReader) uint32() uint32 {
	field := r.four()
	return binary.LittleEndian.Uint32(field[:])
}

// gbkText reads the text of an old program. Those cut a text to fit its field,
// even within a character, so half a character at either end is dropped.
func gbkText(data []byte) string {
	return trim(strings.Trim(trim(unixLines(decodeAs(simplifiedchinese.GB18030, data))), "\ufffd"))
}
