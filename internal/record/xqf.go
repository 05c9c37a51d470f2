package record

import (
	"bytes"
	"encoding/binary"
	"strings"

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
	xqfKind       = 0x40
	xqfHeaderSize = 1024
)

// xqfEnding is the kind of a record that starts from a set-up position.
const xqfEnding = 3

// xqfLastPlain is the last version that is not scrambled.
const xqfLastPlain = 10

// The sizes include the unused bytes after a field, into which a long text runs on.
var xqfTexts = []textField{
	{TagTitle, 0x050, 128},
	{TagEvent, 0x0D0, 64},
	{TagDate, 0x110, 16},
	{TagSite, 0x120, 16},
	{TagFirst, 0x130, 16},
	{TagSecond, 0x140, 16},
	{"TimeControl", 0x150, 64},
	{"RedTime", 0x190, 16},
	{"BlackTime", 0x1A0, 48},
	{"Annotator", 0x1D0, 16},
	{"Author", 0x1E0, 32},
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
	body              byteReader // unscrambled, and not yet read
}

func readXQF(data []byte, yield func(Reading) bool) {
	if len(data) < xqfHeaderSize {
		yield(failure(&Error{Reason: CutShort}))
		return
	}
	x := &xqfReader{version: data[xqfVersion], body: byteReader{rest: data[xqfHeaderSize:]}}
	if x.version > xqfLastPlain {
		x.unscramble(data)
	}
	x.readTexts(data)
	x.readPosition(data)
	x.readTree(&x.body, x.readMove)
	yield(x.finish(1))
}

func (x *xqfReader) unscramble(header []byte) {
	const streamMask = "[(C) Copyright Mr. Dong Shiwei.]"
	seeds := header[xqfSeeds:]
	mix := func(b byte) byte { return 54*b*b + 221 }
	x.pieceKey = mix(seeds[1]) * seeds[1]
	x.fromKey = mix(seeds[2]) * x.pieceKey
	x.toKey = mix(seeds[3]) * x.fromKey
	x.lengthKey = uint32(binary.BigEndian.Uint16(seeds))%32000 + 767

	x.body.rest = bytes.Clone(x.body.rest)
	for i := range x.body.rest {
		x.body.rest[i] -= streamMask[i%32] & (seeds[i%4]&header[xqfMask] | header[xqfOrKeys+i%4])
	}
}

// readTexts reads fields of a length byte and a text. Some programs write a text
// that is too long over the next field, whose length byte is then a character.
func (x *xqfReader) readTexts(header []byte) {
	end := 0
	for _, field := range xqfTexts {
		if field.offset < end {
			continue
		}
		next := field.offset + field.size
		end = field.offset + 1 + int(header[field.offset])
		if header[next] < '0' || end > next+16 {
			end = min(end, next)
		}
		text, _, _ := bytes.Cut(header[field.offset+1:end], []byte{0})
		x.setTag(field.tag, strings.ReplaceAll(gbkText(text), "\ufffd", ""))
	}
}

func (x *xqfReader) readPosition(header []byte) {
	x.result = xqfResults[header[xqfResult]]
	x.setup = &rules.Setup{}
	if header[xqfTurn] == 1 {
		x.setup.Turn = rules.Black
	}
	for i, b := range header[xqfPieces:][:numSlots] {
		slot := i
		if x.version >= 12 {
			slot = (i + int(x.pieceKey) + 1) % numSlots
		}
		if point := int(b - x.pieceKey); point < rules.NumPoints {
			x.place(slot, rules.NewPoint(point/10, point%10))
		}
	}
}

func (x *xqfReader) readMove() treeMove {
	head := x.body.four()
	from, to, flags := int(head[0]-24-x.fromKey), int(head[1]-32-x.toKey), head[2]
	m := treeMove{exactMove(from/10, from%10, to/10, to%10), flags&0x80 != 0, flags&0x40 != 0}
	if x.version <= xqfLastPlain {
		m.continues, m.hasAlternative = flags&0xF0 != 0, flags&0x0F != 0
	} else if flags&0x20 == 0 {
		return m
	}
	m.comments = commentList(gbkText(x.body.take(x.body.uint32() - x.lengthKey)))
	return m
}
