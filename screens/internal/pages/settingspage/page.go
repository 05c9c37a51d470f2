// Package settingspage is the player's settings.
package settingspage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/prefs"
	"chuhe/internal/version"
	"chuhe/res"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

type page struct {
	env   *shell.Env
	kinds kinds.Registry
}

// New returns the page.
func New(env *shell.Env, registry kinds.Registry) shell.Page { return &page{env, registry} }

func (p *page) Build() fyne.CanvasObject {
	env := p.env
	body := ui.Column(18,
		ui.Section(env.Text("settings.sound"), p.soundSwitches()),
		ui.Section(env.Text("settings.language"), p.languageChoice()),
		ui.Section(env.Text("settings.theme"), p.themeChoice(),
			ui.Group(ui.Link(ui.IconBoard, env.Text("look.title"), env.Text("look.detail"), env.Go.Appearance))),
		ui.Section(env.Text("settings.text_size"), p.textSizeChoice()))
	body.Add(ui.Section(env.Text("ladder.settings"), p.opponentSwitches()))
	for _, kind := range p.kinds {
		body.Add(kind.SettingsSection())
	}
	body.Add(ui.NewLabel(env.Text("menu.name")+" "+version.Number, ui.Caption).Centered())
	return ui.Page(env.Bar(env.Text("settings.title"), nil), body, nil)
}

func (p *page) soundSwitches() fyne.CanvasObject {
	music, effects := p.env.Settings().Playing()
	switchOf := func(icon ui.Icon, key string, on *bool) fyne.CanvasObject {
		return ui.Toggle(icon, p.env.Text(key), "", *on, shell.SaveSetting(p.env, func(s *prefs.Settings, value bool) {
			*on = value
			s.SetPlaying(music, effects)
		}))
	}
	return ui.Group(switchOf(ui.IconMusic, "settings.music", &music), switchOf(ui.IconSound, "settings.effects", &effects), p.hapticsSwitch(), p.speechSwitch())
}

// speechSwitch is nil on a device without a voice.
func (p *page) speechSwitch() fyne.CanvasObject {
	env := p.env
	if !env.Platform.CanSpeak() {
		return nil
	}
	return ui.Toggle(ui.IconComment, env.Text("speech.setting"), env.Text("speech.setting_detail"), env.Settings().SpeakMoves,
		shell.SaveSetting(env, func(s *prefs.Settings, on bool) { s.SpeakMoves = on }))
}

// hapticsSwitch is nil on a device that cannot vibrate.
func (p *page) hapticsSwitch() fyne.CanvasObject {
	env := p.env
	if !env.Platform.CanVibrate() {
		return nil
	}
	return ui.Toggle(ui.IconVibrate, env.Text("haptics.title"), env.Text("haptics.detail"), env.Settings().Haptics,
		shell.SaveSetting(env, func(s *prefs.Settings, on bool) { s.Haptics = on }))
}

func (p *page) opponentSwitches() fyne.CanvasObject {
	env := p.env
	return ui.Group(
		ui.Toggle(ui.IconHourglass, env.Text("ladder.instant"), env.Text("ladder.instant_detail"), env.Settings().InstantOpponent,
			shell.SaveSetting(env, func(s *prefs.Settings, on bool) { s.InstantOpponent = on })),
		ui.Toggle(ui.IconComment, env.Text("ladder.remarks"), env.Text("ladder.remarks_detail"), !env.Settings().QuietOpponent,
			shell.SaveSetting(env, func(s *prefs.Settings, on bool) { s.QuietOpponent = !on })))
}

func (p *page) languageChoice() fyne.CanvasObject {
	options := []ui.Option[string]{{Value: "", Text: p.env.Text("settings.follow_device")}}
	for _, language := range res.Languages() {
		// Each names itself, so that a player can find the way back from a language that they cannot read.
		name, _ := language.Text("settings.own_name")
		options = append(options, ui.Option[string]{Value: string(language), Text: name})
	}
	return ui.Choice(2, options, p.env.Settings().Language, shell.SaveSetting(p.env, func(s *prefs.Settings, tag string) { s.Language = tag }))
}

func (p *page) themeChoice() fyne.CanvasObject {
	env := p.env
	return ui.Choice(0, []ui.Option[prefs.Theme]{
		{Value: "", Text: env.Text("settings.follow_device")},
		{Value: prefs.Light, Text: env.Text("settings.light")},
		{Value: prefs.Dark, Text: env.Text("settings.dark")},
	}, env.Settings().Theme, shell.SaveSetting(env, func(s *prefs.Settings, theme prefs.Theme) { s.Theme = theme }))
}

func (p *page) textSizeChoice() fyne.CanvasObject {
	env := p.env
	return ui.Choice(2, []ui.Option[float32]{
		{Value: 0, Text: env.Text("settings.follow_device")},
		{Value: 1, Text: env.Text("settings.text_normal")},
		{Value: 1.25, Text: env.Text("settings.text_large")},
		{Value: ui.MaxTextScale, Text: env.Text("settings.text_largest")},
	}, env.Settings().TextScale, shell.SaveSetting(env, func(s *prefs.Settings, scale float32) { s.TextScale = scale }))
}
