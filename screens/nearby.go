package screens

import (
	"crypto/rand"
	"errors"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/lan"
	"chuhe/internal/lan/discovery"
	"chuhe/internal/lan/wire"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/ui"
)

// nearbyPage is the way to a room: one that was found, one whose address is typed, or the player's own.
type nearbyPage struct {
	*app
	rooms      []discovery.Room
	list       *fyne.Container
	stopSearch func()
}

// openNearby gives a newcomer a nickname, so that a child need type nothing.
func (a *app) openNearby() {
	if a.nearby.Nickname == "" {
		names := strings.Split(a.text("lan.nicknames"), ",")
		a.nearby.Nickname = names[a.random.IntN(len(names))] + strconv.Itoa(10+a.random.IntN(90))
	}
	a.open(&nearbyPage{app: a})
}

func (p *nearbyPage) build() fyne.CanvasObject {
	rename := func() { p.askNickname(p.text("lan.ask_nickname"), p.rebuild) }
	p.list = ui.Stack(p.roomList())
	help := ui.Tool(ui.IconHelp, p.text("help.title"), func() { p.openTopic(p.nearbyHelp()) })
	return ui.Page(p.bar(p.text("lan.title"), help), ui.Column(18,
		ui.Group(ui.Row(ui.IconPerson, p.nearby.Nickname, p.text("lan.nickname_detail"), ui.IconEdit.Image(20, ui.Muted), rename)),
		ui.Section(p.text("lan.rooms"), p.list),
		ui.Group(ui.Link(ui.IconSearch, p.text("lan.type_address"), p.text("lan.type_address_detail"), p.typeAddress)),
	), ui.Primary(ui.IconHome, p.text("lan.host"), func() { p.open(p.newHostPage()) }))
}

func (a *app) nearbyHelp() helpTopic { return a.proseTopic(ui.IconNetwork, "lan.help") }

func (p *nearbyPage) roomList() fyne.CanvasObject {
	if len(p.rooms) == 0 {
		return ui.Stack(ui.Plate(), ui.Empty(ui.IconNetwork, p.text("lan.searching"), p.text("lan.searching_advice")))
	}
	rows := make([]fyne.CanvasObject, len(p.rooms))
	for i, room := range p.rooms {
		icon, detail := ui.IconNetwork, room.Address.String()
		if room.Locked {
			icon, detail = ui.IconLock, joinDetails(detail, p.text("lan.passcode"))
		}
		rows[i] = ui.Link(icon, room.Name, detail, func() { p.enterRoom(room.Address.String()) })
	}
	return ui.Group(rows...)
}

func (p *nearbyPage) enter() {
	searching := true
	stop, err := p.network.Seek(func(rooms []discovery.Room) {
		p.post(func() {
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

// leave empties the list, since the next search tells only of rooms that it finds.
func (p *nearbyPage) leave() {
	p.stopSearch()
	p.showRooms(nil)
}

func (p *nearbyPage) showRooms(rooms []discovery.Room) {
	p.rooms = rooms
	ui.Replace(p.list, p.roomList()) // rebuilding the page would take the keyboard from an open sheet
}

func (p *nearbyPage) typeAddress() {
	p.askUntilValid(p.text("lan.ask_address"), p.nearby.Address, lan.ParseAddress, func(address string) {
		p.nearby.Address = address
		p.enterRoom(address)
	})
}

func (a *app) askNickname(title string, then func()) {
	a.askUntilValid(title, a.nearby.Nickname, wire.Nickname, func(name string) {
		a.nearby.Nickname = name
		a.saveNearby(nil)
		then()
	})
}

// askUntilValid asks again, with the reason and what was typed, for as long as parse refuses it.
func (a *app) askUntilValid(title, text string, parse func(string) (string, error), done func(string)) {
	a.askText(title, text, 1, func(typed string) {
		if value, err := parse(typed); err != nil {
			a.askUntilValid(a.networkProblem(err, ""), typed, parse, done)
		} else {
			done(value)
		}
	})
}

// saveNearby first tries again any game that the library lacks: until it is there, the seat on the disk is its only copy.
func (a *app) saveNearby(done func()) {
	if a.nearby.Secret == "" {
		a.nearby.Secret = rand.Text()
	}
	nearby := a.nearby
	a.write(func() error {
		err := a.keepWaiting()
		if err != nil && nearby.Seat.Game.ID == "" {
			if stored, _ := prefs.NearbyFile.Load(a.store); stored.Seat.Game.ID != "" {
				return err
			}
		}
		return errors.Join(prefs.NearbyFile.Save(a.store, nearby), err)
	}, done)
}

// networkProblem words a refusal, which may concern another player.
func (a *app) networkProblem(err error, player string) string {
	key := "lan_refusal." + string(wire.ReasonOf(err, wire.Unreachable))
	if _, known := a.language.Text(key); !known {
		return a.text("lan_refusal.unknown", err)
	}
	return a.text(key, player)
}
