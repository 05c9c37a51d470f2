package record

import (
	"bytes"
	"encoding/binary"
	"regexp"
	"slices"
)

// These formats are recognised only so that the refusal can name them.

func isRenLib(data []byte) bool { return bytes.HasPrefix(data, []byte("\xffRenLib\xff")) }

// isMXQ looks for the words that enclose the moves, each after its length.
func isMXQ(data []byte) bool {
	before, after, found := bytes.Cut(data, []byte("\x05Moves"))
	return found && len(before) < sniffBytes && bytes.Contains(after, []byte("\x04Ends"))
}

// isCCM knows both forms: a header and nine bytes a move, and seven bytes a move alone.
func isCCM(data []byte) bool {
	const header = 12
	if len(data) > header && int64(binary.LittleEndian.Uint32(data[8:]))*9 == int64(len(data)-header) {
		return areCCMMoves(data[header:], 9)
	}
	return len(data) > 0 && len(data)%7 == 0 && areCCMMoves(data, 7)
}

// areCCMMoves checks each move's side, kind of piece and two points.
func areCCMMoves(data []byte, size int) bool {
	for m := range slices.Chunk(data, size) {
		if m[1] != 1 && m[1] != 2 || m[2] > 7 || !onBoard(int(m[3]), int(m[4])) || !onBoard(int(m[5]), int(m[6])) {
			return false
		}
	}
	return true
}

var (
	// cheOpening is 1, the number of moves, and the ten numbers of the first move.
	cheOpening = regexp.MustCompile(`^\s*1\s+\d+\s+\d+\s+32\s+[01](\s+\d){4}(\s+\d+){3}\b`)
	pfcRoot    = regexp.MustCompile(`^<n\s[^<>]*\bm\s*=`)
)

func isCHE(text string) bool { return cheOpening.MatchString(headOf(text)) }

func isPFC(text string) bool { return pfcRoot.MatchString(xmlRoot(text)) }
