package record

import (
	"cmp"
	"encoding/base64"
	"net/url"
	"regexp"
	"strings"
)

// Analysis boards put the position and the moves into a page's address. Such a
// link is rewritten as the text that it holds. Nothing is ever fetched.

var (
	// linkPattern also finds what is left of an address without its beginning.
	linkPattern = regexp.MustCompile(`(?i)(?:https?://|www\.)[!#-;=?-z]+|[!#-;=?-z]+%2[0f][!#-;=?-z]*`)
	// boardInLink is the last ten parts of a path, since a folder's name may look like a rank.
	boardInLink = regexp.MustCompile(`(?i)\b((?:[1-9kabenhrcp]{1,10}/){9}[1-9kabenhrcp]{1,10})/?((?: .*)?)$`)
	// playOKLink holds a gomoku game's points after a plus, or a whole record in Base64 after a dot.
	playOKLink = regexp.MustCompile(`[?&]g=(?:gm(?:\+|%2[Bb])(\w+)|\w\w\.([\w+/-]{16,}))`)
)

// hasGameLink tells whether a link that holds a game comes before any tag or move.
func hasGameLink(text string) bool {
	head := headOf(text)
	if !strings.ContainsAny(head, "/%?") {
		return false
	}
	for _, at := range linkPattern.FindAllStringIndex(head, -1) {
		if linkContent(head[at[0]:at[1]]) != "" {
			before := linkPattern.ReplaceAllString(head[:at[0]], "")
			return !pgnOpening.MatchString(before) && !strings.Contains(before, "{") && !opensWith(before, isXiangqiLine)
		}
	}
	return false
}

// isBareLink tells a text that is only the address of a page.
func isBareLink(text string) bool {
	text = trim(text)
	return len(text) < sniffBytes && text != "" && linkPattern.FindString(text) == text
}

func readLinks(text string, yield func(Reading) bool) {
	var plain strings.Builder
	for line := range strings.Lines(text) {
		plain.WriteString(linkPattern.ReplaceAllStringFunc(line, func(link string) string {
			content := linkContent(link)
			if content != "" && !strings.HasPrefix(trim(line), link) {
				return "\n" + content
			}
			return cmp.Or(content, link)
		}))
	}
	if hasGameLink(plain.String()) { // a link within a link could go on for ever
		yield(failure(&Error{Reason: LinkOnly}))
		return
	}
	file := &source{data: []byte(plain.String())}
	formatOf(file).read(file, yield)
}

// linkContent gives the record that a link holds, or "".
func linkContent(link string) string {
	if match := playOKLink.FindStringSubmatch(link); match != nil {
		content, _ := base64.RawURLEncoding.DecodeString(strings.NewReplacer("+", "-", "/", "_").Replace(match[2]))
		return match[1] + decode(content)
	}
	var position, pieces, moves string
	for part := range strings.FieldsFuncSeq(strings.TrimRight(link, ").,]"), func(r rune) bool { return strings.ContainsRune("?&#", r) }) {
		name, value := linkParameter(part)
		switch board := boardInLink.FindStringSubmatch(value); {
		case board != nil:
			position = board[1] + board[2]
		case name == "binit":
			pieces = value
		case name == "moves", name == "movelist", name == "fen", strings.Contains(value, "startpos"),
			position != "" && opensMoves(value): // without a position, a1b2c3d4 is more likely a page's ID
			moves = trim(moves + " " + value)
		}
	}
	if pieces != "" || len(moves) >= 4 && isCounter(moves) {
		return "[DhtmlXQ][DhtmlXQ_fen]" + position + "[DhtmlXQ_binit]" + pieces + "[DhtmlXQ_movelist]" + moves + "[/DhtmlXQ]"
	}
	return trim(position + " " + moves)
}

// linkParameter reads "name=value" or a bare value, in which a space may be %20, + or _.
func linkParameter(part string) (name, value string) {
	name, value, named := strings.Cut(part, "=")
	if !named {
		name, value = "", part
	}
	// A link that was passed on within another is escaped twice.
	for i := 0; i == 0 || i == 1 && strings.Contains(value, "%"); i++ {
		if plain, err := url.QueryUnescape(value); err == nil {
			value = plain
		}
	}
	return strings.ToLower(name), trim(strings.ReplaceAll(value, "_", " "))
}
