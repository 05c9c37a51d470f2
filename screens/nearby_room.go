package screens

import (
	"errors"
	"slices"

	"chuhe/internal/lan"
	"chuhe/internal/lan/room"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/sound"
)

// The host's screen lists this many comings and goings.
const keptActivity = 12

// roomPage is the player's stay in a room, and shows its lobby. The connection,
// and the room itself if it is the player's own, last until the page is closed.
type roomPage struct {
	*app
	way prefs.NearbyRoom
	// returning means that the player came back for an unfinished game, and will wait for the room.
	returning       bool
	started, closed bool

	client   *lan.Client  // nil at first
	hosting  *lan.Hosting // nil in another's room
	activity []room.Event // the latest first
	// above is the game whose page is open above this one, if there is one.
	above *networkedGame
	shown lobbyView
}

func (a *app) newRoomPage(way prefs.NearbyRoom, returning bool) *roomPage {
	return &roomPage{app: a, way: way, returning: returning}
}

// openRoom returns the room that the player is in, or nil.
func (a *app) openRoom() *roomPage {
	for _, v := range a.visits {
		if room, ok := v.page.(*roomPage); ok {
			return room
		}
	}
	return nil
}

func (a *app) enterRoom(address string) {
	way := prefs.NearbyRoom{Address: address}
	if a.nearby.Entered.Address == address {
		way = a.nearby.Entered
	}
	a.open(a.newRoomPage(way, false))
}

func (p *roomPage) enter() {
	// A host that sleeps holds up every game in its room.
	p.fyne.Driver().SetDisableScreenBlanking(p.way.Own)
	if !p.started {
		p.started = true
		p.saveNearby(p.start) // a seat must not be taken with a secret that a kill would lose
	} else if p.client != nil {
		p.changed() // the room may have closed while the player stayed at a finished game
	}
}

func (p *roomPage) leave() { p.fyne.Driver().SetDisableScreenBlanking(false) }

func (p *roomPage) start() {
	switch {
	case p.closed:
	case p.way.Own:
		p.host()
	default:
		p.join(p.way.Address, p.way.Passcode)
	}
}

// host and close go through the queue of writes, so a room has let go of its port and its files before the next opens.
func (p *roomPage) host() {
	config := room.Config{
		Port: p.ownPort(), Name: p.nearby.Nickname, Passcode: p.nearby.Passcode, Store: p.store, Clock: p.clock,
		OnEvent: func(event room.Event) { p.post(func() { p.note(event) }) },
	}
	p.writes.Add(func() {
		hosting, err := p.network.Host(config)
		p.post(func() {
			switch p.hosting = hosting; {
			case p.closed:
				p.close()
			case err != nil:
				p.replace(p.newHostPage())
				p.tell(p.text("lan.cannot_host"), p.networkProblem(err, ""))
			default:
				p.join(hosting.LocalAddress(), config.Passcode)
			}
		})
	})
}

func (p *roomPage) join(address, passcode string) {
	client, err := p.network.Join(lan.Config{
		Address: address, Passcode: passcode, Nickname: p.nearby.Nickname, Secret: p.nearby.Secret,
		Left: p.nearby.Finished, Returning: p.returning,
		Env: play.Env{Clock: p.clock, Post: p.post, Save: p.saveSeat},
	})
	if err != nil {
		p.turnedAway(err)
		return
	}
	p.client, client.OnChange, client.OnNotice = client, p.changed, p.notice
	if p.inBackground {
		p.setForeground(false)
	}
}

// notice speaks under the board during a game, where a toast would cover the player's clock.
func (p *roomPage) notice(reason wire.Reason, player string) {
	p.sound.Play(sound.Notice)
	if text := p.networkProblem(reason, player); p.above != nil && p.client.Table() != nil && p.top() == page(p.above.gamePage) {
		p.above.say(text)
	} else {
		p.toast(text)
	}
}

func (p *roomPage) close() {
	p.closed = true
	if p.client != nil {
		p.client.Close()
	}
	if p.hosting != nil {
		p.writes.Add(p.hosting.Close)
	}
}

// setForeground makes a locked phone an absent player. A desktop's window merely loses the focus.
func (p *roomPage) setForeground(foreground bool) {
	if p.client == nil || !p.handheld {
		return
	}
	if !foreground {
		p.client.Suspend()
		return
	}
	if p.hosting != nil {
		if err := p.hosting.Relisten(); err != nil {
			p.turnedAway(err)
			return
		}
	}
	p.client.Resume()
}

func (p *roomPage) note(event room.Event) {
	switch {
	case p.closed, event.Kind == room.TurnedAway:
	case event.Kind == room.StoreFailed:
		p.toast(p.storageProblem(event.Err))
	case p.client != nil && event.Nickname == p.client.Nickname(): // the host's own player
	default:
		p.activity = slices.Insert(p.activity[:min(len(p.activity), keptActivity-1):len(p.activity)], 0, event)
		p.refresh()
	}
}

// depth returns the number of pages up to this one.
func (p *roomPage) depth() int {
	return slices.IndexFunc(p.visits, func(v *visit) bool { return v.page == page(p) }) + 1
}

// changed keeps the pages in step with the client.
func (p *roomPage) changed() {
	state, cause := p.client.State()
	if state == lan.Closed {
		// The result and the review of a finished game need no room.
		if p.above == nil || !p.above.game().Outcome().Over() {
			p.turnedAway(cause)
		}
		return
	}
	if state == lan.Connected {
		p.rememberPasscode()
	}
	p.checkSeat()
	switch table := p.client.Table(); {
	case table == nil && p.above == nil:
		p.refresh()
	case table == nil:
		p.above = nil
		p.navigate(p.depth(), nil)
	case p.above != nil && p.above.table == table:
		p.above.callBack()
	default:
		p.above = p.newNetworkedGame(table)
		p.closeToast()
		p.sound.Play(sound.Notice)
		p.navigate(p.depth(), p.above.gamePage)
		p.above.callBack()
	}
}

func (p *roomPage) rememberPasscode() {
	if p.way.Passcode != "" && p.nearby.Entered != p.way {
		p.nearby.Entered = p.way
		p.saveNearby(nil)
	}
}

func (p *roomPage) leaveRoom() { p.navigate(p.depth()-1, nil) }

// turnedAway leaves the room, and asks for whatever would let the player in.
func (p *roomPage) turnedAway(cause error) {
	if errors.Is(cause, wire.BadHost) && p.client.Playing() {
		p.giveUpSeat()
	}
	if errors.Is(cause, wire.PasscodeWrong) && p.way == p.nearby.Entered {
		p.nearby.Entered, cause = prefs.NearbyRoom{}, wire.PasscodeNeeded // the player typed nothing wrong
	}
	p.leaveRoom()
	problem, way := p.networkProblem(cause, ""), p.way
	retry := func() { p.open(p.newRoomPage(way, p.returning)) }
	switch wire.ReasonOf(cause, "") {
	case wire.PasscodeNeeded, wire.PasscodeWrong:
		p.askUntilValid(problem, "", wire.Passcode, func(passcode string) {
			way.Passcode = passcode
			retry()
		})
	case wire.NicknameTaken, wire.NicknameEmpty:
		p.askNickname(problem, retry)
	default:
		p.tell(p.text("lan.not_connected"), problem)
	}
}

func (p *roomPage) hasGuests() bool { return p.hosting != nil && len(p.hosting.Visitors()) > 1 }

func (p *roomPage) handleBack() bool {
	if !p.hasGuests() {
		return false
	}
	p.askToCloseRoom(p.leaveRoom)
	return true
}
