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
		ui.Card(r.table()), r.practice(), r.mistakes(), r.slips()), nil)
}

func (r reportPage) table() fyne.CanvasObject {
	w := r.review.work
	row := func(middle fyne.CanvasObject, cell func(rules.Color) fyne.CanvasObject) fyne.CanvasObject {
		// The middle needs more than a third of the smallest screen.
		side := func(color rules.Color) fyne.CanvasObject { return ui.Stack(ui.Sized(70, 0, nil), cell(color)) }
		return ui.Narrow(340, ui.Line(4, 1, side(rules.Red), middle, side(rules.Black)))
	}
	table := ui.Column(6, row(ui.NewLabel(w.text("review.accuracy"), ui.Strong).Centered(), r.accuracy), ui.Divider())
	for _, grade := range []review.Grade{review.Best, review.Good, review.Inaccuracy, review.Mistake, review.Blunder} {
		look := gradeLooks[grade]
		name := ui.NewLabel(w.text("review.grade_"+string(grade))+" "+look.sign, ui.Note.In(look.tint)).Centered()
		table.Add(row(name, func(side rules.Color) fyne.CanvasObject {
			return ui.NewLabel(strconv.Itoa(w.played().Count(side, grade)), ui.Strong).Centered()
		}))
	}
	return table
}

func (r reportPage) accuracy(side rules.Color) fyne.CanvasObject {
	w, figure := r.review.work, "–"
	if percent, ok := w.played().Accuracy(side); ok {
		figure = w.text("review.percent", percent)
	}
	return ui.Column(0, ui.Center(xiangqiKind{w.app}.token(game.SideOf(side), 40)),
		ui.NewLabel(figure, ui.Title).Centered(), ui.NewLabel(w.playerName(side), ui.Caption).Centered())
}

// practice leads to My mistakes. Where it is not known which side the player had, it lets them say.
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
	var list fyne.CanvasObject = ui.NewLabel(p.text("review.no_mistakes"), ui.Body.In(ui.Muted))
	if rows := r.rows(func(_ int, m review.Move) bool { return m.Serious() }); rows != nil {
		list = ui.Group(rows...)
	}
	return ui.Section(p.text("review.turning_points"), list)
}

// slips lists the player's own inaccuracies, which are all there is to learn from an easy win.
func (r reportPage) slips() fyne.CanvasObject {
	p := r.review
	rows := r.rows(func(ply int, m review.Move) bool {
		return m.Grade() == review.Inaccuracy && p.work.isOwn(ply)
	})
	if rows == nil {
		return nil
	}
	return ui.Section(p.text("review.slips"), ui.Group(rows...))
}

// rows explains the moves that are wanted, and leads to each on the board.
func (r reportPage) rows(wanted func(ply int, m review.Move) bool) (rows []fyne.CanvasObject) {
	p := r.review
	for ply, m := range p.work.result.Moves {
		if ply >= p.work.given && wanted(ply, m) {
			node, side := p.nodes[ply+1], game.SideOf(p.work.result.Mover(ply))
			title := strconv.Itoa(record.MoveNumber(p.cursor.First(), ply)) + ". " + p.moveText(node) + " " + gradeLooks[m.Grade()].sign
			rows = append(rows, ui.PictureRow(xiangqiKind{p.app}.token(side, 32), title, p.work.explanation(ply), ui.IconNext.Image(16, ui.Muted), func() {
				p.cursor.GoTo(node)
				p.pop()
			}))
		}
	}
	return rows
}

// reviewOffer is the way from the end of a game to its review, or nil.
func (p *gamePage) reviewOffer() fyne.CanvasObject {
	if !canReview(p.gameKind(), p.game().Len()) {
		return nil
	}
	return ui.Group(ui.Link(ui.IconChart, p.text("review.offer"), p.text("review.offer_detail"), func() {
		saved := p.game().Save(p.clock.Now())
		p.keepGame(saved, "", nil)
		p.reviewEntry(p.entryOf(saved))
	}))
}
