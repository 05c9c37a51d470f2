package record

import (
	"fmt"

	"chuhe/rules"
)

// A treeBuilder fills a draft from moves in depth-first order, as XQF, CBR and
// CBF store them: each move, then all that follows it, then its next alternative.
type treeBuilder struct {
	main, current *line
	replaced      anchor   // the move that the current line is an alternative to
	waiting       []anchor // the moves whose next alternative is still to come
	moves         int
}

// An anchor is a move on which variations hang.
type anchor struct {
	line  *line
	index int
}

// branch starts another variation that replaces the move.
func (a anchor) branch() *line {
	move, variation := &a.line.moves[a.index], &line{}
	move.variations = append(move.variations, variation)
	return variation
}

// A treeMove is a move, and what is stored after it.
type treeMove struct {
	written
	continues, hasAlternative bool
}

func newTreeBuilder(main *line) *treeBuilder { return &treeBuilder{main: main, current: main} }

// add takes the next move, and reports whether another is due.
func (b *treeBuilder) add(m treeMove) bool {
	b.moves++
	if b.moves > MaxMoves {
		b.current.stop = &Error{Reason: TooManyMoves}
		return false
	}
	if len(b.current.moves) > 0 || b.current == b.main {
		b.replaced = anchor{b.current, len(b.current.moves)}
	}
	b.current.moves = append(b.current.moves, m.written)
	if m.hasAlternative {
		b.waiting = append(b.waiting, b.replaced)
	}
	if m.continues {
		return true
	}
	if len(b.waiting) == 0 {
		return false
	}
	b.replaced, b.waiting = b.waiting[len(b.waiting)-1], b.waiting[:len(b.waiting)-1]
	b.current = b.replaced.branch()
	return true
}

// readTree reads a binary format's records. The first is no move, and holds the opening comment.
// A file may end where a record is promised, but one that ends inside a record is cut short.
func (d *draft) readTree(body *byteReader, next func() treeMove) {
	tree := newTreeBuilder(&d.main)
	for first, more := true, true; more && len(body.rest) > 0; first = false {
		switch m := next(); {
		case body.short:
			tree.current.stop = &Error{Reason: CutShort}
			return
		case first:
			d.comments, more = m.comments, m.continues
		default:
			more = tree.add(m)
		}
	}
}

// exactMove is the move between two points, which are files and ranks and may be off the board.
func exactMove(fromFile, fromRank, toFile, toRank int) written {
	if !onBoard(fromFile, fromRank) || !onBoard(toFile, toRank) {
		return written{spelling: exact(rules.NoMove), text: fmt.Sprintf("%d,%d-%d,%d", fromFile, fromRank, toFile, toRank)}
	}
	m := rules.NewMove(rules.NewPoint(fromFile, fromRank), rules.NewPoint(toFile, toRank))
	return written{spelling: exact(m), text: m.String()}
}

// commentList makes a move's comments of a text that may be empty.
func commentList(text string) []string {
	if text == "" {
		return nil
	}
	return []string{text}
}
