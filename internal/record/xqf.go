package record

import (
	"bytes"
	"encoding/binary"
	"fmt"

	"golang.org/x/text/encoding/simplifiedchinese"

	"chuhe/internal/game"
	"chuhe/rules"
)

// Offsets in the header of an XQF file.
const (
	xqfVersion    = 0x02
	xqfMask       = 0x03
	xqfOrKeys     = 0x08
	xqfSeeds      = 0x0C
	xqfPieces     = 0x10
	xqfTurn       = 0x32
	xqfResult     = 0x33
	xqfHeaderSize = 1024
)

// xqfLastPlain is the last version that is not scrambled.
const xqfLastPlain = 10

var xqfTexts = []struct {
	tag          string
	offset, size int
}{
	{TagTitle, 0x050, 64},
	{TagEvent, 0x0D0, 64},
	{TagDate, 0x110, 16},
	{TagSite, 0x120, 16},
	{TagFirst, 0x130, 16},
	{TagSecond, 0x140, 16},
	{"TimeControl", 0x150, 64},
	{"RedTime", 0x190, 16},
	{"BlackTime", 0x1A0, 16},
	{"Annotator", 0x1D0, 16},
	{"Author", 0x1E0, 16},
}

var xqfResults = map[byte]game.Result{1: game.FirstWins, 2: game.SecondWins, 3: game.Draw, 4: game.Draw}

// isXQF tells the format from a text that happens to start with XQ.
func isXQF(data []byte) bool {
	return bytes.HasPrefix(data, []byte("XQ")) && len(data) > xqfVersion && data[xqfVersion] < ' ' &&
		bytes.IndexByte(data[:min(len(data), xqfHeaderSize)], 0) >= 0
}

type xqfReader struct {
	draft
	version           byte
	pieceKey, fromKey byte
	toKey             byte
	lengthKey         uint32
	body              []byte // unscrambled, and not yet read
	moves             int
}

func readXQF(data []byte) Reading {
	if len(data) < xqfHeaderSize {
		return failure(&Error{Reason: CutShort})
	}
	x := &xqfReader{version: data[xqfVersion], body: data[xqfHeaderSize:]}
	if x.version > xqfLastPlain {
		x.unscramble(data)
	}
	x.readHeader(data)
	if opening, ok := x.nextRecord(&x.main); ok {
		x.comments = opening.comments
		if opening.continues {
			x.readTree()
		}
	}
	return x.finish(1)
}

func (x *xqfReader) unscramble(header []byte) {
	const streamMask = "[(C) Copyright Mr. Dong Shiwei.]"
	seeds := header[xqfSeeds:]
	mix := func(b byte) byte { return 54*b*b + 221 }
	x.pieceKey = mix(seeds[1]) * seeds[1]
	x.fromKey = mix(seeds[2]) * x.pieceKey
	x.toKey = mix(seeds[3]) * x.fromKey
	x.lengthKey = uint32(binary.BigEndian.Uint16(seeds))%32000 + 767

	x.body = bytes.Clone(x.body)
	for i := range x.body {
		x.body[i] -= streamMask[i%32] & (seeds[i%4]&header[xqfMask] | header[xqfOrKeys+i%4])
	}
}

func (x *xqfReader) readHeader(header []byte) {
	x.result = xqfResults[header[xqfResult]]
	for _, field := range xqfTexts {
		length := min(int(header[field.offset]), field.size-1)
		x.setTag(field.tag, xqfText(header[field.offset+1:][:length]))
	}
	x.setup = &rules.Setup{}
	if header[xqfTurn] == 1 {
		x.setup.Turn = rules.Black
	}
	for i, b := range header[xqfPieces:][:numSlots] {
		slot := i
		if x.version >= 12 {
			slot = (i + int(x.pieceKey) + 1) % numSlots
		}
		if point, ok := xqfPoint(b - x.pieceKey); ok {
			x.place(slot, point)
		}
	}
}

func xqfText(data []byte) string {
	return trim(unixLines(decodeAs(simplifiedchinese.GB18030, data)))
}

func xqfPoint(b byte) (rules.Point, bool) {
	return rules.NewPoint(int(b/10)%rules.NumFiles, int(b%10)), b < rules.NumPoints
}

type xqfRecord struct {
	written
	continues, hasAlternative bool
}

// nextRecord reads one record. A file may end where a record is promised, but
// one that ends inside a record stops l with a fault.
func (x *xqfReader) nextRecord(l *line) (r xqfRecord, ok bool) {
	if len(x.body) == 0 {
		return r, false
	}
	head := x.take(4, l)
	if head == nil {
		return r, false
	}
	from, fromOK := xqfPoint(head[0] - 24 - x.fromKey)
	to, toOK := xqfPoint(head[1] - 32 - x.toKey)
	r.spelling, r.text = exact(rules.NewMove(from, to)), from.String()+to.String()
	if !fromOK || !toOK {
		r.spelling, r.text = exact(rules.NoMove), fmt.Sprintf("% X", head[:2])
	}
	flags := head[2]
	r.continues, r.hasAlternative = flags&0x80 != 0, flags&0x40 != 0
	if x.version <= xqfLastPlain {
		r.continues, r.hasAlternative = flags&0xF0 != 0, flags&0x0F != 0
	} else if flags&0x20 == 0 {
		return r, true
	}
	length := x.take(4, l)
	if length == nil {
		return r, false
	}
	comment := x.take(binary.LittleEndian.Uint32(length)-x.lengthKey, l)
	if len(comment) > 0 {
		r.comments = []string{xqfText(comment)}
	}
	return r, comment != nil
}

func (x *xqfReader) take(n uint32, l *line) []byte {
	if uint64(n) > uint64(len(x.body)) {
		l.stop, x.body = &Error{Reason: CutShort}, nil
		return nil
	}
	taken := x.body[:n]
	x.body = x.body[n:]
	return taken
}

// readTree reads records in depth-first order: each move, then all that follows
// it, then its next alternative.
func (x *xqfReader) readTree() {
	type anchor struct {
		line  *line
		index int
	}
	var waiting []anchor // the moves whose next alternative is still to come
	current, replaced := &x.main, anchor{}
	for {
		r, ok := x.nextRecord(current)
		if !ok {
			return
		}
		if x.moves++; x.moves > MaxMoves {
			current.stop = &Error{Reason: TooManyMoves}
			return
		}
		if len(current.moves) > 0 || current == &x.main {
			replaced = anchor{current, len(current.moves)}
		}
		current.moves = append(current.moves, r.written)
		if r.hasAlternative {
			waiting = append(waiting, replaced)
		}
		if r.continues {
			continue
		}
		if len(waiting) == 0 {
			return
		}
		current, replaced, waiting = &line{}, waiting[len(waiting)-1], waiting[:len(waiting)-1]
		move := &replaced.line.moves[replaced.index]
		move.variations = append(move.variations, current)
	}
}
