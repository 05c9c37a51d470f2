package reviewpage

import (
	"strconv"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/review"
	"chuhe/internal/game"
	"chuhe/rules"
	"chuhe/screens/internal/ui"
)

func (s *Summary) table() fyne.CanvasObject {
	row := func(middle fyne.CanvasObject, cell func(rules.Color) fyne.CanvasObject) fyne.CanvasObject {
		// The middle needs more than a third of the smallest screen.
		side := func(color rules.Color) fyne.CanvasObject { return ui.Stack(ui.Sized(70, 0, nil), cell(color)) }
		return ui.Narrow(340, ui.HBox(4, side(rules.Red), ui.Grow(middle), side(rules.Black)))
	}
	table := ui.Column(6, row(ui.NewLabel(s.env.Text("review.accuracy"), ui.Strong).Centered(), s.accuracy), ui.Divider())
	for _, grade := range []review.Grade{review.Great, review.Best, review.Good, review.Inaccuracy, review.Mistake, review.Blunder} {
		look := gradeLooks[grade]
		name := ui.NewLabel(s.env.Text("review.grade_"+string(grade))+" "+look.sign, ui.Note.In(look.tint)).Centered()
		table.Add(row(name, func(side rules.Color) fyne.CanvasObject {
			return ui.NewLabel(strconv.Itoa(s.session.Played().Count(side, grade)), ui.Strong).Centered()
		}))
	}
	return table
}

func (s *Summary) accuracy(side rules.Color) fyne.CanvasObject {
	figure := "–"
	if percent, ok := s.session.Played().Accuracy(side); ok {
		figure = s.env.Text("review.percent", percent)
	}
	return ui.Column(0, ui.Center(s.game.kind.Token(game.SideOf(side), 40)),
		ui.NewLabel(figure, ui.Title).Centered(), ui.NewLabel(s.game.playerName(side), ui.Caption).Centered())
}

// practice leads to My mistakes, and to puzzles for a habit. Where it is not known which side the player had, it lets them say.
func (s *Summary) practice() fyne.CanvasObject {
	env, session := s.env, s.session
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
	if link := env.HabitLink(); link != nil {
		rows = append(rows, link)
	}
	if rows == nil {
		return nil
	}
	return ui.Group(rows...)
}
