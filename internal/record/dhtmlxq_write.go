package record

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"chuhe/internal/game"
	"chuhe/rules"
)

var dhtmlResults = map[game.Result]string{game.FirstWins: "红胜", game.SecondWins: "黑胜", game.Draw: "和棋", game.Undecided: "未知"}

// DhtmlXQ writes a xiangqi record as 东萍's UBB code, with the tags that it has fields for.
func (r *Record) DhtmlXQ() (string, error) {
	start, err := r.checkedStart()
	if err != nil {
		return "", err
	}
	w := &dhtmlWriter{}
	w.WriteString("[DhtmlXQ]\n")
	for _, name := range slices.Sorted(maps.Keys(dhtmlTags)) {
		if tag := dhtmlTags[name]; tag != "Result" && tag != "FEN" {
			w.text(name, strings.Join(strings.Fields(r.Tags.Get(tag)), " "))
		}
	}
	w.field("result", dhtmlResults[r.Result])
	w.text(dhtmlJudging, string(r.Variant.Judging))
	w.field("binit", dhtmlPieces(start))
	if start.Turn() == rules.Black && r.Root.Next() == nil { // otherwise the first move shows who starts
		w.field("fen", start.FEN())
	}
	w.text("comment0", r.Root.Comment)
	w.lines = []dhtmlBranch{{first: r.Root.Next(), ply: 1}}
	for number := 0; number < len(w.lines); number++ {
		w.line(number)
	}
	return w.String() + "[/DhtmlXQ]\n", nil
}

type dhtmlWriter struct {
	strings.Builder
	lines []dhtmlBranch // by their numbers; 0 is the main line
}

// A dhtmlBranch is a line whose first move replaces a ply of another.
type dhtmlBranch struct {
	first       *Node
	parent, ply int
}

func (w *dhtmlWriter) line(number int) {
	l := w.lines[number]
	name, comment := "movelist", "comment"
	if number > 0 {
		name, comment = fmt.Sprintf("move_%d_%d_%d", l.parent, l.ply, number), fmt.Sprintf("comment%d_", number)
	}
	var digits strings.Builder
	for node := l.first; node != nil; node = node.Next() {
		m := node.Move.Xiangqi()
		digits.WriteString(dhtmlDigits(m.From()) + dhtmlDigits(m.To()))
	}
	w.field(name, digits.String())
	for node, ply := l.first, l.ply; node != nil; node, ply = node.Next(), ply+1 {
		w.text(fmt.Sprint(comment, ply), node.Comment)
		if node.parent.Next() == node {
			for _, variation := range node.parent.children[1:] {
				w.lines = append(w.lines, dhtmlBranch{variation, number, ply})
			}
		}
	}
}

func (w *dhtmlWriter) field(name, value string) {
	fmt.Fprintf(w, "[DhtmlXQ_%s]%s[/DhtmlXQ_%[1]s]\n", name, value)
}

// dhtmlSpecial finds what would be read as a mark, as HTML or as a line break, in a text that is shown in a web page.
var dhtmlSpecial = regexp.MustCompile(`[&<>\[|]|(?i:DhtmlXQ)`)

func (w *dhtmlWriter) text(name, value string) {
	if value == "" {
		return
	}
	value = dhtmlSpecial.ReplaceAllStringFunc(unixLines(value), func(found string) string { return fmt.Sprintf("&#%d;%s", found[0], found[1:]) })
	w.field(name, strings.ReplaceAll(value, "\n", "||"))
}

func dhtmlDigits(pt rules.Point) string { return fmt.Sprintf("%d%d", pt.File(), 9-pt.Rank()) }

func dhtmlPieces(pos rules.Position) string {
	var digits strings.Builder
	for _, piece := range slotsOf(pos) {
		if piece.present {
			digits.WriteString(dhtmlDigits(piece.point))
		} else {
			digits.WriteString("99")
		}
	}
	return digits.String()
}
