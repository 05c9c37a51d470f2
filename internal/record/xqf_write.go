package record

import (
	"encoding/binary"
	"strings"

	"golang.org/x/text/encoding/simplifiedchinese"

	"chuhe/internal/game"
	"chuhe/rules"
)

// xqfRoom is the size that the format gives a text field, where the reader allows for more.
var xqfRoom = map[string]int{TagTitle: 64, "BlackTime": 16, "Author": 16}

// XQF writes a xiangqi record in XQF 1.0, which is not scrambled. The header has room for only some tags, and shortens those.
func (r *Record) XQF() ([]byte, error) {
	start, err := r.checkedStart()
	if err != nil {
		return nil, err
	}
	file := make([]byte, xqfHeaderSize)
	copy(file, "XQ")
	file[xqfVersion] = xqfLastPlain
	for slot, piece := range slotsOf(start) {
		file[xqfPieces+slot] = 0xFF
		if piece.present {
			file[xqfPieces+slot] = xqfPoint(piece.point)
		}
	}
	file[xqfTurn] = byte(start.Turn())
	file[xqfResult] = map[game.Result]byte{game.FirstWins: 1, game.SecondWins: 2, game.Draw: 3}[r.Result]
	if start != rules.Start() {
		file[xqfKind] = xqfEnding
	}
	for _, field := range xqfTexts {
		room, less := xqfRoom[field.tag]
		if !less {
			room = field.size
		}
		text := gbkBytes(strings.Join(strings.Fields(r.Tags.Get(field.tag)), " "), room-1)
		file[field.offset] = byte(copy(file[field.offset+1:], text))
	}
	for node := range r.Root.All() {
		file = appendXQFMove(file, node)
	}
	return file, nil
}

func appendXQFMove(file []byte, node *Node) []byte {
	var from, to, flags byte
	if node.Next() != nil {
		flags |= 0xF0
	}
	if parent := node.parent; parent != nil {
		m := node.Move.Xiangqi()
		from, to = xqfPoint(m.From()), xqfPoint(m.To())
		if node != parent.children[len(parent.children)-1] {
			flags |= 0x0F
		}
	}
	comment := gbkBytes(strings.ReplaceAll(node.Comment, "\n", "\r\n"), MaxFileSize)
	file = binary.LittleEndian.AppendUint32(append(file, from+24, to+32, flags, 0), uint32(len(comment)))
	return append(file, comment...)
}

func xqfPoint(pt rules.Point) byte { return byte(10*pt.File() + pt.Rank()) }

// gbkBytes encodes as many whole characters as fit. GB18030 is GBK with room for every other character.
func gbkBytes(text string, room int) (data []byte) {
	encoder := simplifiedchinese.GB18030.NewEncoder()
	for _, r := range text {
		code, _ := encoder.String(string(r))
		if len(data)+len(code) > room {
			break
		}
		data = append(data, code...)
	}
	return data
}
