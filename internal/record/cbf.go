package record

import (
	"strconv"
	"strings"
)

// CBF is 象棋桥's XML: a head, and then the moves in a flat list, in the order of CBR.

var cbfTags = map[string]string{
	"name": TagTitle, "contest": TagEvent, "round": "Round", "group": "Group", "table": "Table", "date": TagDate, "site": TagSite,
	"timerule": "TimeControl", "red": TagFirst, "redteam": "RedTeam", "redtime": "RedTime", "redrating": "RedRating",
	"black": TagSecond, "blackteam": "BlackTeam", "blacktime": "BlackTime", "blackrating": "BlackRating",
	"referee": "Referee", "commentator": "Annotator", "creator": "Author", "ecco": "ECCO", "fen": "FEN",
}

const cbfRoot = "chinesechessrecord"

func isCBF(text string) bool {
	_, ok := cutWord(xmlRoot(text), "<"+cbfRoot)
	return ok
}

type cbfGame struct {
	draft
	tree     *treeBuilder
	complete bool // no more moves are due
}

func newCBFGame() *cbfGame {
	g := &cbfGame{}
	g.tree, g.turnIsDefault = newTreeBuilder(&g.main), true
	return g
}

func readCBF(text string, yield func(Reading) bool) {
	g := newCBFGame()
	fault := readXML(text, func(e element, progress float64) bool {
		if e.name() != cbfRoot {
			g.readElement(e)
			return true
		}
		reading := g.finish(progress)
		g = newCBFGame()
		return yield(reading)
	})
	if fault != nil {
		g.stop(fault)
		yield(g.finish(1))
	}
}

func (g *cbfGame) stop(fault *Error) {
	if g.tree.current.stop == nil {
		g.tree.current.stop = fault
	}
	g.complete = true
}

func (g *cbfGame) readElement(e element) {
	switch name := e.name(); {
	case name == "move":
		g.readMove(e)
	case name == "recordresult":
		number, _ := strconv.ParseUint(e.text, 10, 32)
		g.result = bridgeResults[uint32(number)]
	case cbfTags[name] != "":
		g.setTag(cbfTags[name], e.text)
	}
}

func (g *cbfGame) readMove(e element) {
	value := e.attribute("value")
	digits := strings.ReplaceAll(withoutSpaces(value), "-", "")
	switch {
	case digits == "0000" && g.tree.moves == 0:
		g.comments = commentList(e.text)
	case g.complete:
		if g.tree.current.stop == nil && len(g.faults) == 0 {
			g.report(&Error{Reason: StrayVariation, Line: e.line, Text: Excerpt(value), InVariation: true})
		}
	case len(digits) != 4 || !isCounter(digits):
		g.stop(&Error{Reason: UnreadableMove, Line: e.line, Text: Excerpt(value)})
	default:
		w := digitMove(digits)
		w.text, w.textLine, w.comments = value, e.line, commentList(e.text)
		g.complete = !g.tree.add(treeMove{w, !isSet(e.attribute("end")), isSet(e.attribute("branch"))})
	}
}

func isSet(flag string) bool { return flag != "" && flag != "0" }
