package screens

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/rules/gomoku"
	"chuhe/screens/internal/ui"
)

// gomokuPage is the new-game page, with gomoku's own choices among the shared ones.
type gomokuPage struct{ *app }

func (p gomokuPage) build() fyne.CanvasObject {
	s := &p.settings.Gomoku
	form := newGamePage{app: p.app, title: p.text("gomoku.name"), variant: s.Variant(), choices: &s.VersusComputer}
	if s.OnOneDevice {
		form.choices = &s.TwoPlayers
	}
	choose := rebuilding(p.app, setter(p.app, &s.OnOneDevice))
	opponent := ui.Grid(0, 8,
		ui.Tile(ui.IconComputer, p.text("gomoku.computer"), func() { choose(false) }).SetChosen(!s.OnOneDevice),
		ui.Tile(ui.IconPeople, p.text("menu.two_players"), func() { choose(true) }).SetChosen(s.OnOneDevice),
		ui.Tile(ui.IconNetwork, p.text("lan.title"), func() {
			remembered(p.app, &p.nearby.Kind)(game.Gomoku)
			p.openNearby()
		}))
	help := ui.Tool(ui.IconHelp, p.text("help.title"), func() { p.open(p.kind(game.Gomoku).help()) })
	return form.buildWith(help, opponent, p.gomokuVariantChoice())
}

// gomokuVariantChoice chooses the rule set and the size.
func (a *app) gomokuVariantChoice() fyne.CanvasObject {
	s := &a.settings.Gomoku
	variant := s.Variant()
	var rules []ui.Option[string]
	for rule := gomoku.Freestyle; rule <= gomoku.Renju; rule++ {
		rules = append(rules, ui.Option[string]{Value: rule.String(), Text: a.text("gomoku.rule_" + rule.String())})
	}
	choices := ui.Column(18, ui.Section(a.text("gomoku.rules"),
		ui.Choice(0, rules, variant.Rule, rebuilding(a, setter(a, &s.Rule))),
		ui.Pad(2, 0, ui.NewLabel(a.text("gomoku.detail_"+variant.Rule), ui.Caption))))
	if variant.Rule == gomoku.Renju.String() {
		return choices
	}
	step := func(icon ui.Icon, key string, size int) fyne.CanvasObject {
		resize := rebuilding(a, setter(a, &s.Size))
		return ui.Secondary(icon, a.text(key), func() { resize(size) }).SetEnabled(gomoku.Freestyle.CheckSize(size) == nil)
	}
	choices.Add(ui.Section(a.text("gomoku.size"), ui.Line(4, 1,
		step(ui.IconLess, "gomoku.smaller", variant.Size-1),
		ui.NewLabel(a.text("gomoku.dimensions", variant.Size), ui.Strong).Centered(),
		step(ui.IconAdd, "gomoku.larger", variant.Size+1))))
	return choices
}
