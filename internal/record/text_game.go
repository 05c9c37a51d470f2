package record

import (
	"strings"

	"chuhe/internal/game"
)

// A textGame is the draft that a textReader is filling.
type textGame struct {
	draft
	numbering
	open    []openLine // the main line, then each variation that is not yet closed
	tooDeep int        // variations open beyond MaxNesting
	moves   int
	doubt   *doubt
	seen    map[string]bool // the names of the tags

	tagged    bool // it has PGN tags
	blankLine bool // the line before was blank
	ended     bool // a result or * was read
	closed    bool // and no move may follow
}

type openLine struct {
	*line
	textLine int
	leading  []string // the comments before its first move
}

func newTextGame() *textGame {
	g := &textGame{seen: map[string]bool{}}
	g.open = []openLine{{line: &g.main}}
	return g
}

func (g *textGame) current() *openLine { return &g.open[len(g.open)-1] }
func (g *textGame) hasMoves() bool     { return g.moves > 0 }
func (g *textGame) inVariation() bool  { return len(g.open) > 1 }

// opensRemark tells whether text here is the first thing within brackets.
func (g *textGame) opensRemark() bool { return g.inVariation() && len(g.current().moves) == 0 }

// stop ends the current line with its first fault. Its later moves are dropped.
func (g *textGame) stop(fault *Error) {
	if l := g.current(); l.stop == nil {
		l.stop = fault
	}
}

// repeatsTag tells whether a tag opens the next game, after one without moves.
func (g *textGame) repeatsTag(name string) bool {
	name = tagName(name)
	return g.seen[name] && (g.blankLine || name == "FEN")
}

func (g *textGame) addTag(name, value string) {
	if len(g.seen) <= MaxTags {
		g.seen[tagName(name)] = true
	}
	g.setTag(name, value)
}

func (g *textGame) addComment(text string) {
	comments := g.latestComments()
	if text != "" && g.current().stop == nil && g.tooDeep == 0 {
		*comments = append(*comments, text)
	}
}

func (g *textGame) latestComments() *[]string {
	switch l := g.current(); {
	case len(l.moves) > 0:
		return &l.moves[len(l.moves)-1].comments
	case g.inVariation():
		return &l.leading
	}
	return &g.comments
}

// addProse keeps text that stands outside any comment. After the result it is advertising.
func (g *textGame) addProse(text string, d *doubt) {
	g.numbered = false
	if g.ended {
		return
	}
	if d != nil && (g.doubt == nil || d.mistyped && !g.doubt.mistyped) {
		g.doubt, d.commentsBefore = d, len(*g.latestComments())
	}
	g.addComment(trim(text))
}

// stopAtDoubt makes a fault of the doubted text, which is then no comment.
func (g *textGame) stopAtDoubt() {
	comments := g.latestComments()
	*comments = (*comments)[:min(len(*comments), g.doubt.commentsBefore)]
	g.stop(g.doubt.fault)
}

// beginsAgain tells whether the next move is the first of another game without tags.
func (g *textGame) beginsAgain(startsList bool) bool {
	if g.inVariation() || !g.hasMoves() {
		return false
	}
	if g.numbered {
		return g.number.value == 1 && !g.number.second && (g.ended || g.last.value > 1 || g.last.value == 0)
	}
	return g.ended && startsList && (g.closed || g.blankLine)
}

func (g *textGame) addMove(w written) {
	if g.closed && g.hasMoves() {
		g.numbered = false
		if len(g.faults) == 0 {
			g.report(w.fault(MoveAfterResult, nil))
		}
		return
	}
	g.ended, g.closed = false, false
	if g.inVariation() {
		g.settleDoubt()
	} else if g.numbered {
		g.checkNumber(&w)
	} else {
		g.checkUnnumbered(&w)
	}
	g.doubt, g.numbered = nil, false
	g.moves++
	if g.moves > MaxMoves {
		g.stop(w.fault(TooManyMoves, nil))
	}
	if l := g.current(); l.stop == nil && g.tooDeep == 0 {
		w.comments, l.leading = l.leading, nil
		l.moves = append(l.moves, w)
		if len(l.moves) > MaxPlies {
			l.stop = w.fault(TooLong, nil)
		}
	}
}

// settleDoubt turns text that no number can clear into a fault.
func (g *textGame) settleDoubt() {
	if g.doubt != nil && g.doubt.mistyped {
		g.stopAtDoubt()
	}
	g.doubt = nil
}

func (g *textGame) openVariation(textLine int) {
	g.settleDoubt()
	g.numbered = false
	if len(g.open) > MaxNesting {
		g.stop(&Error{Reason: TooDeep, Line: textLine})
		g.tooDeep++
		return
	}
	g.open = append(g.open, openLine{line: &line{}, textLine: textLine})
}

// closeVariation hangs the variation on the move before it. Brackets without a move are a remark.
func (g *textGame) closeVariation(stray *Error) {
	if g.tooDeep > 0 {
		g.tooDeep--
		return
	}
	if !g.inVariation() {
		if g.hasMoves() && !g.ended {
			g.stop(stray)
		}
		return
	}
	g.settleDoubt()
	variation := *g.current()
	g.open, g.numbered = g.open[:len(g.open)-1], false
	switch l := g.current(); {
	case l.stop != nil:
	case len(variation.moves) == 0 && variation.stop == nil:
		g.addComment(strings.Join(variation.leading, "\n"))
	case len(l.moves) == 0:
		stray.InVariation = true
		g.report(stray)
	default:
		last := &l.moves[len(l.moves)-1]
		last.variations = append(last.variations, variation.line)
	}
}

// end takes the sign that ends a game. A Result tag wins over it, and a variation's own result is dropped.
func (g *textGame) end(result game.Result) {
	if g.inVariation() {
		return
	}
	if g.result == game.Undecided {
		g.result = result
	}
	if g.hasMoves() || g.tagged || g.fen != "" {
		g.settleDoubt()
		g.ended, g.numbered = true, false
		g.closed = g.closed || result != game.Undecided
	}
}

// close ends the game where the text does, and tells whether it is one.
func (g *textGame) close() bool {
	g.settleDoubt()
	if g.inVariation() {
		// The moves after the bracket may be the game's own, so the game is not whole.
		unclosed := &Error{Reason: UnclosedVariation, Line: g.open[1].textLine}
		if g.tooDeep > 0 {
			unclosed.Reason = TooDeep
		}
		g.open = g.open[:1]
		g.stop(unclosed)
	}
	if !g.tagged && len(g.comments) > 0 && g.tags.Get(TagTitle) == "" && isTitle(g.comments[0]) {
		g.tags.Set(TagTitle, strings.Clone(g.comments[0]))
		g.comments = g.comments[1:]
	}
	return g.hasMoves() || g.tagged || g.fen != "" || g.main.stop != nil && g.main.stop.Reason == UnreadableMove
}

func isTitle(text string) bool { return Excerpt(text) == text && !strings.Contains(text, "\n") }
