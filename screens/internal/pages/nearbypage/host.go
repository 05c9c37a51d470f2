package nearbypage

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"

	"chuhe/internal/lan"
	"chuhe/internal/lan/wire"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// hostPage sets up the player's own room. Nothing listens until it is opened.
type hostPage struct {
	env            *shell.Env
	opener         Opener
	port, passcode string
}

func (o Opener) newHostPage() *hostPage {
	nearby := o.Env.Profile.Nearby.Get()
	return &hostPage{env: o.Env, opener: o, port: strconv.Itoa(cmp.Or(nearby.Port, lan.DefaultPort)), passcode: nearby.Passcode}
}

func (p *hostPage) Build() fyne.CanvasObject {
	env := p.env
	field := func(key string, text *string) fyne.CanvasObject {
		entry := env.NewEntry(*text, "", func(typed string) { *text = typed })
		return ui.Section(env.Text(key), entry, ui.Pad(2, 0, ui.NewLabel(env.Text(key+"_detail"), ui.Caption)))
	}
	return ui.Page(env.Bar(env.Text("lan.host"), nil), ui.Column(18,
		field("lan.passcode", &p.passcode),
		field("lan.port", &p.port),
		ui.Card(ui.HBox(12, ui.IconInfo.Image(24, ui.Muted), ui.Grow(ui.NewLabel(env.Text("lan.host_advice"), ui.Note)))),
	), ui.Primary(ui.IconPlay, env.Text("lan.open_room"), p.start))
}

func (p *hostPage) start() {
	port, badPort := lan.ParsePort(p.port)
	passcode, badPasscode := wire.Passcode(p.passcode)
	if err := cmp.Or(badPasscode, badPort); err != nil {
		p.env.Dialogs.Tell(p.env.Text("lan.cannot_host"), p.env.Words.NetworkProblem(err, ""))
		return
	}
	p.env.Profile.Nearby.Change(func(n *prefs.Nearby) { n.Port, n.Passcode = port, passcode })
	p.env.Nav.Replace(p.opener.newRoomPage(prefs.NearbyRoom{Own: true}, false))
}
