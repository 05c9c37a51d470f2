package studypage

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// usualTags are listed even if they are empty, so that a game played at the club can be given them.
var usualTags = []string{record.TagFirst, record.TagSecond, record.TagEvent, record.TagSite, record.TagDate}

// openDetails shows the record's result and all its tags, and changes them.
func (p *page) openDetails() {
	p.env.Nav.Open(shell.Stateless(func() fyne.CanvasObject {
		var rows []fyne.CanvasObject
		for _, name := range usualTags {
			rows = append(rows, p.tagRow(name))
		}
		for _, tag := range p.record().Tags {
			if tag.Name != record.TagTermination && !slices.Contains(usualTags, tag.Name) {
				rows = append(rows, p.tagRow(tag.Name))
			}
		}
		return ui.Page(p.env.Bar(p.env.Text("study.details"), nil),
			ui.Column(18, ui.Section(p.env.Text("study.tag_result"), p.resultChoice()), ui.Group(rows...)), nil)
	}))
}

func (p *page) resultChoice() fyne.CanvasObject {
	var options []ui.Option[game.Result]
	for _, result := range []game.Result{game.FirstWins, game.SecondWins, game.Draw, game.Undecided} {
		options = append(options, ui.Option[game.Result]{Value: result, Text: p.env.Words.Result(p.kind.ID(), result)})
	}
	return ui.Choice(2, options, p.record().Result, p.session.SetResult)
}

func (p *page) tagRow(name string) fyne.CanvasObject {
	title, value, style := p.tagName(name), p.record().Tags.Get(name), ui.Body
	if value == "" {
		style = style.In(ui.Muted)
	}
	words := ui.Column(2, ui.NewLabel(title, ui.Caption).Abridged(1), ui.NewLabel(cmp.Or(value, "—"), style).Abridged(20))
	return ui.Bare(title, ui.Pad(14, 9, ui.HBox(10, ui.Grow(words), ui.IconEdit.Image(18, ui.Muted))), func() {
		p.env.Dialogs.AskText(title, value, 1, func(typed string) {
			p.session.SetTag(name, typed)
			p.env.Nav.Rebuild()
		})
	})
}

func (p *page) tagName(name string) string {
	switch name {
	case record.TagFirst:
		return p.env.Words.Side(p.kind.ID(), game.First)
	case record.TagSecond:
		return p.env.Words.Side(p.kind.ID(), game.Second)
	}
	if key := "study.tag_" + strings.ToLower(name); p.env.Words.Has(key) {
		return p.env.Text(key)
	}
	return name
}
