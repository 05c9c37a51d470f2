package screens

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"

	"chuhe/internal/lan"
	"chuhe/internal/lan/wire"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/ui"
)

// hostPage sets up the player's own room. Nothing listens until it is opened.
type hostPage struct {
	*app
	port, passcode string
}

func (a *app) newHostPage() *hostPage {
	return &hostPage{app: a, port: strconv.Itoa(a.ownPort()), passcode: a.nearby.Passcode}
}

func (a *app) ownPort() int { return cmp.Or(a.nearby.Port, lan.DefaultPort) }

func (p *hostPage) build() fyne.CanvasObject {
	field := func(key string, text *string) fyne.CanvasObject {
		entry := ui.NewEntry(*text, "", 1)
		entry.OnChanged = func(typed string) { *text = typed }
		return ui.Section(p.text(key), entry, ui.Pad(2, 0, ui.NewLabel(p.text(key+"_detail"), ui.Caption)))
	}
	return ui.Page(p.bar(p.text("lan.host"), nil), ui.Column(18,
		field("lan.passcode", &p.passcode),
		field("lan.port", &p.port),
		ui.Card(ui.Line(12, 1, ui.IconInfo.Image(24, ui.Muted), ui.NewLabel(p.text("lan.host_advice"), ui.Note))),
	), ui.Primary(ui.IconPlay, p.text("lan.open_room"), p.start))
}

func (p *hostPage) start() {
	port, badPort := lan.ParsePort(p.port)
	passcode, badPasscode := wire.Passcode(p.passcode)
	if err := cmp.Or(badPasscode, badPort); err != nil {
		p.tell(p.text("lan.cannot_host"), p.networkProblem(err, ""))
		return
	}
	p.nearby.Port, p.nearby.Passcode = port, passcode
	p.replace(p.newRoomPage(prefs.NearbyRoom{Own: true}, false))
}
