package record

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"chuhe/internal/game"
	"chuhe/rules"
)

// Notation is a way to write xiangqi moves. Its value is that of PGN's Format tag.
type Notation string

// The notations that are written.
const (
	Chinese Notation = "Chinese"
	WXF     Notation = "WXF"
	ICCS    Notation = "ICCS"
)

func (n Notation) spell(pos rules.Position, m rules.Move) string {
	switch n {
	case Chinese:
		return pos.Chinese(m)
	case WXF:
		return pos.WXF(m)
	}
	return strings.ToUpper(m.From().String() + "-" + m.To().String())
}

func (r *Record) xiangqiStart() (rules.Position, error) {
	if r.Variant.Kind != game.Xiangqi {
		return rules.Position{}, &Error{Reason: OtherGame}
	}
	return r.Variant.StartPosition()
}

// checkedStart is xiangqiStart for a writer that does not play the moves itself.
func (r *Record) checkedStart() (rules.Position, error) {
	start, err := r.xiangqiStart()
	return start, cmp.Or(err, r.Check())
}

func (r *Record) resultText() string { return cmp.Or(string(r.Result), "*") }

// Line writes a xiangqi record as its starting FEN, its main line in ICCS and
// its result, with tabs between them.
func (r *Record) Line() (string, error) {
	start, err := r.xiangqiStart()
	if err != nil {
		return "", err
	}
	var moves []string
	for _, move := range r.MainLine() {
		moves = append(moves, string(move))
	}
	return start.FEN() + "\t" + strings.Join(moves, " ") + "\t" + r.resultText() + "\n", nil
}

// PGN writes a xiangqi record whole, ending with a blank line.
func (r *Record) PGN(notation Notation) (string, error) {
	start, err := r.xiangqiStart()
	if err != nil {
		return "", err
	}
	w := &pgnWriter{notation: notation, first: game.SideOf(start.Turn())}
	w.tag("Game", "Chinese Chess")
	for _, tag := range r.Tags {
		w.tag(tag.Name, tag.Value)
	}
	w.tag("Result", r.resultText())
	if start != rules.Start() {
		w.tag("FEN", start.FEN())
	}
	if r.Variant.Judging != game.Strict {
		w.tag(tagJudging, string(r.Variant.Judging))
	}
	w.tag("Format", string(notation))
	w.WriteByte('\n')
	w.comment(r.Root)
	if next := r.Root.Next(); next != nil {
		w.line(next, start, 0)
	}
	w.word(r.resultText())
	w.WriteString("\n\n")
	return w.String(), w.err
}

type pgnWriter struct {
	strings.Builder
	notation Notation
	first    game.Side
	column   int
	opening  string // the brackets to put before the next word
	err      error
}

var quoting = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func (w *pgnWriter) tag(name, value string) {
	fmt.Fprintf(w, "[%s \"%s\"]\n", name, quoting.Replace(escape(value, "\n\t")))
}

func (w *pgnWriter) word(word string) {
	const width = 64 // in characters, of which Chinese ones are twice as wide
	word, w.opening = w.opening+word, ""
	length := utf8.RuneCountInString(word)
	if w.column > 0 && w.column+length >= width {
		w.WriteByte('\n')
		w.column = 0
	} else if w.column > 0 {
		w.WriteByte(' ')
		w.column++
	}
	w.WriteString(word)
	w.column += length
}

func (w *pgnWriter) comment(n *Node) {
	if n.Comment != "" {
		w.word("{" + escape(n.Comment, "{}") + "}")
	}
}

// line writes node and the moves that follow it. pos is the position before it.
func (w *pgnWriter) line(node *Node, pos rules.Position, ply int) {
	for interrupted := true; node != nil && w.err == nil; node, ply = node.Next(), ply+1 {
		before := pos
		m, err := rules.ParseMove(string(node.Move))
		if err == nil {
			pos, err = pos.Play(m)
		}
		if err != nil {
			w.err = &Error{Reason: IllegalMove, Move: MoveNumber(w.first, ply), Text: Excerpt(string(node.Move)), Cause: err}
			return
		}
		number := ""
		if before.Turn() == rules.Red {
			number = fmt.Sprintf("%d. ", MoveNumber(w.first, ply))
		} else if interrupted {
			number = fmt.Sprintf("%d... ", MoveNumber(w.first, ply))
		}
		w.word(number + w.notation.spell(before, m))
		w.comment(node)
		interrupted = node.Comment != ""
		if node.parent.Next() != node {
			continue
		}
		for _, variation := range node.parent.children[1:] {
			w.opening, interrupted = "(", true
			w.line(variation, before, ply)
			w.WriteByte(')')
		}
	}
}
