package record

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
)

// sampleSize is how much of a file decides its encoding.
const sampleSize = 64 << 10

// decode turns a file of any likely encoding and line ending into UTF-8 with \n.
func decode(data []byte) string {
	text := unixLines(strings.TrimPrefix(decodeAs(guessEncoding(data), data), "\ufeff"))
	if strings.Contains(text, "\x1b[") {
		text = colourCode.ReplaceAllString(text, "")
	}
	return strings.ReplaceAll(text, "\u00a0", " ")
}

// colourCode comes with text that is copied from a terminal or a BBS.
var colourCode = regexp.MustCompile(`\x1b\[[0-9;]*m`)

func decodeAs(e encoding.Encoding, data []byte) string {
	if e == unicode.UTF8 && utf8.Valid(data) {
		return string(data)
	}
	text, _ := e.NewDecoder().Bytes(data) // decoders replace bad bytes instead of failing
	return string(text)
}

func unixLines(text string) string {
	for _, ending := range []string{"\r\r\n", "\r\n", "\r", "\u2028", "\u2029", "\u0085"} {
		text = strings.ReplaceAll(text, ending, "\n")
	}
	return text
}

func guessEncoding(data []byte) encoding.Encoding {
	little, big := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return little
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		return big
	}
	head := bytes.TrimRight(data[:min(len(data), sampleSize)], "\x00")
	if bytes.Count(head, []byte{0})*20 > len(head) {
		return byZeros(head, little, big)
	}
	if utf8.Valid(data) {
		return unicode.UTF8
	}
	// A long run of ASCII says nothing, so the sample starts where it ends.
	start := bytes.IndexFunc(data, func(r rune) bool { return r >= utf8.RuneSelf })
	sample := data[start:min(len(data), start+sampleSize)]
	if mostlyUTF8(sample) {
		return unicode.UTF8
	}
	if wide := likeliest(head, unicode.UTF8, little, big); wide != unicode.UTF8 && countMoves(decodeAs(wide, head)) > 1 {
		return wide // Chinese alone, which has no zero bytes
	}
	return likeliest(sample, simplifiedchinese.GB18030, traditionalchinese.Big5, charmap.Windows1252)
}

// byZeros tells the order of UTF-16 from where its ASCII characters have their zero byte.
func byZeros(data []byte, little, big encoding.Encoding) encoding.Encoding {
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	if zeros[0] > zeros[1] {
		return big
	}
	return little
}

// mostlyUTF8 accepts a file that was cut or damaged within a few characters.
func mostlyUTF8(data []byte) bool {
	good, bad := 0, 0
	for _, r := range string(data) {
		if r == utf8.RuneError {
			bad++
		} else if r >= 0x800 {
			good++
		}
	}
	return good >= 3*bad
}

// likeliest picks the encoding in which data has the most moves, or failing
// that the most words of the game, or the most everyday characters.
func likeliest(data []byte, encodings ...encoding.Encoding) encoding.Encoding {
	best, bestScore := encodings[0], 0
	for _, e := range encodings {
		text := decodeAs(e, data)
		if score := 100*countMoves(text) + 10*countChessWords(text) + everydayScore(e, data); score > bestScore {
			best, bestScore = e, score
		}
	}
	return best
}

func countMoves(text string) int {
	count := 0
	for i := range text {
		if move, _ := cutMove(text[i:]); move != nil && !looksLikeWord(move) {
			count++
		}
	}
	return count
}

func countChessWords(text string) (count int) {
	for _, r := range "红紅黑胜勝负負和棋局赛賽炮马馬车車" {
		count += strings.Count(text, string(r))
	}
	return count
}

// everydayScore counts the characters that lie in an encoding's block of common ones.
func everydayScore(e encoding.Encoding, data []byte) int {
	score := 0
	for i := 0; i+1 < len(data); i++ {
		if data[i] < utf8.RuneSelf {
			continue
		}
		if isEveryday(e, data[i], data[i+1]) {
			score++
		}
		i++
	}
	return score
}

func isEveryday(e encoding.Encoding, lead, trail byte) bool {
	switch e {
	case simplifiedchinese.GB18030:
		return trail >= 0xA1 && (lead >= 0xB0 && lead <= 0xD7 || lead == 0xA1 || lead == 0xA3)
	case traditionalchinese.Big5:
		return trail >= 0x40 && lead >= 0xA1 && lead <= 0xC6
	case charmap.Windows1252:
		return trail < utf8.RuneSelf && (lead > 0xC6 || lead <= 0xA0 || trail < 0x40)
	}
	return false
}
