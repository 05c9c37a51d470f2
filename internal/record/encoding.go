package record

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	utf "golang.org/x/text/encoding/unicode"
)

var (
	utf16Little = utf.UTF16(utf.LittleEndian, utf.UseBOM)
	utf16Big    = utf.UTF16(utf.BigEndian, utf.UseBOM)
	// encodings are those that records come in. The earlier wins a tie.
	encodings = []encoding.Encoding{utf.UTF8, simplifiedchinese.GB18030, traditionalchinese.Big5, charmap.Windows1252, utf16Little, utf16Big}
)

// guessEncoding picks the encoding in which data reads most like a record.
// No library call can take its place. Records declare no encoding, and Big5
// decodes as GB18030 without an error. General detectors need more text than a
// short game has: they take "1. 炮二平五 馬８進７" for Russian or Latin-1.
func guessEncoding(data []byte) encoding.Encoding {
	const sampleSize = 64 << 10
	text := bytes.TrimRight(data, "\x00") // old programs pad with zeros
	start := bytes.IndexFunc(text, func(r rune) bool { return r == 0 || r >= utf8.RuneSelf })
	if start < 0 || utf8.Valid(text) && bytes.IndexByte(text, 0) < 0 {
		return utf.UTF8
	}
	start = max(start-2, 0) &^ 1 // plain ASCII says nothing, and UTF-16 starts at even offsets
	sample := data[start:min(len(data), len(text)+len(text)%2, start+sampleSize)]
	best, bestScore := encodings[0], likeness(encodings[0], sample)
	for _, e := range encodings[1:] {
		if score := likeness(e, sample); score > bestScore {
			best, bestScore = e, score
		}
	}
	return best
}

// recordCharacters are those of moves and results, and the commonest in names and notes, in both scripts.
const recordCharacters = "一二三四五六七八九１２３４５６７８９进退平前后中帅将仕士相象马车炮兵卒红黑方先胜负和局棋谱赛杯第年轮队对着变攻势杀残" +
	"的是不有以可在这了之为如则此好大国全人王李张刘陈杨黄赵吴周徐孙朱胡林许吕郑洪蒋谢于柳陶华荣银川天东北南海江广明文志地独，。" +
	"進後帥將馬車紅勝負譜賽輪隊對著變勢殺殘這為則國張劉陳楊黃趙吳孫許呂鄭蔣謝於華榮銀東廣"

// likeness scores a decoding. A wrong one yields rare characters, or Chinese ones within Latin words.
func likeness(e encoding.Encoding, sample []byte) (score int) {
	previous, encoder := ' ', e.NewEncoder()
	for _, r := range decodeAs(e, sample) {
		switch {
		case r == 0, r == utf8.RuneError:
			score -= 2
		case r < utf8.RuneSelf:
			score++
		case strings.ContainsRune(recordCharacters, r):
			score += 5
		case r >= 0x2000 && !unicode.IsLower(previous):
			if code, _ := encoder.String(string(r)); isEveryday(e, code) {
				score += 3
			}
		}
		previous = r
	}
	return score
}

// isEveryday tells whether a character's code lies among an encoding's common ones.
func isEveryday(e encoding.Encoding, code string) bool {
	switch e {
	case simplifiedchinese.GB18030:
		return len(code) == 2 && code[1] >= 0xA1 && (code[0] >= 0xB0 && code[0] <= 0xD7 || code[0] == 0xA1 || code[0] == 0xA3)
	case traditionalchinese.Big5:
		return code >= "\xA1" && code < "\xC7"
	}
	return e == utf.UTF8
}

func decodeAs(e encoding.Encoding, data []byte) string {
	if e == utf.UTF8 && utf8.Valid(data) {
		return string(data)
	}
	text, _ := e.NewDecoder().Bytes(data) // decoders replace bad bytes instead of failing
	return string(text)
}

func decode(data []byte) string { return normalize(decodeAs(guessEncoding(data), data)) }
