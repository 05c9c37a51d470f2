package screens

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/screens/internal/ui"
)

// usualTags are listed even if they are empty, so that a game played at the club can be given them.
var usualTags = []string{record.TagFirst, record.TagSecond, record.TagEvent, record.TagSite, record.TagDate}

// openDetails shows the record's result and all its tags, and changes them.
func (p *studyPage) openDetails() {
	p.open(pageFunc(func() fyne.CanvasObject {
		var rows []fyne.CanvasObject
		for _, name := range usualTags {
			rows = append(rows, p.tagRow(name))
		}
		for _, tag := range p.record().Tags {
			if tag.Name != record.TagTermination && !slices.Contains(usualTags, tag.Name) {
				rows = append(rows, p.tagRow(tag.Name))
			}
		}
		return ui.Page(p.bar(p.text("study.details"), nil),
			ui.Column(18, ui.Section(p.text("study.tag_result"), p.resultChoice()), ui.Group(rows...)), nil)
	}))
}

func (p *studyPage) resultChoice() fyne.CanvasObject {
	var options []ui.Option[game.Result]
	for _, result := range []game.Result{game.FirstWins, game.SecondWins, game.Draw, game.Undecided} {
		options = append(options, ui.Option[game.Result]{Value: result, Text: p.resultWords(p.gameKind(), result)})
	}
	// The reason is true only of the result that it came with, and comes back with that.
	r := p.record()
	original, reason := r.Result, r.Tags.Get(record.TagTermination)
	return ui.Choice(2, options, original, func(result game.Result) {
		r.Result = result
		if r.Tags.Set(record.TagTermination, ""); result == original {
			r.Tags.Set(record.TagTermination, reason)
		}
		p.save()
	})
}

func (p *studyPage) tagRow(name string) fyne.CanvasObject {
	title, value, style := p.tagName(name), p.record().Tags.Get(name), ui.Body
	if value == "" {
		style = style.In(ui.Muted)
	}
	words := ui.Column(2, ui.NewLabel(title, ui.Caption).Abridged(1), ui.NewLabel(cmp.Or(value, "—"), style).Abridged(20))
	return ui.Bare(title, ui.Pad(14, 9, ui.Line(10, 0, words, ui.IconEdit.Image(18, ui.Muted))), func() {
		p.askText(title, value, 1, func(typed string) {
			if typed != value {
				p.record().Tags.Set(name, strings.TrimSpace(typed))
				p.save()
				p.rebuild()
			}
		})
	})
}

func (p *studyPage) tagName(name string) string {
	switch name {
	case record.TagFirst:
		return p.sideName(p.gameKind(), game.First)
	case record.TagSecond:
		return p.sideName(p.gameKind(), game.Second)
	}
	if text, known := p.language.Text("study.tag_" + strings.ToLower(name)); known {
		return text
	}
	return name
}
