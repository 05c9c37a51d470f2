package record

import (
	"strings"
	"unicode"
)

// readTag reads [Name "value"].
func (t *textReader) readTag() bool {
	name, value, rest, ok := cutTag(t.rest)
	if !ok {
		return false
	}
	if g := t.game; !g.tagged && !g.hasMoves() && g.fen == "" {
		t.game = newTextGame() // what stood above was a title
	} else if g.hasMoves() || g.ended || g.main.stop != nil || g.repeatsTag(name) {
		t.nextGame()
	}
	t.game.tagged = true
	t.game.addTag(name, unescape(trim(value)))
	t.moveTo(rest)
	return true
}

func cutTag(s string) (name, value, rest string, ok bool) {
	if s, ok = cutWord(s, "["); !ok {
		return "", "", s, false
	}
	s = skipSpaces(s)
	rest = skip(s, func(r rune) bool { return isWordy(r) || r == '_' })
	name = s[:len(s)-len(rest)]
	rest = skipSpaces(rest)
	quote, size := peek(rest)
	switch {
	case name == "":
		return "", "", s, false
	case quote == '"' || quote == '\'':
		value, rest = cutQuoted(rest[size:], quote, size == 1)
		return name, value, rest, true
	}
	// Without quotes, only a known name makes a tag.
	end := skip(rest, func(r rune) bool { return r != ']' && r != '[' && r != '\n' })
	value = strings.TrimLeft(rest[:len(rest)-len(end)], ":：")
	rest, ok = cutWord(end, "]")
	return name, value, rest, ok && value != "" && headerNames[strings.ToLower(name)] != ""
}

// cutQuoted ends a tag's value at the quote before its bracket, since many
// programs do not escape the quotes within. One that is never closed ends with its line.
func cutQuoted(s string, quote rune, plainQuotes bool) (value, rest string) {
	var b strings.Builder
	for rest = s; ; {
		r, size := peek(rest)
		raw := rest[:size]
		if r == '\n' {
			return strings.TrimRight(b.String(), " \t\"”]"), rest
		}
		rest = rest[size:]
		if r == quote {
			if after, ok := cutWord(skipSpaces(rest), "]"); ok && (size == 1 || !plainQuotes || endsTags(after)) {
				return b.String(), after
			}
		}
		if raw == `\` && (strings.HasPrefix(rest, `\`) || strings.HasPrefix(rest, `"`)) {
			raw, rest = rest[:1], rest[1:]
		}
		b.WriteString(raw)
	}
}

func endsTags(s string) bool {
	next, _ := peek(skipSpaces(s))
	return next == '\n'
}

// readLineOpening reads what is known only at the start of a line.
func (t *textReader) readLineOpening() bool {
	if t.rest[0] == '%' {
		_, rest := cutLine(t.rest)
		t.moveTo(rest)
		return true
	}
	return t.readPosition() || t.readWXFOpening() || t.readHeaderLine() || t.readTableHeading()
}

func (t *textReader) readWXFOpening() bool {
	rest, ok := cutWord(t.rest, "start")
	if ok && t.isWXF {
		if rest, ok = cutWord(skip(rest, unicode.IsSpace), "{"); ok {
			if t.game.hasMoves() {
				t.nextGame()
			}
			t.moveTo(rest)
			return true
		}
	}
	return false
}

// readHeaderLine reads "红方：许银川", "红  方：许银川  耗时：2分", and in a .wxf file "RED  Xu ; 2500 ;;".
func (t *textReader) readHeaderLine() bool {
	if first, _ := peek(t.rest); !unicode.IsLetter(first) {
		return false // before the line's end is sought, which a long rule of dashes would ask for at every dash
	}
	line, rest := cutLine(t.rest)
	fields := headerTags(line)
	if t.isWXF {
		fields = wxfHeaderTag(line)
	}
	if len(fields) == 0 {
		return false
	}
	if g, name := t.game, fields[0].Name; (g.hasMoves() || g.ended) && name != "Result" {
		if !g.ended && name != TagTitle && name != TagEvent {
			return false
		}
		t.nextGame()
	}
	for _, field := range fields {
		t.game.addTag(field.Name, field.Value)
	}
	t.moveTo(rest)
	return true
}

// wxfHeaderTag reads a line of a .wxf file, which needs no colon.
func wxfHeaderTag(line string) []Tag {
	value := skip(line, unicode.IsLetter)
	name := headerNames[strings.ToLower(foldString(line[:len(line)-len(value)]))]
	if _, isLabel := cutLabel(line); name == "" || isLabel {
		return nil
	}
	value, _ = cutWord(skipSpaces(value), ":")
	if name == TagFirst || name == TagSecond {
		value, _, _ = strings.Cut(value, ";")
	}
	return []Tag{{name, trim(value)}}
}

func (t *textReader) readTableHeading() bool {
	if first, _ := peek(t.rest); t.game.hasMoves() || !unicode.IsLetter(first) {
		return false
	}
	line, rest := cutLine(t.rest)
	if !isTableHeading(line) {
		return false
	}
	t.moveTo(rest)
	return true
}

// readPosition reads a FEN, bare or as an engine is given it.
func (t *textReader) readPosition() bool {
	fen, rest, ok := cutPosition(t.rest)
	if !ok {
		return false
	}
	if g := t.game; g.hasMoves() || g.fen != "" || g.ended {
		t.nextGame()
	}
	t.game.fen, t.game.doubt = fen, nil
	rest, _ = cutWord(skipSpaces(rest), "moves")
	t.moveTo(rest)
	return true
}
