package shell

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/prefs"
	"chuhe/screens/internal/ui"
)

// Bar is the top of a page: Back, a title, and a tool at the end unless that is nil.
func (e *Env) Bar(title string, end fyne.CanvasObject) fyne.CanvasObject {
	return ui.Bar(e.BackTool(), ui.NewLabel(title, ui.Heading).Centered().Abridged(2), end)
}

// CaptionedBar is a Bar with a line of small text under its title.
func (e *Env) CaptionedBar(title string, caption *ui.Label, end fyne.CanvasObject) fyne.CanvasObject {
	return ui.Bar(e.BackTool(), ui.Middle(ui.Column(0, ui.NewLabel(title, ui.Heading).Centered().Abridged(1), caption)), end)
}

// NewCaption returns the label for a CaptionedBar.
func NewCaption(text string) *ui.Label {
	return ui.NewLabel(text, ui.Caption.Tight()).Centered().Lines(1)
}

// BackTool is the Back button.
func (e *Env) BackTool() *ui.Button { return ui.Tool(ui.IconBack, e.Text("common.back"), e.Nav.Back) }

// HelpTool leads to a part of the help.
func (e *Env) HelpTool(topic HelpTopic) *ui.Button {
	return ui.Tool(ui.IconHelp, e.Text("help.title"), func() { e.Go.Help(topic) })
}

// SoundTool is the sound toggle.
func (e *Env) SoundTool() *ui.Button {
	face := func() (ui.Icon, string) {
		if e.Settings().Audible() {
			return ui.IconSound, e.Text("settings.sound_on")
		}
		return ui.IconMuted, e.Text("settings.sound_off")
	}
	icon, word := face()
	tool := ui.Tool(icon, word, nil)
	tool.OnTapped = func() {
		e.Profile.Settings.Change((*prefs.Settings).ToggleSound)
		tool.Set(face())
	}
	return tool
}

// AnswerRow stands in place of a page's tools. Its buttons do not grow, which would bring them to the screen's edge.
func AnswerRow(buttons ...fyne.CanvasObject) *fyne.Container {
	return ui.Pad(8, 0, ui.Middle(ui.Grid(0, 8, buttons...)))
}
