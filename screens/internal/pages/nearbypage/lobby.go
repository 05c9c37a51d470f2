package nearbypage

import (
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/lan"
	"chuhe/internal/lan/room"
	"chuhe/internal/lan/wire"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
	"chuhe/sound"
)

// lobbyView is all that the lobby shows, so that it is built again only for a change.
type lobbyView struct {
	connected  bool
	name, self string
	players    []wire.Player
	games      []wire.Pairing
	challenges []wire.Challenge
	// The rest is for the host.
	visitors []room.Visitor
	activity []room.Event
}

func (p *roomPage) view() lobbyView {
	if p.client() == nil {
		return lobbyView{}
	}
	c := p.client()
	state, _ := c.State()
	v := lobbyView{
		connected: state == lan.Connected && len(c.Players()) > 0, name: c.Room().Name, self: c.Nickname(),
		players: c.Players(), games: c.Games(), challenges: c.Challenges(), activity: p.visit.Activity(),
	}
	if p.visit.Hosting() != nil {
		v.visitors = p.visit.Hosting().Visitors()
	}
	return v
}

// refresh shows a change, and calls attention to a new challenge on whichever page the player is.
func (p *roomPage) refresh() {
	before, v := p.shown, p.view()
	if reflect.DeepEqual(before, v) {
		return
	}
	p.shown = v
	onTop := p.env.Nav.IsTop(p)
	if onTop {
		p.env.Nav.Rebuild()
	}
	for _, c := range v.challenges {
		if c.To != v.self || slices.Contains(before.challenges, c) {
			continue
		}
		p.env.Platform.Feedback(sound.Notice)
		if onTop {
			p.env.Nav.ScrollToTop()
		} else {
			p.env.Dialogs.ToastWithAction(p.env.Text("lan.challenged", c.From), ui.IconEye, p.env.Text("lan.see"), p.showLobby)
		}
	}
}

func (p *roomPage) showLobby() {
	if p.openGame == nil {
		p.env.Nav.PopTo(p)
	}
}

func (p *roomPage) Build() fyne.CanvasObject {
	p.shown = p.view()
	v := p.shown
	title := p.env.Text("lan.title")
	if v.name != "" {
		title = p.env.Text("lan.room", v.name)
	}
	bar := p.env.Bar(title, p.env.SoundTool())
	if !v.connected {
		return p.waitingPage(bar)
	}
	body := ui.Column(18)
	for _, challenge := range v.challenges {
		body.Add(p.challengeCard(challenge))
	}
	if p.visit.Hosting() != nil {
		body.Add(p.addressCard())
	}
	body.Add(p.playerSections())
	if len(v.activity) > 0 {
		body.Add(ui.Section(p.env.Text("lan.activity"), p.activityList()))
	}
	return ui.Page(bar, body, nil)
}

func (p *roomPage) waitingPage(bar fyne.CanvasObject) fyne.CanvasObject {
	if p.place.Own {
		return ui.Page(bar, ui.Empty(ui.IconHourglass, p.env.Text("lan.opening"), ""), nil)
	}
	var footer fyne.CanvasObject
	advice := p.env.Text("lan.connecting_advice", p.place.Address)
	if p.visit.Returning() {
		advice += "\n" + p.env.Text("lan.returning_advice")
		footer = ui.Secondary(ui.IconSave, p.env.Text("lan.give_up"), func() {
			p.env.Profile.GiveUpSeat()
			p.leave()
		})
	}
	return ui.Page(bar, ui.Empty(ui.IconHourglass, p.env.Text("lan.connecting"), advice), footer)
}

func (p *roomPage) addressCard() fyne.CanvasObject {
	card := ui.Column(4, ui.NewLabel(p.env.Text("lan.own_address"), ui.Caption).Centered())
	addresses := p.visit.Hosting().Addresses()
	for _, address := range addresses {
		card.Add(ui.NewLabel(address.String(), ui.Heading.In(ui.Accent)).Centered())
	}
	var notes []string
	if passcode := p.env.Profile.Nearby.Get().Passcode; passcode != "" {
		notes = append(notes, p.env.Text("lan.own_passcode", passcode))
	}
	if len(addresses) == 0 {
		notes = append(notes, p.env.Text("lan.no_network"))
	} else if p.visit.Hosting().Hidden != nil {
		notes = append(notes, p.env.Text("lan.hidden"))
	}
	if len(notes) > 0 {
		card.Add(ui.NewLabel(strings.Join(notes, "\n"), ui.Note).Centered())
	}
	return ui.Card(card)
}

