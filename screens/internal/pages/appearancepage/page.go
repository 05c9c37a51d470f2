// Package appearancepage is the choice of board and pieces.
package appearancepage

import (
	"slices"

	"fyne.io/fyne/v2"

	"chuhe/internal/prefs"
	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
)

type page struct{ env *shell.Env }

// New returns the page.
func New(env *shell.Env) shell.Page { return &page{env} }

func (p *page) Build() fyne.CanvasObject {
	env, style := p.env, xiangqi.Style(p.env)
	settings := env.Settings()
	boards := p.choice(boardKey, kinds.MaterialNames[:], settings.Board, func(s *prefs.Settings, name string) { s.Board = name },
		func(name string) art.Sample {
			return art.Sample{Material: kinds.Material(name), Set: style.Set, Pictures: style.Pictures}
		})
	sets := p.choice(setKey, kinds.PieceSetNames[:], settings.Pieces, func(s *prefs.Settings, name string) { s.Pieces = name },
		func(name string) art.Sample {
			return art.Sample{Material: style.Material, Set: kinds.PieceSet(name), Pictures: style.Pictures}
		})
	lessMotion := shell.SaveSetting(env, func(s *prefs.Settings, on bool) { s.LessMotion = on })
	return ui.Page(env.Bar(env.Text("look.title"), nil), ui.Column(18,
		preview(style),
		ui.Section(env.Text("look.board"), boards),
		ui.Section(env.Text("look.pieces"), sets, ui.Pad(2, 0, ui.NewLabel(env.Text("look.automatic_detail"), ui.Caption))),
		ui.Section(env.Text("look.faces"), xiangqi.PieceSetChoice(env)),
		ui.Group(ui.Toggle(ui.IconEye, env.Text("look.less_motion"), env.Text("look.less_motion_detail"), settings.LessMotion, lessMotion)),
	), nil)
}

func boardKey(name string) string { return "look.board_" + name }

func setKey(name string) string { return "look.set_" + name }

// choice offers some names, after the one that follows the theme. Each shows a sample of what it would give.
func (p *page) choice(key func(string) string, names []string, chosen string, set func(*prefs.Settings, string), sample func(string) art.Sample) fyne.CanvasObject {
	const side = 76
	options := []ui.Option[string]{{Text: p.env.Text("look.automatic"), Picture: board.NewIcon(sample(""), side)}}
	for _, name := range names {
		options = append(options, ui.Option[string]{Value: name, Text: p.env.Text(key(name)), Picture: board.NewIcon(sample(name), side)})
	}
	if !slices.Contains(names, chosen) {
		chosen = ""
	}
	return ui.Choice(3, options, chosen, shell.ThenRebuild(p.env, shell.SaveSetting(p.env, set)))
}

// preview is the river and its banks, with pieces of both sides on them.
func preview(style xiangqiview.Style) fyne.CanvasObject {
	position, _ := rules.ParseFEN("3aka3/9/9/p1n1p1n1p/r3c4/4C3R/P1N1P1N1P/9/9/3AKA3") // a test shows that it is legal
	view := xiangqiview.New()
	style.Coordinates, style.LessMotion = art.NoCoordinates, true
	view.SetStyle(style)
	view.SetPosition(position, rules.NoMove)
	view.SetRegion(rules.NewPoint(0, 3), rules.NewPoint(8, 6))
	return ui.Proportioned(480, view.Aspect(), view)
}
