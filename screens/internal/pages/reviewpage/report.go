package reviewpage

import (
	"strconv"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/review"
	"chuhe/internal/game"
	"chuhe/rules"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// report sums up a finished review.
type report struct {
	env    *shell.Env
	review *Page
}

func (r *report) Build() fyne.CanvasObject {
	return ui.Page(r.env.Bar(r.env.Text("review.report"), nil), ui.Column(18,
		ui.Card(r.table()), r.practice(), r.opening(), r.mistakes(), r.slips()), nil)
}

func (r *report) table() fyne.CanvasObject {
	row := func(middle fyne.CanvasObject, cell func(rules.Color) fyne.CanvasObject) fyne.CanvasObject {
		// The middle needs more than a third of the smallest screen.
		side := func(color rules.Color) fyne.CanvasObject { return ui.Stack(ui.Sized(70, 0, nil), cell(color)) }
		return ui.Narrow(340, ui.HBox(4, side(rules.Red), ui.Grow(middle), side(rules.Black)))
	}
	table := ui.Column(6, row(ui.NewLabel(r.env.Text("review.accuracy"), ui.Strong).Centered(), r.accuracy), ui.Divider())
	for _, grade := range []review.Grade{review.Best, review.Good, review.Inaccuracy, review.Mistake, review.Blunder} {
		look := gradeLooks[grade]
		name := ui.NewLabel(r.env.Text("review.grade_"+string(grade))+" "+look.sign, ui.Note.In(look.tint)).Centered()
		table.Add(row(name, func(side rules.Color) fyne.CanvasObject {
			return ui.NewLabel(strconv.Itoa(r.review.session.Played().Count(side, grade)), ui.Strong).Centered()
		}))
	}
	return table
}

func (r *report) accuracy(side rules.Color) fyne.CanvasObject {
	figure := "–"
	if percent, ok := r.review.session.Played().Accuracy(side); ok {
		figure = r.env.Text("review.percent", percent)
	}
	return ui.Column(0, ui.Center(r.review.kind.Token(game.SideOf(side), 40)),
		ui.NewLabel(figure, ui.Title).Centered(), ui.NewLabel(r.review.playerName(side), ui.Caption).Centered())
}

// practice leads to My mistakes. Where it is not known which side the player had, it lets them say.
func (r *report) practice() fyne.CanvasObject {
	env, session := r.env, r.review.session
	var rows []fyne.CanvasObject
	for _, side := range []rules.Color{rules.Red, rules.Black} {
		if _, known := session.Own(); !known && session.HasNewBlunders(side) {
			rows = append(rows, ui.Row(ui.IconAdd, env.Text("review.adopt", env.Words.Color(side)), "", nil, func() {
				session.AddBlunders(side)
				env.Nav.Rebuild()
			}))
		}
	}
	if _, due := env.Profile.Mistakes.Get().Waiting(env.Clock.Now()); due > 0 {
		rows = append(rows, ui.Link(ui.IconPuzzle, env.Text("review.practise"), env.Text("puzzle.mistakes_due", due), env.Go.Mistakes))
	}
	if rows == nil {
		return nil
	}
	return ui.Group(rows...)
}

func (r *report) mistakes() fyne.CanvasObject {
	var list fyne.CanvasObject = ui.NewLabel(r.env.Text("review.no_mistakes"), ui.Body.In(ui.Muted))
	if rows := r.rows(func(_ int, m review.Move) bool { return m.Serious() }); rows != nil {
		list = ui.Group(rows...)
	}
	return ui.Section(r.env.Text("review.turning_points"), list)
}

// slips lists the player's own inaccuracies, which are all there is to learn from an easy win.
func (r *report) slips() fyne.CanvasObject {
	rows := r.rows(func(ply int, m review.Move) bool {
		return m.Grade() == review.Inaccuracy && r.review.session.IsOwn(ply)
	})
	if rows == nil {
		return nil
	}
	return ui.Section(r.env.Text("review.slips"), ui.Group(rows...))
}

// rows explains the moves that are wanted, and leads to each on the board.
func (r *report) rows(wanted func(ply int, m review.Move) bool) (rows []fyne.CanvasObject) {
	p := r.review
	for ply, m := range p.session.Result().Moves {
		if !p.session.Preset(ply) && wanted(ply, m) {
			rows = append(rows, r.row(ply, p.explanation(ply)))
		}
	}
	return rows
}

func (r *report) row(ply int, detail string) fyne.CanvasObject {
	p, result := r.review, r.review.session.Result()
	node, token := p.nodes[ply+1], p.kind.Token(game.SideOf(result.Mover(ply)), 32)
	title := strconv.Itoa(p.kind.MoveNumber(p.replay.Cursor().First(), ply)) + ". " + p.replay.MoveText(node) + " " + gradeLooks[result.Moves[ply].Grade()].sign
	return ui.PictureRow(token, title, detail, ui.IconNext.Image(16, ui.Muted), func() {
		p.replay.Cursor().GoTo(node)
		r.env.Nav.Pop()
	})
}
