package record

import (
	"bytes"
	"fmt"
	"strings"

	"chuhe/internal/game"
	"chuhe/rules"
)

// CBR is one game of 象棋桥 (CCBridge). Its text is UTF-16, and its rows count from the top.

const (
	cbrSignature = "CCBridge Record\x00"
	cbrVersion   = 19
)

// A cbrLayout gives the offsets of one version.
type cbrLayout struct {
	texts              []textField
	result             int // 0 where it is not known
	turn, board, moves int
	rowWidth           byte // a point is row × rowWidth + file; with 0, see nibbleMove
}

// A textField is the place of a tag in a binary header.
type textField struct {
	tag          string
	offset, size int
}

var cbrLayouts = map[byte]cbrLayout{
	1: {texts: []textField{{TagTitle, 52, 128}}, turn: 1856, board: 1864, moves: 1958},
	2: {
		texts: []textField{
			{TagTitle, 180, 128},
			{TagEvent, 692, 64},
			{"Round", 756, 64},
			{TagDate, 884, 64},
			{TagSite, 948, 64},
			{TagFirst, 1076, 64},
			{"RedTeam", 1140, 64},
			{TagSecond, 1300, 64},
			{"BlackTeam", 1364, 64},
			{"Annotator", 1652, 64},
		},
		result: 2076, turn: 2112, board: 2120, moves: 2214, rowWidth: rules.NumFiles,
	},
}

// bridgeResults serves all of 象棋桥's formats. Its 4 means that the lines end differently.
var bridgeResults = map[uint32]game.Result{1: game.FirstWins, 2: game.SecondWins, 3: game.Draw}

// The flags of a move.
const (
	cbrLast        = 1
	cbrAlternative = 2
	cbrComment     = 4
)

func isCBR(data []byte) bool { return bytes.HasPrefix(data, []byte(cbrSignature)) }

func readCBR(data []byte, yield func(Reading) bool) { yield(cbrGame(data, 1)) }

func cbrGame(data []byte, progress float64) Reading {
	if len(data) <= cbrVersion {
		return faultAt(progress, &Error{Reason: CutShort})
	}
	layout, known := cbrLayouts[data[cbrVersion]]
	switch {
	case !known:
		return faultAt(progress, &Error{Reason: UnsupportedFormat, Text: fmt.Sprint("CBR ", data[cbrVersion])})
	case len(data) < layout.moves:
		return faultAt(progress, &Error{Reason: CutShort})
	}
	d := layout.readHeader(data)
	body := &byteReader{rest: data[layout.moves:]}
	d.readTree(body, func() treeMove { return layout.readMove(body) })
	return d.finish(progress)
}

func (l cbrLayout) readHeader(header []byte) *draft {
	d := &draft{setup: &rules.Setup{}}
	for _, field := range l.texts {
		d.setTag(field.tag, cbrText(header[field.offset:][:field.size]))
	}
	if l.result > 0 {
		d.result = bridgeResults[uint32(header[l.result])]
	}
	if header[l.turn] == 2 {
		d.setup.Turn = rules.Black
	}
	const letters = "RNBAKCP"
	for i, b := range header[l.board:][:rules.NumPoints] {
		point := rules.NewPoint(i%rules.NumFiles, 9-i/rules.NumFiles)
		if color, letter := b>>4-1, b&15-1; color < 2 && int(letter) < len(letters) {
			kind, _ := kindOf(rune(letters[letter]))
			d.setup.Board[point] = rules.NewPiece(rules.Color(color), kind)
		} else if b != 0 {
			d.report(&Error{Reason: BadPosition, Text: point.String()})
		}
	}
	return d
}

func (l cbrLayout) readMove(body *byteReader) treeMove {
	head := body.four()
	flags, from, to := head[0], head[2], head[3]
	m := treeMove{continues: flags&cbrLast == 0, hasAlternative: flags&cbrAlternative != 0}
	if w := l.rowWidth; w > 0 {
		m.written = exactMove(int(from%w), 9-int(from/w), int(to%w), 9-int(to/w))
	} else {
		m.written = nibbleMove(from, to)
	}
	if flags&cbrComment != 0 {
		m.comments = commentList(cbrText(body.take(body.uint32())))
	}
	return m
}

// nibbleMove reads two points that are each 16 × file + row.
func nibbleMove(from, to byte) written {
	return exactMove(int(from>>4), 9-int(from&15), int(to>>4), 9-int(to&15))
}

// cbrText ends at the first zero, since rubbish may follow it.
func cbrText(data []byte) string {
	text, _, _ := strings.Cut(decodeAs(utf16Little, data), "\x00")
	return trim(unixLines(text))
}
