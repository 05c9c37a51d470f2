package record

import (
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// isPGN tells whether a file that begins so can be read a block at a time.
func isPGN(head *source) bool { return formatOf(head).streams && pgnOpening.MatchString(head.text()) }

// blocks cuts a PGN file into texts that each end before a tag's line, so that no move or character is split.
type blocks struct {
	reader   io.Reader
	size     int
	limit    int               // of one block, and of one game
	held     []byte            // the beginning of the next block
	encoding encoding.Encoding // nil until a block is not UTF-8
	taken    int64             // bytes of the file
	ended    bool
}

func newBlocks(r io.Reader, head []byte, size int) *blocks {
	b := &blocks{size: size, limit: MaxFileSize}
	b.reader = readerFunc(func(p []byte) (int, error) {
		n, err := r.Read(p)
		b.taken += int64(n)
		return n, err
	})
	if e := guessEncoding(head); e == utf16Little || e == utf16Big {
		b.reader = e.NewDecoder().Reader(b.reader) // first, since line breaks are sought as bytes
	}
	return b
}

func (b *blocks) next() (string, error) {
	block := bytes.NewBuffer(b.held)
	block.Grow(b.size + bytes.MinRead)
	for block.Len() <= b.limit {
		from := max(block.Len()-1, 0)
		n, err := block.ReadFrom(io.LimitReader(b.reader, int64(b.size)))
		if err != nil {
			return "", err
		}
		if n < int64(b.size) {
			b.ended = true
			return b.decode(block.Bytes()), nil
		}
		fresh := block.Bytes()[from:]
		if i := max(bytes.LastIndex(fresh, []byte("\n[")), bytes.LastIndex(fresh, []byte("\r["))); i >= 0 {
			b.held = bytes.Clone(fresh[i+1:])
			return b.decode(block.Bytes()[:from+i+1]), nil
		}
	}
	return "", &Error{Reason: TooLarge}
}

// decode keeps to one encoding, since a later block may hold too few characters to tell.
func (b *blocks) decode(block []byte) string {
	if utf8.Valid(block) {
		return normalize(decodeAs(unicode.UTF8, block))
	}
	if b.encoding == nil {
		b.encoding = guessEncoding(block)
	}
	return normalize(decodeAs(b.encoding, block))
}

// streamPGN reads as readText does, but holds only the next two blocks or so of the file.
func streamPGN(b *blocks, size int64, yield func(Reading) bool) error {
	text, err := b.next()
	t := newTextReader(text, yield)
	for err == nil && !t.stopped && (t.rest != "" || !b.ended) {
		switch {
		case len(t.rest) >= b.size || b.ended:
			t.readToken()
		case t.offset()-t.gameStart > b.limit:
			err = &Error{Reason: TooLarge}
		default:
			text, err = b.next()
			t.rest, t.given = t.rest+text, t.given+len(text)
			t.size = float64(t.given) * float64(size) / float64(b.taken)
		}
	}
	if err == nil {
		t.nextGame()
	}
	return err
}
