package progresspage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/coach/mate"
	"chuhe/internal/coach/puzzle"
	"chuhe/rules"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/rival"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
	"chuhe/screens/internal/xiangqiview"
)

// standing says how far the player has earned a mate's seal.
func (p *page) standing(pattern mate.Pattern) (rival.Grade, string) {
	env := p.env
	switch given, inGame := env.Profile.Results.Get().Mates[pattern]; {
	case inGame:
		return rival.Solid, env.Text("progress.mate_given", given.Times, p.date(given.First))
	case env.Profile.Puzzles.Get().Solved(p.puzzles.WithTheme(puzzle.Theme(pattern))) > 0:
		return rival.Outlined, env.Text("progress.mate_solved")
	default:
		return rival.Unearned, env.Text("progress.mate_unearned")
	}
}

func (p *page) mates() fyne.CanvasObject {
	env, collected := p.env, 0
	var seals []fyne.CanvasObject
	for _, pattern := range mate.Patterns() {
		grade, standing := p.standing(pattern)
		if grade != rival.Unearned {
			collected++
		}
		name := ui.NewLabel(env.Text("mate."+string(pattern)), ui.Caption.Tight()).Centered()
		seal := ui.Described(standing, ui.Sized(68, 68, rival.MateSeal(env, pattern, grade)))
		seals = append(seals, ui.Spot(name, ui.Pad(4, 6, ui.Column(4, seal, name)), func() { p.showMate(pattern) }))
	}
	heading := words.Join(env.Text("progress.mates"), env.Text("progress.mates_count", collected, len(seals)))
	return ui.Section(heading, ui.Stack(ui.Plate(), ui.Pad(4, 8, ui.Grid(3, 0, seals...))),
		ui.Pad(2, 0, ui.NewLabel(env.Text("progress.mates_about"), ui.Caption)))
}

// showMate explains a mate, and leads to its puzzles.
func (p *page) showMate(pattern mate.Pattern) {
	env, theme := p.env, puzzle.Theme(pattern)
	env.Dialogs.Sheet(func() *fyne.Container {
		grade, standing := p.standing(pattern)
		head := ui.HBox(14, ui.Sized(76, 76, rival.MateSeal(env, pattern, grade)), ui.Grow(ui.Column(3,
			ui.NewLabel(env.Text(theme.Key()), ui.Heading),
			ui.NewLabel(env.Text("puzzle.about_"+string(pattern)), ui.Note),
			ui.NewLabel(standing, ui.Caption.Tight().In(ui.Accent)))))
		return ui.Column(14, ui.Halves(14, head, p.diagram(pattern)), ui.Grid(0, ui.Gap,
			env.Dialogs.CloseButton(), ui.Primary(ui.IconPuzzle, env.Text("progress.practise"), func() { env.Go.PuzzlesOn(theme) })))
	})
}

// diagram shows the mate from the winner's side. It comes from the player's own game or else from a puzzle.
func (p *page) diagram(pattern mate.Pattern) fyne.CanvasObject {
	end, err := rules.ParseFEN(p.env.Profile.Results.Get().Mates[pattern].FEN)
	if err != nil {
		example := p.puzzles.WithTheme(puzzle.Theme(pattern))[0]
		end, _ = example.Solution.PlayFrom(example.Position)
	}
	view := xiangqiview.New()
	view.SetStyle(xiangqi.Style(p.env))
	view.SetFlipped(end.Turn() == rules.Red)
	view.SetPosition(end, rules.NoMove)
	return ui.Proportioned(210, view.Aspect(), view)
}
