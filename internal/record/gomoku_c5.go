package record

import (
	"regexp"
	"strings"

	"chuhe/rules/gomoku"
)

// C5 is the record of China's university computer-games contest:
// {[C5][first][second][先手胜][date place][event];B(H,8);W(I,9)}

var (
	c5Opening = regexp.MustCompile(`(?i)\{\s*\[\s*C5\s*\]`)
	c5Field   = regexp.MustCompile(`^[^\[;}]*\[([^\]]*)\]`)
	// c5Move may be followed by MARK[1], the player's opinion of the move.
	c5Move = regexp.MustCompile(`(?i)^([BW])\(([a-z]),(\d{1,2})\)(?:MARK\[-?\d\])?`)
	// c5Date parts the date and time from the place.
	c5Date = regexp.MustCompile(`^([\d\s.:/年月日-]*)(.*)$`)
)

func isC5(text string) bool { return comesBeforeTags(c5Opening, foldString(headOf(text))) }

func readC5(text string, yield func(Reading) bool) {
	text = foldString(text)
	line, rest := 1, text
	for at := c5Opening.FindStringIndex(rest); at != nil; {
		line += strings.Count(rest[:at[1]], "\n")
		rest = rest[at[1]:]
		body := rest
		if at = c5Opening.FindStringIndex(rest); at != nil {
			body = rest[:at[0]]
		}
		reading := c5Game(body, line)
		reading.Progress = 1 - float64(len(rest)-len(body))/float64(len(text))
		if !yield(reading) {
			return
		}
	}
}

func c5Game(text string, line int) Reading {
	d := &gomokuDraft{likelyRenju: true}
	moves := d.readC5Header(text)
	line += strings.Count(text[:len(text)-len(moves)], "\n")
	moves, _, closed := strings.Cut(moves, "}")
	for entry := range strings.SplitSeq(moves, ";") {
		d.readC5Moves(withoutSpaces(entry), line+strings.Count(strings.TrimRight(entry, " \n"), "\n"))
		line += strings.Count(entry, "\n")
	}
	if !closed && !d.stopped() {
		d.stop = lineFault(CutShort, line, "")
	}
	return d.finish()
}

// readC5Header returns the text after the header. Programs leave out fields, so the result is known by its words.
func (d *gomokuDraft) readC5Header(text string) string {
	for count := 0; count < MaxTags; count++ {
		field := c5Field.FindStringSubmatch(text)
		if field == nil {
			break
		}
		text = text[len(field[0]):]
		value := Excerpt(trim(field[1]))
		switch date := c5Date.FindStringSubmatch(value); {
		case count < 2:
			d.tags.Set([]string{TagFirst, TagSecond}[count], value)
		case count == 2 && !isDigitAt(value):
			d.result = gomokuResults[value]
		case count < 4 && date != nil && d.tags.Get(TagDate) == "":
			d.tags.Set(TagDate, trim(date[1]))
			d.tags.Set(TagSite, date[2])
		default:
			d.tags.Set(TagEvent, value)
		}
	}
	return text
}

func (d *gomokuDraft) readC5Moves(entry string, line int) {
	for entry != "" && !d.stopped() {
		move := c5Move.FindStringSubmatch(entry)
		if move == nil {
			d.stop = lineFault(UnreadableMove, line, entry)
			return
		}
		m := placed{point: parsePoint(move[2] + move[3]), stone: gomoku.Black, text: move[0], line: line}
		if strings.EqualFold(move[1], "W") {
			m.stone = gomoku.White
		}
		d.add(m)
		entry = entry[len(move[0]):]
	}
}
