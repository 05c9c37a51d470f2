package screens

import (
	"cmp"

	"fyne.io/fyne/v2"

	"chuhe/internal/prefs"
	"chuhe/internal/version"
	"chuhe/res"
	"chuhe/rules"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
)

// changeSettings saves a change and then puts it into effect.
func (a *app) changeSettings(change func(*prefs.Settings)) {
	language := a.language
	change(&a.settings)
	a.reportSave(prefs.File.Save(a.store, a.settings))
	if a.applySettings(); a.language != language {
		a.window.SetTitle(a.text("menu.name"))
		a.rebuild()
	}
	a.followTheme()
}

func (a *app) applySettings() {
	a.sound.SetEnabled(a.settings.Playing())
	a.language = res.LanguageFor(cmp.Or(a.settings.Language, a.locale))
	// Setting a theme makes Fyne parse the fonts again, even if it is the same one.
	if theme := (ui.Theme{Light: a.settings.Theme == prefs.Light, Dark: a.settings.Theme == prefs.Dark}); a.fyne.Settings().Theme() != theme {
		a.fyne.Settings().SetTheme(theme)
	}
}

// soundTool is the sound toggle.
func (a *app) soundTool() *ui.Button {
	face := func() (ui.Icon, string) {
		if a.settings.Audible() {
			return ui.IconSound, a.text("settings.sound_on")
		}
		return ui.IconMuted, a.text("settings.sound_off")
	}
	icon, word := face()
	tool := ui.Tool(icon, word, nil)
	tool.OnTapped = func() {
		a.changeSettings((*prefs.Settings).ToggleSound)
		tool.Set(face())
	}
	return tool
}

// setter returns a callback that stores a control's value in a field of the settings.
func setter[T any](a *app, field *T) func(T) {
	return func(value T) { a.changeSettings(func(*prefs.Settings) { *field = value }) }
}

type settingsPage struct{ *app }

func (a *app) openSettings() { a.open(settingsPage{a}) }

func (p settingsPage) build() fyne.CanvasObject {
	s := &p.settings
	return ui.Page(p.bar(p.text("settings.title"), nil), ui.Column(18,
		ui.Section(p.text("settings.sound"), p.soundSwitches()),
		ui.Section(p.text("settings.language"), p.languageChoice()),
		ui.Section(p.text("settings.theme"), ui.Choice(0, []ui.Option[prefs.Theme]{
			{Value: "", Text: p.text("settings.follow_device")},
			{Value: prefs.Light, Text: p.text("settings.light")},
			{Value: prefs.Dark, Text: p.text("settings.dark")},
		}, s.Theme, setter(p.app, &s.Theme))),
		ui.Section(p.text("settings.pieces"), p.pieceSetChoice(setter(p.app, &s.Pictures))),
		ui.Section(p.text("settings.notation"), p.notationChoice()),
		ui.Section(p.text("settings.moving"), ui.Group(
			ui.Toggle(ui.IconCheck, p.text("settings.confirm"), p.text("settings.confirm_detail"), s.ConfirmMoves, setter(p.app, &s.ConfirmMoves)),
		)),
		p.gomokuSettings(),
		ui.NewLabel(p.text("menu.name")+" "+version.Number, ui.Caption).Centered(),
	), nil)
}

func (p settingsPage) soundSwitches() fyne.CanvasObject {
	music, effects := p.settings.Playing()
	switchOf := func(icon ui.Icon, key string, on *bool) fyne.CanvasObject {
		return ui.Toggle(icon, p.text(key), "", *on, func(value bool) {
			*on = value
			p.changeSettings(func(s *prefs.Settings) { s.SetPlaying(music, effects) })
		})
	}
	return ui.Group(switchOf(ui.IconMusic, "settings.music", &music), switchOf(ui.IconSound, "settings.effects", &effects))
}

func (p settingsPage) languageChoice() fyne.CanvasObject {
	options := []ui.Option[string]{{Value: "", Text: p.text("settings.follow_device")}}
	for _, language := range []res.Language{res.English, res.Simplified, res.Traditional} {
		// Each names itself, so that a player can find the way back from a language that they cannot read.
		name, _ := language.Text("settings.own_name")
		options = append(options, ui.Option[string]{Value: string(language), Text: name})
	}
	return ui.Choice(2, options, p.settings.Language, setter(p.app, &p.settings.Language))
}

// pieceSetChoice chooses between characters and pictures.
func (a *app) pieceSetChoice(choose func(pictures bool)) fyne.CanvasObject {
	sample := func(pictures bool) fyne.CanvasObject {
		style := xiangqiview.Style{Pictures: pictures}
		return ui.Center(ui.Line(0, -1,
			xiangqiview.NewPiece(rules.NewPiece(rules.Red, rules.Horse), style, 44),
			xiangqiview.NewPiece(rules.NewPiece(rules.Black, rules.Elephant), style, 44)))
	}
	return ui.Choice(0, []ui.Option[bool]{
		{Value: false, Text: a.text("settings.characters"), Picture: sample(false)},
		{Value: true, Text: a.text("settings.pictures"), Picture: sample(true)},
	}, a.settings.Pictures, choose)
}

// centralCannon is the move that shows what a notation looks like.
var centralCannon = rules.NewMove(rules.NewPoint(7, 2), rules.NewPoint(4, 2))

func (p settingsPage) notationChoice() fyne.CanvasObject {
	var options []ui.Option[prefs.Notation]
	for _, notation := range []prefs.Notation{prefs.Chinese, prefs.WXF, prefs.ICCS} {
		text := p.text("settings.notation_"+string(notation)) + "\n" + p.moveTextIn(notation, rules.Start(), centralCannon)
		options = append(options, ui.Option[prefs.Notation]{Value: notation, Text: text})
	}
	return ui.Choice(0, options, p.notation(), setter(p.app, &p.settings.Notation))
}
