// Package nearbypage is play on a local network: finding or hosting a room, its lobby, and the networked game.
package nearbypage

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/review"
	"chuhe/internal/lan"
	"chuhe/internal/lan/discovery"
	"chuhe/internal/lan/wire"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// Opener opens the pages of this package.
type Opener struct {
	Env     *shell.Env
	Kinds   kinds.Registry
	Network lan.Network
	Random  *rand.Rand
	Analyst review.Analyst
}

// Open shows the rooms nearby. It gives a newcomer a nickname, so that a child need type nothing.
func (o Opener) Open() {
	if o.Env.Profile.Nearby.Get().Nickname == "" {
		names := strings.Split(o.Env.Text("lan.nicknames"), ",")
		nickname := names[o.Random.IntN(len(names))] + strconv.Itoa(10+o.Random.IntN(90))
		o.Env.Profile.Nearby.Change(func(n *prefs.Nearby) { n.Nickname = nickname })
	}
	o.Env.Nav.Open(&finderPage{env: o.Env, opener: o})
}

// ReturnToSeat goes back to the room of the player's unfinished game.
func (o Opener) ReturnToSeat() {
	if seat, ok := o.Env.Profile.Seat(); ok {
		o.Env.Nav.Open(o.newRoomPage(seat.Room, true))
	}
}

// finderPage is the way to a room: one that was found, one whose address is typed, or the player's own.
type finderPage struct {
	env        *shell.Env
	opener     Opener
	rooms      []discovery.Room
	list       *fyne.Container
	stopSearch func()
}

func (p *finderPage) Build() fyne.CanvasObject {
	env := p.env
	rename := func() { askNickname(env, env.Text("lan.ask_nickname"), env.Nav.Rebuild) }
	p.list = ui.Stack(p.roomList())
	return ui.Page(env.Bar(env.Text("lan.title"), env.HelpTool(shell.NearbyHelp)), ui.Column(18,
		ui.Group(ui.Row(ui.IconPerson, env.Profile.Nearby.Get().Nickname, env.Text("lan.nickname_detail"), ui.IconEdit.Image(20, ui.Muted), rename)),
		ui.Section(env.Text("lan.rooms"), p.list),
		ui.Group(ui.Link(ui.IconSearch, env.Text("lan.type_address"), env.Text("lan.type_address_detail"), p.typeAddress)),
	), ui.Primary(ui.IconHome, env.Text("lan.host"), func() { env.Nav.Open(p.opener.newHostPage()) }))
}

func (p *finderPage) roomList() fyne.CanvasObject {
	if len(p.rooms) == 0 {
		return ui.Stack(ui.Plate(), ui.Empty(ui.IconNetwork, p.env.Text("lan.searching"), p.env.Text("lan.searching_advice")))
	}
	rows := make([]fyne.CanvasObject, len(p.rooms))
	for i, room := range p.rooms {
		icon, detail := ui.IconNetwork, room.Address.String()
		if room.Locked {
			icon, detail = ui.IconLock, words.Join(detail, p.env.Text("lan.passcode"))
		}
		rows[i] = ui.Link(icon, room.Name, detail, func() { p.enterRoom(room.Address.String()) })
	}
	return ui.Group(rows...)
}

func (p *finderPage) Enter() {
	searching := true
	stop, err := p.opener.Network.Seek(func(rooms []discovery.Room) {
		p.env.Post(func() {
			if searching {
				p.showRooms(rooms)
			}
		})
	})
	if err != nil {
		stop = func() {} // nothing is found, and the page points to typing the address
	}
	p.stopSearch = func() {
		searching = false
		stop()
	}
}

// Leave empties the list, since the next search tells only of rooms that it finds.
func (p *finderPage) Leave() {
	p.stopSearch()
	p.showRooms(nil)
}

func (p *finderPage) showRooms(rooms []discovery.Room) {
	p.rooms = rooms
	ui.Replace(p.list, p.roomList()) // rebuilding the page would take the keyboard from an open sheet
}

func (p *finderPage) typeAddress() {
	nearby := p.env.Profile.Nearby
	askUntilValid(p.env, p.env.Text("lan.ask_address"), nearby.Get().Address, lan.ParseAddress, func(address string) {
		nearby.Change(func(n *prefs.Nearby) { n.Address = address })
		p.enterRoom(address)
	})
}

// enterRoom uses the passcode that the room took last time.
func (p *finderPage) enterRoom(address string) {
	place := prefs.NearbyRoom{Address: address}
	if entered := p.env.Profile.Nearby.Get().Entered; entered.Address == address {
		place = entered
	}
	p.env.Nav.Open(p.opener.newRoomPage(place, false))
}

func askNickname(env *shell.Env, title string, then func()) {
	askUntilValid(env, title, env.Profile.Nearby.Get().Nickname, wire.Nickname, func(name string) {
		env.Profile.Nearby.Change(func(n *prefs.Nearby) { n.Nickname = name })
		then()
	})
}

// askUntilValid asks again, with the reason and what was typed, for as long as parse refuses it.
func askUntilValid(env *shell.Env, title, text string, parse func(string) (string, error), done func(string)) {
	env.Dialogs.AskText(title, text, 1, func(typed string) {
		if value, err := parse(typed); err != nil {
			askUntilValid(env, env.Words.NetworkProblem(err, ""), typed, parse, done)
		} else {
			done(value)
		}
	})
}