var statusIcons = map[wire.Status]ui.Icon{
	wire.Free: ui.IconPerson, wire.Playing: ui.IconBoard, wire.Watching: ui.IconEye, wire.Away: ui.IconHourglass,
}

// playerRows leaves out the player at this device.
func (p *roomPage) playerRows() (free, busy []fyne.CanvasObject) {
	for _, player := range p.shown.players {
		icon, detail := statusIcons[player.Status], words.Join(p.env.Text("lan.status_"+string(player.Status)), p.addressOf(player.Name))
		switch {
		case player.Name == p.shown.self:
		case player.Status == wire.Free:
			free = append(free, ui.Row(icon, player.Name, detail, p.rowAction("lan.challenge"), func() { p.openChallenge(player.Name) }))
		default:
			busy = append(busy, ui.Row(icon, player.Name, detail, nil, func() { p.env.Dialogs.Toast(p.env.Words.NetworkProblem(wire.PlayerBusy, player.Name)) }))
		}
	}
	return free, busy
}

// playerSections puts what can be tapped first, since in a club most players are busy.
func (p *roomPage) playerSections() fyne.CanvasObject {
	free, busy := p.playerRows()
	if len(free)+len(busy) == 0 {
		return ui.Section(p.env.Text("lan.players"), ui.Stack(ui.Plate(), ui.Empty(ui.IconPeople, p.env.Text("lan.alone"), p.env.Text("lan.alone_advice"))))
	}
	self := ui.Pad(14, 9, ui.HBox(12, ui.IconPerson.Image(22, ui.Muted),
		ui.Grow(ui.Column(2, ui.NewLabel(p.shown.self, ui.Strong), ui.NewLabel(p.env.Text("game.you"), ui.Caption)))))
	sections := ui.Column(18, ui.Section(p.env.Text("lan.players"), ui.Group(append(free, self)...)))
	if len(p.shown.games) > 0 {
		sections.Add(ui.Section(p.env.Text("lan.games"), p.gameList()))
	}
	if len(busy) > 0 {
		sections.Add(ui.Section(p.env.Text("lan.busy"), ui.Group(busy...)))
	}
	return sections
}

func (p *roomPage) rowAction(key string) fyne.CanvasObject {
	return ui.HBox(2, ui.NewLabel(p.env.Text(key), ui.Note.In(ui.Accent)), ui.IconNext.Image(16, ui.Accent))
}

func (p *roomPage) addressOf(name string) string {
	for _, visitor := range p.shown.visitors {
		if visitor.Name == name {
			return visitor.Address.Addr().String()
		}
	}
	return ""
}

func (p *roomPage) gameList() fyne.CanvasObject {
	rows := make([]fyne.CanvasObject, len(p.shown.games))
	for i, g := range p.shown.games {
		title := p.env.Text("lan.pairing", g.Players[0], g.Players[1])
		rows[i] = ui.Row(ui.IconEye, title, p.opener.Kinds.Name(g.Kind), p.rowAction("lan.watch"), func() { p.client().Watch(g.ID) })
	}
	return ui.Group(rows...)
}

func (p *roomPage) activityList() fyne.CanvasObject {
	list := ui.Column(6)
	for _, event := range p.shown.activity {
		key := "lan.left"
		if event.Kind == room.Joined {
			key = "lan.joined"
		}
		list.Add(ui.HBox(ui.Gap, ui.Grow(ui.NewLabel(p.env.Text(key, event.Nickname), ui.Note)), ui.NewLabel(event.Address.Addr().String(), ui.Caption)))
	}
	return ui.Card(list)
}
