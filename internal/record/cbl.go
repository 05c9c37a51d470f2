package record

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"strings"

	"chuhe/rules"
)

// CBL is a library of 象棋桥, and often a whole book. Its two versions have nothing in common.

func isCBL3(data []byte) bool { return bytes.HasPrefix(data, []byte("CCBridgeLibrary\x00")) }

// readCBL3 reads an index, and then the blocks in which each game is a whole CBR.
func readCBL3(data []byte, yield func(Reading) bool) {
	const countOffset, indexOffset, entrySize, cblBlock = 60, 66624, 276, 4096
	size := int64(len(data))
	if size < indexOffset {
		yield(failure(&Error{Reason: CutShort}))
		return
	}
	entries := int64(binary.LittleEndian.Uint32(data[countOffset:]))
	offset := indexOffset + entries*entrySize
	if offset > size {
		yield(failure(&Error{Reason: CutShort}))
		return
	}
	for i := range entries {
		entry := data[indexOffset+i*entrySize:]
		room := int64(binary.LittleEndian.Uint32(entry[8:])) * cblBlock
		end := offset + min(room, int64(binary.LittleEndian.Uint32(entry[12:])))
		if end > size && end > offset {
			yield(failure(&Error{Reason: CutShort}))
			return
		}
		if end > offset && isCBR(data[offset:end]) && !yield(cbrGame(data[offset:end], float64(end)/float64(size))) {
			return
		}
		offset += room
	}
}

func isCBL2(data []byte) bool { return bytes.HasPrefix(data, []byte("CCBridge\x15\x00\x00\x00")) }

// cblDates is the length of the times of creation and of the last change.
const cblDates = 2 * 19

// readCBL2 reads one compressed stream of games, each after its size.
func readCBL2(data []byte, yield func(Reading) bool) {
	file := &byteReader{rest: data}
	file.take(16)
	size := file.uint32()
	if size > MaxFileSize {
		yield(failure(&Error{Reason: TooLarge}))
		return
	}
	content, damaged := inflate(file.rest, size)
	library := &byteReader{rest: content}
	cblTexts(library, 5)
	library.take(cblDates)
	count := library.uint32()
	cblText(library)
	for ; count > 0 && !library.short && !damaged; count-- {
		game := library.take(library.uint32() - 4) // the size counts itself
		if !library.short && !yield(cbl2Game(&byteReader{rest: game}, 1-float64(len(library.rest))/float64(size))) {
			return
		}
	}
	if damaged {
		yield(failure(&Error{Reason: Damaged}))
	} else if library.short {
		yield(failure(&Error{Reason: CutShort}))
	}
}

// inflate gives what there is of a stream that is cut short. Of a damaged one, nothing can be trusted.
func inflate(data []byte, size uint32) (content []byte, damaged bool) {
	stream, err := zlib.NewReader(bytes.NewReader(data))
	if err == nil {
		content, err = io.ReadAll(io.LimitReader(stream, int64(size)+1))
	}
	return content, err != nil && err != io.ErrUnexpectedEOF || len(content) > int(size)
}

func cblText(r *byteReader) string { return cblComment(r.take(r.uint32())) }

func cblComment(data []byte) string { return trim(strings.ReplaceAll(gbkText(data), "||", "\n")) }

func cblTexts(r *byteReader, count int) []string {
	texts := make([]string, count)
	for i := range texts {
		texts[i] = cblText(r)
	}
	return texts
}

func cbl2Game(r *byteReader, progress float64) Reading {
	d := &draft{setup: &rules.Setup{}}
	for slot, b := range r.take(uint32(numSlots)) {
		if file, rank := int(b>>4)-1, 10-int(b&15); onBoard(file, rank) {
			d.place(slot, rules.NewPoint(file, rank))
		}
	}
	r.take(3 * 4)
	texts := cblTexts(r, 7)
	d.setTag(TagTitle, texts[0])
	d.setTag(TagFirst, texts[5])
	d.setTag(TagSecond, texts[6])
	d.result = bridgeResults[r.uint32()]
	d.comments = commentList(cblTexts(r, 5)[4])
	if bytes.Equal(r.take(1), []byte{0}) {
		d.setup.Turn = rules.Black
	}
	r.take(cblDates)
	count := r.uint32()
	if count > MaxMoves && !r.short {
		return faultAt(progress, &Error{Reason: TooManyMoves})
	}
	moves := r.take(count * cbl2MoveSize)
	if r.short {
		return faultAt(progress, &Error{Reason: Damaged})
	}
	d.readCBL2Moves(moves, r.rest)
	return d.finish(progress)
}

const cbl2MoveSize = 6

// readCBL2Moves reads moves that each carry their ply. One that does not follow
// the move before it starts a variation, at that ply of the line just read.
func (d *draft) readCBL2Moves(moves, comments []byte) {
	current, firstPly := &d.main, 0
	var path []anchor // for each ply of the line just read, where its alternatives hang
	for ; len(moves) > 0; moves = moves[cbl2MoveSize:] {
		number := int(binary.LittleEndian.Uint16(moves))
		if len(path) == 0 {
			firstPly = number
		}
		switch ply := number - firstPly; {
		case ply < 0 || ply > len(path):
			current.stop = &Error{Reason: Damaged}
			return
		case ply == len(path):
			path = append(path, anchor{current, len(current.moves)})
		default:
			current, path = path[ply].branch(), path[:ply+1]
		}
		var comment []byte
		comment, comments, _ = bytes.Cut(comments, []byte("\r\n"))
		w := nibbleMove(moves[2], moves[3])
		w.comments = commentList(cblComment(comment))
		current.moves = append(current.moves, w)
	}
}
