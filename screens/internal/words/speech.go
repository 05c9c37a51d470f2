package words

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"chuhe/rules"
)

// spokenSigns names the signs of Chinese notation, other than its numbers.
var spokenSigns = map[rune]string{
	'帅': "red_general", '将': "black_general", '仕': "advisor", '士': "advisor", '相': "elephant", '象': "elephant",
	'马': "horse", '车': "chariot", '炮': "cannon", '兵': "red_soldier", '卒': "black_soldier",
	'进': "forward", '退': "back", '平': "across", '前': "front", '中': "middle", '后': "rear",
}

// SpokenMove writes a legal move for a voice to read, such as "cannon 2 across 5".
func (w *Words) SpokenMove(position rules.Position, move rules.Move) string {
	var said []string
	for _, sign := range position.Chinese(move) {
		name, ok := spokenSigns[sign]
		if !ok {
			const numerals = "一二三四五六七八九１２３４５６７８９"
			name = strconv.Itoa(utf8.RuneCountInString(numerals[:strings.IndexRune(numerals, sign)])%9 + 1)
		}
		said = append(said, w.Text("speech.sign_"+name))
	}
	if w.ReadsChinese() {
		return strings.Join(said, "")
	}
	return strings.Join(said, " ")
}
