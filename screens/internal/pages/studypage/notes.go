package studypage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/opening"
	"chuhe/internal/record"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// drawNotes shows what the record says about the present position.
func (p *page) drawNotes() {
	node := p.node()
	ui.Replace(p.remarks, note(p.remark, ui.Note.In(ui.Accent)), p.explorerHeading())
	parts := []fyne.CanvasObject{p.choices()}
	if node.Comment != "" {
		parts = append(parts, p.comment(node.Comment))
	}
	parts = append(parts, note(p.endingText(), ui.Strong), p.neighbours(), p.alternatives())
	if branch := node.Branch(); branch != nil {
		parts = append(parts, p.variationTools(branch))
	}
	if !p.analysis.on && !p.explorer.on {
		parts = append(parts, p.background()...)
	}
	ui.Replace(p.notes, parts...)
	p.reflow()
	p.scroll.ScrollToTop()
}

// background fills the room that the record's own notes leave.
func (p *page) background() (parts []fyne.CanvasObject) {
	node := p.node()
	atStart := node.Parent() == nil
	parts = append(parts, note(p.openingText(), ui.Note))
	switch {
	case p.session.Tried(node) && !p.session.Loose():
		parts = append(parts, note(p.env.Text("study.trying"), ui.Caption))
	case atStart || node.Comment == "" && node.Branch() == nil && len(node.Children()) < 2:
		parts = append(parts, note(p.tagsText(), ui.Note.In(ui.Muted)))
	}
	if atStart && node.Comment == "" {
		parts = append(parts, note(p.advice(), ui.Caption))
	}
	return parts
}

// openingText names the opening as far as the board has come.
func (p *page) openingText() string {
	start, err := p.record().Variant.StartPosition()
	if err != nil || !p.canExplore() {
		return ""
	}
	return p.env.Words.OpeningInFull(opening.Classify(start, game.XiangqiMoves(p.node().Moves())))
}

func (p *page) explorerHeading() fyne.CanvasObject {
	if name := p.openingText(); name != "" && p.explorer.on {
		return ui.Column(0, ui.NewLabel(name, ui.Note), ui.Space(4))
	}
	return nil
}

func (p *page) advice() string {
	if p.session.Loose() && p.node().Next() == nil {
		return p.env.Text("study.advice_loose")
	}
	return p.env.Text("study.advice")
}

func (p *page) reflow() {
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
func (p *page) comment(text string) fyne.CanvasObject {
	const mostLines = 200
	return ui.NewTouchArea(ui.NewLabel(text, ui.Body).Abridged(mostLines), p.editComment)
}

// choices offers the moves that the record has here, if it has more than one.
func (p *page) choices() fyne.CanvasObject {
	children := p.node().Children()
	if len(children) < 2 {
		return nil
	}
	return p.moveChips(children)
}

// alternatives offers the variations that replace the move on the board, for a player who has jumped to it.
func (p *page) alternatives() fyne.CanvasObject {
	node := p.node()
	if node.Parent() == nil || node.Parent().Next() != node || len(node.Parent().Children()) < 2 {
		return nil
	}
	return ui.Column(4, ui.NewLabel(p.env.Text("study.instead", p.replay.MoveText(node)), ui.Caption), p.moveChips(node.Parent().Children()[1:]))
}

func (p *page) moveChips(nodes []*record.Node) fyne.CanvasObject {
	chips := ui.Grid(3, 6)
	for _, node := range nodes[:min(len(nodes), mostChoices)] {
		text := p.replay.MoveText(node)
		if node.Parent().Next() != node {
			text = p.env.Text("study.variation_sign") + " " + text
		}
		chips.Objects = append(chips.Objects, ui.Chip(nil, text, func() { p.replay.GoTo(node) }))
	}
	return chips
}

// No position has more legal moves than this, though a record may repeat them.
const mostChoices = 400

func (p *page) variationTools(branch *record.Node) fyne.CanvasObject {
	return ui.Grid(0, 0,
		ui.Tool(ui.IconUndo, p.env.Text("study.leave_variation"), func() { p.replay.GoTo(branch.Parent()) }),
		ui.Tool(ui.IconUp, p.env.Text("study.promote"), p.promote),
		ui.Tool(ui.IconDelete, p.env.Text("study.delete_variation"), func() { p.remove(branch) }))
}

func (p *page) endingText() string {
	node, r := p.node(), p.record()
	if node.Next() != nil {
		return ""
	}
	if node.Branch() != nil || r.Result == game.Undecided {
		return p.replay.Ending()
	}
	reason := p.env.Words.Reason(p.kind.ID(), game.Outcome{Result: r.Result, Reason: game.Reason(r.Tags.Get(record.TagTermination))})
	if reason == "" {
		reason = p.replay.Ending()
	}
	return words.Join(p.env.Words.Result(p.kind.ID(), r.Result), reason)
}

func (p *page) tagsText() string {
	s := p.session.Entry().Summary()
	players := p.env.Words.Players(s)
	if players == p.title() {
		players = ""
	}
	return words.Join(p.kind.VariantText(p.record().Variant), players, s.Event, record.Excerpt(p.record().Tags.Get(record.TagSite)), s.Date, s.Opening)
}
