package choices

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

var timeControls = []play.TimeControl{
	{},
	{Base: 3 * time.Minute, Increment: 2 * time.Second},
	{Base: 5 * time.Minute, Increment: 3 * time.Second},
	{Base: 10 * time.Minute, Increment: 5 * time.Second},
	{Base: 20 * time.Minute, Increment: 10 * time.Second},
	{Base: 60 * time.Minute, Increment: 30 * time.Second},
}

// Clock picks one of the usual time controls, or leads to the page that sets any other.
func (f Form) Clock() fyne.CanvasObject {
	env, chosen := f.Env, f.Chosen.Clock
	var options []ui.Option[play.TimeControl]
	for _, control := range timeControls {
		text := env.Text("newgame.no_clock")
		if control.Limited() {
			text = env.Text("newgame.time_control", int(control.Base/time.Minute), int(control.Increment/time.Second))
		}
		options = append(options, ui.Option[play.TimeControl]{Value: control, Text: text})
	}
	choose := func(control play.TimeControl) { f.Change(func(n *prefs.NewGame) { n.Clock = control }) }
	own, detail := !slices.Contains(timeControls, chosen), env.Text("clock.own_detail")
	if own {
		detail = strings.Join(env.Words.TimeControlParts(chosen), "\n")
	}
	link := ui.Link(ui.IconHourglass, env.Text("clock.own"), detail, func() { env.Nav.Open(&clockPage{env: env, control: chosen, choose: choose}) })
	return ui.Section(env.Text("newgame.clock"), ui.Choice(3, options, chosen, shell.ThenRebuild(env, choose)),
		ui.Pad(2, 0, ui.NewLabel(env.Text("newgame.clock_detail"), ui.Caption)), ui.Group(link.SetChosen(own)))
}
