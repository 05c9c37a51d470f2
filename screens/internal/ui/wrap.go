package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// word is a run of text that a line may not break inside.
type word struct {
	text     string
	width    float32 // with the spaces that follow it
	inkWidth float32 // without them
	endsLine bool
}

func (w word) followedBy(next word) word {
	return word{w.text + next.text, w.width + next.width, w.width + next.inkWidth, next.endsLine}
}

// splitWords cuts text where Unicode lets a line break: between Chinese
// characters, but never before 。 or after （.
func splitWords(text string, measure func(string) float32) []word {
	var words []word
	var breaks segmenter.Segmenter
	breaks.Init([]rune(text))
	for lines := breaks.LineIterator(); lines.Next(); {
		line := lines.Line()
		w := word{text: strings.Map(printable, string(line.Text)), endsLine: line.IsMandatoryBreak}
		ink := strings.TrimRight(w.text, " ")
		w.inkWidth = measure(ink)
		w.width = w.inkWidth + float32(len(w.text)-len(ink))*measure(" ")
		if last := len(words) - 1; ink == "·" && last >= 0 && !words[last].endsLine { // no line starts with it
			words[last] = words[last].followedBy(w)
		} else {
			words = append(words, w)
		}
	}
	return words
}

const wordJoiner = '\u2060'

// Unbroken keeps Chinese text, such as a move, together on one line of a Label.
func Unbroken(text string) string {
	if utf8.RuneCountInString(text) == len(text) {
		return text
	}
	return strings.Join(strings.Split(text, ""), string(wordJoiner))
}

func printable(r rune) rune {
	switch {
	case r == '\t':
		return ' '
	case unicode.IsControl(r), r == '\u2028', r == '\u2029', r == wordJoiner:
		return -1
	default:
		return r
	}
}

// Widths are sums of rounded measures, so a line may be this much too wide.
const widthTolerance = 0.5

// fillLines packs words into lines no wider than width. A word that is wider is cut.
func fillLines(words []word, width float32, measure func(string) float32) []string {
	var lines []string
	var line strings.Builder
	var used float32
	finish := func() {
		lines = append(lines, strings.TrimRight(line.String(), " "))
		line.Reset()
		used = 0
	}
	add := func(w word) {
		if used > 0 && used+w.inkWidth > width+widthTolerance {
			finish()
		}
		line.WriteString(w.text)
		used += w.width
	}
	for _, w := range words {
		if w.inkWidth <= width+widthTolerance {
			add(w)
		} else {
			for _, r := range w.text {
				runeWidth := measure(string(r))
				add(word{text: string(r), width: runeWidth, inkWidth: runeWidth})
			}
		}
		if w.endsLine {
			finish()
		}
	}
	return lines
}

// clauses joins words up to each Chinese comma or stop, or dot between parts. Chinese has no spaces, so any other break may split a word.
func clauses(words []word) (joined []word) {
	var clause word
	for _, w := range words {
		clause = clause.followedBy(w)
		if w.endsLine || strings.ContainsAny(w.text, "，、。；：！？·") {
			joined, clause = append(joined, clause), word{}
		}
	}
	return joined
}

func widest(words []word) (width float32) {
	for _, w := range words {
		width = max(width, w.inkWidth)
	}
	return width
}

// evenLines is fillLines at the least width that needs no more lines, so that
// the last is not a stray word. It breaks between clauses if that takes no more.
func evenLines(words []word, width float32, measure func(string) float32) []string {
	lines := fillLines(words, width, measure)
	if len(lines) == 1 {
		return lines
	}
	if whole := clauses(words); widest(whole) <= width {
		if byClause := fillLines(whole, width, measure); len(byClause) == len(lines) {
			words, lines = whole, byClause
		}
	}
	for tooNarrow := widest(words); width-tooNarrow > 1; {
		between := (width + tooNarrow) / 2
		if narrower := fillLines(words, between, measure); len(narrower) == len(lines) {
			lines, width = narrower, between
		} else {
			tooNarrow = between
		}
	}
	return lines
}

// ellipsize ends a line with … and shortens it until it fits.
func ellipsize(line string, width float32, measure func(string) float32) string {
	runes := []rune(line)
	for len(runes) > 0 && measure(string(runes)+"…") > width {
		runes = runes[:len(runes)-1]
	}
	return strings.TrimRight(string(runes), " ") + "…"
}
