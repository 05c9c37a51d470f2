package gomoku

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/prefs"
	"chuhe/rules/gomoku"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

func (k kind) SettingsSection() fyne.CanvasObject {
	env, chosen := k.env, k.env.Settings().Gomoku
	return ui.Section(k.Name(), ui.Group(
		ui.Toggle(ui.IconPuzzle, env.Text("gomoku.confirm"), env.Text("gomoku.confirm_detail"), chosen.ConfirmStones,
			shell.SaveSetting(env, func(s *prefs.Settings, on bool) { s.Gomoku.ConfirmStones = on })),
		ui.Toggle(ui.IconNumber, env.Text("gomoku.move_numbers"), "", chosen.MoveNumbers,
			shell.SaveSetting(env, func(s *prefs.Settings, on bool) { s.Gomoku.MoveNumbers = on })),
	))
}

// VariantChoice chooses the rule set and the size.
func (k kind) VariantChoice() fyne.CanvasObject {
	env, variant := k.env, k.Variant()
	var rules []ui.Option[string]
	for rule := gomoku.Freestyle; rule <= gomoku.Renju; rule++ {
		rules = append(rules, ui.Option[string]{Value: rule.String(), Text: env.Text("gomoku.rule_" + rule.String())})
	}
	setRule := shell.ThenRebuild(env, shell.SaveSetting(env, func(s *prefs.Settings, rule string) { s.Gomoku.Rule = rule }))
	choices := ui.Column(18, ui.Section(env.Text("gomoku.rules"),
		ui.Choice(0, rules, variant.Rule, setRule),
		ui.Pad(2, 0, ui.NewLabel(env.Text("gomoku.detail_"+variant.Rule), ui.Caption))))
	if variant.Rule == gomoku.Renju.String() {
		return choices
	}
	resize := shell.ThenRebuild(env, shell.SaveSetting(env, func(s *prefs.Settings, size int) { s.Gomoku.Size = size }))
	step := func(icon ui.Icon, key string, size int) fyne.CanvasObject {
		return ui.Secondary(icon, env.Text(key), func() { resize(size) }).SetEnabled(gomoku.Freestyle.CheckSize(size) == nil)
	}
	choices.Add(ui.Section(env.Text("gomoku.size"), ui.HBox(4,
		step(ui.IconLess, "gomoku.smaller", variant.Size-1),
		ui.Grow(ui.NewLabel(env.Text("gomoku.dimensions", variant.Size), ui.Strong).Centered()),
		step(ui.IconAdd, "gomoku.larger", variant.Size+1))))
	return choices
}

func (k kind) Swap2Chosen() bool { return k.env.Settings().Gomoku.Swap2 }

func (k kind) OpeningChoice() fyne.CanvasObject {
	env, detail := k.env, "gomoku_swap2.free_detail"
	if k.Swap2Chosen() {
		detail = "gomoku_swap2.detail"
	}
	options := []ui.Option[bool]{{Value: false, Text: env.Text("gomoku_swap2.free")}, {Value: true, Text: env.Text("gomoku_swap2.name")}}
	choose := shell.ThenRebuild(env, shell.SaveSetting(env, func(s *prefs.Settings, on bool) { s.Gomoku.Swap2 = on }))
	return ui.Section(env.Text("gomoku_swap2.opening"), ui.Choice(0, options, k.Swap2Chosen(), choose),
		ui.Pad(2, 0, ui.NewLabel(env.Text(detail), ui.Caption)))
}
