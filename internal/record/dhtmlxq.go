package record

import (
	"cmp"
	"html"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chuhe/rules"
)

var (
	dhtmlMark = regexp.MustCompile(`(?i)[\[【［](/?)DhtmlXQ(\w*)[\]】］]`)
	// pgnOpening finds what only PGN has, so that a comment that quotes another format stays a comment.
	pgnOpening = regexp.MustCompile(`\[\w+\s+"`)
)

var dhtmlTags = map[string]string{
	"title": TagTitle, "event": TagEvent, "date": TagDate, "place": TagSite, "round": "Round", "group": "Group", "table": "Table",
	"red": TagFirst, "black": TagSecond, "redname": "RedName", "blackname": "BlackName",
	"redteam": "RedTeam", "blackteam": "BlackTeam", "open": TagOpening, "remark": "Annotator",
	"author": "Author", "timerule": "TimeControl", "result": "Result", "fen": "FEN",
}

// dhtmlJudging is a field of Chuhe's own.
const dhtmlJudging = "judging"

func isDhtmlXQ(text string) bool {
	return comesBeforeTags(dhtmlMark, text) || strings.Contains(text, "DhtmlXQ_") && comesBeforeTags(dhtmlVariable, text)
}

// comesBeforeTags tells whether mark occurs before any PGN tag.
func comesBeforeTags(mark *regexp.Regexp, text string) bool {
	if tag := pgnOpening.FindStringIndex(text); tag != nil {
		text = text[:tag[0]]
	}
	return mark.MatchString(text)
}

// A dhtmlGame gathers fields in any order, since a variation may come before its parent.
type dhtmlGame struct {
	draft
	found      bool
	variations map[int]*dhtmlLine
	notes      map[[2]int]string // by variation and ply
	moves      int
}

type dhtmlLine struct {
	line
	parent, firstPly int
	name             string
}

func newDhtmlGame() *dhtmlGame {
	start := rules.Start().Setup()
	return &dhtmlGame{draft: draft{setup: &start, turnIsDefault: true}, variations: map[int]*dhtmlLine{}, notes: map[[2]int]string{}}
}

func readDhtmlXQ(text string, yield func(Reading) bool) {
	text = plainFields(text)
	for part := range dhtmlGames(text) {
		progress := func(offset int) float64 { return float64(part.end-len(part.text)+offset) / float64(len(text)) }
		g := newDhtmlGame()
		for field := range dhtmlFields(part.text) {
			if field.name == "movelist" && !g.allowsMainLine(field.value) { // games without wrappers
				if !yield(g.link(progress(field.end))) {
					return
				}
				g = newDhtmlGame()
			}
			g.setField(field.name, field.value)
			if field.unclosed {
				g.report(&Error{Reason: CutShort})
			}
		}
		if g.found && !yield(g.link(progress(len(part.text)))) {
			return
		}
	}
}

// allowsMainLine tells whether a move list is the game's first, the same again, or empty.
func (g *dhtmlGame) allowsMainLine(value string) bool {
	if len(g.main.moves) == 0 {
		return true
	}
	again := new(dhtmlGame).readLine(value)
	return len(again.moves) == 0 || slices.EqualFunc(again.moves, g.main.moves, func(a, b written) bool { return a.spelling == b.spelling })
}

func (g *dhtmlGame) setField(name, value string) {
	if value == "" {
		return
	}
	g.found = g.found || definesGame(name)
	switch {
	case dhtmlTags[name] != "":
		g.setTag(dhtmlTags[name], html.UnescapeString(value))
	case name == dhtmlJudging:
		g.setTag(tagJudging, html.UnescapeString(value))
	case name == "binit":
		g.readPieces(value)
	case name == "movelist":
		g.main = g.readLine(value)
	case strings.HasPrefix(name, "move_"):
		if n := numbers(name[len("move_"):]); len(n) == 3 && n[2] > 0 && g.moves <= MaxMoves {
			g.variations[n[2]] = &dhtmlLine{g.readLine(value), n[0], n[1], name}
		}
	case strings.HasPrefix(name, "comment"):
		if n := append([]int{0}, numbers(name[len("comment"):])...); len(n) > 1 {
			g.notes[[2]int(n[len(n)-2:])] = html.UnescapeString(strings.ReplaceAll(value, "||", "\n"))
		}
	}
}

