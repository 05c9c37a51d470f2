package record

import (
	"iter"
	"regexp"
	"strings"
)

// A page that is saved from 东萍 has its tags within the wrapper [DhtmlXQ], and
// its moves in a script before or after it.

var (
	dhtmlWrapper = regexp.MustCompile(`(?i)[\[【［](/?)DhtmlXQ[a-z]*[\]】］]`)
	// dhtmlVariable finds "var DhtmlXQ_movelist = '…'", whose text may be several strings joined by +.
	dhtmlVariable = regexp.MustCompile(`(?i)\bvar\s+DhtmlXQ_(\w+)\s*=\s*((?:(?:'[^']*'|"[^"]*")\s*\+?\s*)+)`)
	scriptString  = regexp.MustCompile(`'([^']*)'\s*\+?\s*|"([^"]*)"\s*\+?\s*`)
	// dhtmlSegment is the short form of the field move_P_N_B.
	dhtmlSegment  = regexp.MustCompile(`\[(/?)(\d+_\d+_\d+)\]`)
	dhtmlMainLine = regexp.MustCompile(`(?i)DhtmlXQ_move_0_1_0\b`)
	htmlBreak     = regexp.MustCompile(`(?i)<w?br\s*/?>`)
)

// plainFields rewrites a page's variables and segments as ordinary fields.
func plainFields(text string) string {
	text = dhtmlVariable.ReplaceAllStringFunc(text, func(statement string) string {
		match := dhtmlVariable.FindStringSubmatch(statement)
		value := scriptString.ReplaceAllString(match[2], "$1$2")
		if dhtmlMark.MatchString(value) || dhtmlSegment.MatchString(value) {
			return value
		}
		return "[DhtmlXQ_" + match[1] + "]" + value + "[/DhtmlXQ_" + match[1] + "]"
	})
	text = dhtmlSegment.ReplaceAllString(text, "[${1}DhtmlXQ_move_$2]")
	return dhtmlMainLine.ReplaceAllString(text, "DhtmlXQ_movelist")
}

// A dhtmlPart is the fields within one wrapper, or those between two.
type dhtmlPart struct {
	text    string
	wrapped bool
	end     int // its offset in the page
}

func dhtmlParts(text string) iter.Seq[dhtmlPart] {
	return func(yield func(dhtmlPart) bool) {
		for start, wrapped := 0, false; start < len(text); {
			part := dhtmlPart{wrapped: wrapped, end: len(text)}
			fields := text[start:]
			if mark := dhtmlWrapper.FindStringSubmatchIndex(fields); mark != nil {
				fields, part.end, wrapped = fields[:mark[0]], start+mark[1], mark[2] == mark[3]
			}
			part.text, start = text[start:part.end], part.end
			if dhtmlMark.MatchString(fields) && !yield(part) {
				return
			}
		}
	}
}

// dhtmlGames joins each wrapper with the fields beside it, unless those are a game of their own.
func dhtmlGames(text string) iter.Seq[dhtmlPart] {
	return func(yield func(dhtmlPart) bool) {
		var held dhtmlPart
		for part := range dhtmlParts(text) {
			ready := held
			if held.text != "" && held.wrapped != part.wrapped && agree(held.text, part.text) {
				ready, held = dhtmlPart{text: held.text + part.text, end: part.end}, dhtmlPart{}
			} else {
				held = part
			}
			if ready.text != "" && !yield(ready) {
				return
			}
		}
		if held.text != "" {
			yield(held)
		}
	}
}

// agree tells whether two runs of fields can be one game.
func agree(a, b string) bool {
	given := map[string]string{}
	for field := range dhtmlFields(a + b) {
		if value := withoutSpaces(field.value); value != "" && definesGame(field.name) {
			if earlier, ok := given[field.name]; ok && earlier != value {
				return false
			}
			given[field.name] = value
		}
	}
	return true
}

func definesGame(field string) bool { return field == "movelist" || field == "binit" || field == "fen" }

type dhtmlField struct {
	name, value string
	end         int  // its offset in the text
	unclosed    bool // the text ends within it
}

// dhtmlFields ends a value at the next mark of any kind, since closing marks are often misspelt.
func dhtmlFields(text string) iter.Seq[dhtmlField] {
	return func(yield func(dhtmlField) bool) {
		for name, at := "", 0; ; {
			mark := dhtmlMark.FindStringSubmatchIndex(text[at:])
			field := dhtmlField{name: name, end: len(text), unclosed: mark == nil}
			if mark != nil {
				field.end = at + mark[0]
			}
			field.value = trim(htmlBreak.ReplaceAllString(text[at:field.end], "\n"))
			if name != "" && !yield(field) || mark == nil {
				return
			}
			next, isField := strings.CutPrefix(strings.ToLower(text[at+mark[4]:at+mark[5]]), "_")
			name, at = "", at+mark[1]
			if closing := mark[3] > mark[2]; isField && !closing {
				name = next
			}
		}
	}
}
