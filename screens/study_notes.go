package screens

import (
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/screens/internal/ui"
)

// drawNotes shows what the record says about the present position.
func (p *studyPage) drawNotes() {
	node := p.cursor.Node()
	ui.Replace(p.remarks, note(p.remark, ui.Note.In(ui.Accent)))
	parts := []fyne.CanvasObject{p.choices()}
	if node.Comment != "" {
		parts = append(parts, p.comment(node.Comment))
	}
	parts = append(parts, note(p.endingText(), ui.Strong), p.alternatives())
	if quiet := node.Comment == "" && node.Branch() == nil && len(node.Children()) < 2; !p.analysis.on && (quiet || node.Parent() == nil) {
		parts = append(parts, note(p.tagsText(), ui.Note.In(ui.Muted)))
	}
	if branch := node.Branch(); branch != nil {
		parts = append(parts, p.variationTools(branch))
	} else if node.Parent() == nil && node.Comment == "" && !p.analysis.on {
		parts = append(parts, note(p.text("study.advice"), ui.Caption))
	}
	ui.Replace(p.notes, parts...)
	p.reflow()
	p.scroll.ScrollToTop()
}

func (p *studyPage) reflow() {
	p.scroll.Reflow()
	ui.Relayout(p.panel)
}

// note is a label, or nothing for an empty text.
func note(text string, style ui.TextStyle) fyne.CanvasObject {
	if text == "" {
		return nil
	}
	return ui.NewLabel(text, style)
}

// comment shows a comment, which a tap edits. A very long one is whole only there.
func (p *studyPage) comment(text string) fyne.CanvasObject {
	const mostLines = 200
	style := ui.TextStyle{Size: 15, Leading: 1.4}
	return ui.NewTouchArea(ui.NewLabel(text, style).Abridged(mostLines), p.editComment)
}

// choices offers the moves that the record has here, if it has more than one.
func (p *studyPage) choices() fyne.CanvasObject {
	children := p.cursor.Node().Children()
	if len(children) < 2 {
		return nil
	}
	return p.moveChips(children)
}

// alternatives offers the variations that replace the move on the board, for a player who has jumped to it.
func (p *studyPage) alternatives() fyne.CanvasObject {
	node := p.cursor.Node()
	if node.Parent() == nil || node.Parent().Next() != node || len(node.Parent().Children()) < 2 {
		return nil
	}
	return ui.Column(4, ui.NewLabel(p.text("study.instead", p.moveText(node)), ui.Caption), p.moveChips(node.Parent().Children()[1:]))
}

func (p *studyPage) moveChips(nodes []*record.Node) fyne.CanvasObject {
	chips := ui.Grid(3, 6)
	for _, node := range nodes[:min(len(nodes), mostChoices)] {
		text := p.moveText(node)
		if node.Parent().Next() != node {
			text = p.text("study.variation_sign") + " " + text
		}
		chips.Objects = append(chips.Objects, ui.Chip(nil, text, func() { p.goTo(node) }))
	}
	return chips
}

// No position has more legal moves than this, though a record may repeat them.
const mostChoices = 400

func (p *studyPage) variationTools(branch *record.Node) fyne.CanvasObject {
	return ui.Grid(0, 0,
		ui.Tool(ui.IconUndo, p.text("study.leave_variation"), func() { p.goTo(branch.Parent()) }),
		ui.Tool(ui.IconUp, p.text("study.promote"), p.promote),
		ui.Tool(ui.IconDelete, p.text("study.delete_variation"), func() { p.remove(branch) }))
}

func (p *studyPage) endingText() string {
	node, r := p.cursor.Node(), p.record()
	if node.Next() != nil {
		return ""
	}
	if node.Branch() != nil || r.Result == game.Undecided {
		return p.board.ending()
	}
	reason := p.reasonText(p.gameKind(), game.Outcome{Result: r.Result, Reason: game.Reason(r.Tags.Get(record.TagTermination))})
	if strings.HasPrefix(reason, missingText) { // another program's word, or none
		reason = p.board.ending()
	}
	return joinDetails(p.resultWords(p.gameKind(), r.Result), reason)
}

func (p *studyPage) tagsText() string {
	s := p.entry.Summary()
	players := p.playersText(s)
	if players == p.summaryTitle(s) {
		players = ""
	}
	var variant string
	if s.Kind == game.Gomoku {
		variant = p.gomokuVariantText(p.record().Variant)
	}
	return joinDetails(variant, players, s.Event, record.Excerpt(p.record().Tags.Get(record.TagSite)), s.Date, s.Opening)
}