// numbers reads "1_5" as 1 and 5, and gives nil for anything else.
func numbers(s string) (list []int) {
	for part := range strings.SplitSeq(s, "_") {
		n, err := strconv.Atoi(part)
		if err != nil {
			return nil
		}
		list = append(list, n)
	}
	return list
}

// withoutSpaces undoes the line breaks that forums put into long runs of digits.
func withoutSpaces(s string) string { return strings.Join(strings.Fields(foldString(s)), "") }

func dhtmlPoint(s string) (rules.Point, bool) {
	file, rank := int(s[0]-'0'), 9-int(s[1]-'0')
	if !onBoard(file, rank) {
		return 0, false
	}
	return rules.NewPoint(file, rank), true
}

func (g *dhtmlGame) readPieces(value string) {
	digits := withoutSpaces(value)
	g.setup = &rules.Setup{}
	if len(digits) != 2*numSlots || skip(digits, isDigit) != "" {
		g.fen = cmp.Or(g.fen, digits) // which is refused, with this text
		return
	}
	for slot := range numSlots {
		if point, ok := dhtmlPoint(digits[2*slot:]); ok {
			g.place(slot, point)
		}
	}
}

func (g *dhtmlGame) readLine(value string) (l line) {
	for digits := withoutSpaces(value); digits != ""; digits = digits[4:] {
		g.moves++
		if g.moves > MaxMoves {
			l.stop = &Error{Reason: TooManyMoves}
			break
		}
		if len(digits) < 4 || skip(digits[:4], isDigit) != "" {
			l.stop = &Error{Reason: UnreadableMove, Text: Excerpt(digits)}
			break
		}
		l.moves = append(l.moves, digitMove(digits[:4]))
	}
	return l
}

// digitMove reads four digits: the file and the row from the top of each point.
func digitMove(digits string) written {
	w := exactMove(int(digits[0]-'0'), 9-int(digits[1]-'0'), int(digits[2]-'0'), 9-int(digits[3]-'0'))
	w.text = digits
	return w
}

// link hangs variations and comments on their moves.
func (g *dhtmlGame) link(progress float64) Reading {
	g.variations[0] = &dhtmlLine{line: g.main, firstPly: 1}
	moveAt := func(variation, ply int) *written {
		if l := g.variations[variation]; l != nil && ply >= l.firstPly && ply-l.firstPly < len(l.moves) {
			return &l.moves[ply-l.firstPly]
		}
		return nil
	}
	children := map[int][]int{}
	for _, number := range slices.Sorted(maps.Keys(g.variations))[1:] {
		children[g.variations[number].parent] = append(children[g.variations[number].parent], number)
	}
	for queue := children[0]; len(queue) > 0; queue = queue[1:] {
		l := g.variations[queue[0]]
		if move := moveAt(l.parent, l.firstPly); move != nil {
			move.variations, l.name = append(move.variations, &l.line), ""
			queue = append(queue, children[queue[0]]...)
		}
	}
	for _, number := range slices.Sorted(maps.Keys(g.variations)) {
		if name := g.variations[number].name; name != "" {
			g.report(&Error{Reason: StrayVariation, Text: Excerpt(name), InVariation: true})
		}
	}
	for at, note := range g.notes {
		if move := moveAt(at[0], at[1]); move != nil {
			move.comments = []string{note}
		} else if at == [2]int{} {
			g.comments = []string{note}
		}
	}
	g.tags.Set(TagFirst, cmp.Or(g.tags.Get(TagFirst), g.tags.Get("RedName")))
	g.tags.Set(TagSecond, cmp.Or(g.tags.Get(TagSecond), g.tags.Get("BlackName")))
	return g.finish(progress)
}
