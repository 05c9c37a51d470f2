package screens

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/review"
	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/rules"
	"chuhe/screens/internal/ui"
)

// reportPage sums up a finished review.
type reportPage struct{ review *reviewPage }

func (r reportPage) build() fyne.CanvasObject {
	p := r.review
	return ui.Page(p.bar(p.text("review.report"), nil), ui.Column(18,
		ui.Card(r.table()), r.practice(), ui.Section(p.text("review.turning_points"), r.mistakes())), nil)
}

func (r reportPage) table() fyne.CanvasObject {
	w := r.review.work
	row := func(middle fyne.CanvasObject, cell func(rules.Color) fyne.CanvasObject) fyne.CanvasObject {
		return ui.Grid(0, 4, cell(rules.Red), middle, cell(rules.Black))
	}
	table := ui.Column(6, row(ui.NewLabel(w.text("review.accuracy"), ui.Strong).Centered(), r.accuracy), ui.Divider())
	for _, grade := range []review.Grade{review.Best, review.Good, review.Inaccuracy, review.Mistake, review.Blunder} {
		look := gradeLooks[grade]
		name := ui.NewLabel(w.text("review.grade_"+string(grade))+" "+look.sign, ui.Note.In(look.tint)).Centered()
		table.Add(row(name, func(side rules.Color) fyne.CanvasObject {
			return ui.NewLabel(strconv.Itoa(w.result.Count(side, grade)), ui.Strong).Centered()
		}))
	}
	return table
}

func (r reportPage) accuracy(side rules.Color) fyne.CanvasObject {
	w, figure := r.review.work, "–"
	if percent, ok := w.result.Accuracy(side); ok {
		figure = w.text("review.percent", percent)
	}
	name := w.colorName(side)
	if slices.Contains(w.own, side) {
		name = w.text("game.you")
	}
	return ui.Column(0, ui.Center(xiangqiKind{w.app}.token(game.SideOf(side), 40)),
		ui.NewLabel(figure, ui.Title).Centered(), ui.NewLabel(name, ui.Caption).Centered())
}

// practice leads to My mistakes. Where the record does not say which side the player had, it lets them say.
func (r reportPage) practice() fyne.CanvasObject {
	w := r.review.work
	var rows []fyne.CanvasObject
	for _, side := range []rules.Color{rules.Red, rules.Black} {
		if w.own == nil && !slices.Equal(w.withBlunders(w.result, side), w.mistakes) {
			rows = append(rows, ui.Row(ui.IconAdd, w.text("review.adopt", w.colorName(side)), "", nil, func() {
				w.adoptBlunders(w.result, side)
				w.rebuild()
			}))
		}
	}
	if _, due := w.mistakes.Waiting(w.clock.Now()); due > 0 {
		rows = append(rows, ui.Link(ui.IconPuzzle, w.text("review.practise"), w.text("puzzle.mistakes_due", due), func() { w.practiseMistakes() }))
	}
	if rows == nil {
		return nil
	}
	return ui.Group(rows...)
}

func (r reportPage) mistakes() fyne.CanvasObject {
	p := r.review
	var rows []fyne.CanvasObject
	for ply, m := range p.work.result.Moves {
		if grade := m.Grade(); grade == review.Mistake || grade == review.Blunder {
			node, side := p.nodes[ply+1], game.SideOf(p.work.result.Mover(ply))
			title := strconv.Itoa(record.MoveNumber(p.cursor.First(), ply)) + ". " + p.moveText(node) + " " + gradeLooks[grade].sign
			rows = append(rows, ui.PictureRow(xiangqiKind{p.app}.token(side, 32), title, p.work.explanation(ply), ui.IconNext.Image(16, ui.Muted), func() {
				p.cursor.GoTo(node)
				p.pop()
			}))
		}
	}
	if rows == nil {
		return ui.NewLabel(p.text("review.no_mistakes"), ui.Body.In(ui.Muted))
	}
	return ui.Group(rows...)
}

// reviewOffer is the way from the end of a game to its review, or nil.
func (p *gamePage) reviewOffer() fyne.CanvasObject {
	if !canReview(p.gameKind(), p.game().Len()) {
		return nil
	}
	return ui.Group(ui.Link(ui.IconChart, p.text("review.offer"), p.text("review.offer_detail"), func() {
		saved := p.game().Save(p.clock.Now())
		p.keepGame(saved, "", nil)
		p.openReview(saved.ID, p.recordOf(saved))
	}))
}
