package nearbypage

import (
	"chuhe/internal/lan"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/internal/visit"
	"chuhe/screens/internal/pages/gamepage"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// roomPage shows a room's lobby, and opens its games above itself. The visit lasts until the page is closed.
type roomPage struct {
	env    *shell.Env
	opener Opener
	place  prefs.NearbyRoom
	visit  *visit.Visit
	// openGame is the game whose page is open above this one, if there is one.
	openGame *networkMode
	shown    lobbyView
}

func (o Opener) newRoomPage(place prefs.NearbyRoom, returning bool) *roomPage {
	env := o.Env
	p := &roomPage{env: env, opener: o, place: place}
	p.visit = visit.Start(visit.Env{Profile: env.Profile, Network: o.Network, Clock: env.Clock, Post: env.Post}, place, returning, p)
	return p
}

func (p *roomPage) client() *lan.Client { return p.visit.Client() }

func (p *roomPage) Enter() {
	p.env.Platform.KeepAwake(p.place.Own) // a host that sleeps holds up every game in its room
	if p.client() != nil {
		p.Changed() // the room may have closed while the player stayed at a finished game
	}
}

func (p *roomPage) Leave() { p.env.Platform.KeepAwake(false) }

func (p *roomPage) Close() { p.visit.Close() }

// SetForeground makes a locked phone an absent player. A desktop's window merely loses the focus.
func (p *roomPage) SetForeground(foreground bool) {
	switch {
	case !p.env.Platform.Handheld():
	case foreground:
		p.visit.Resume()
	default:
		p.visit.Suspend()
	}
}

func (p *roomPage) HandleBack() bool { return p.ConfirmClose(p.leave) }

func (p *roomPage) ConfirmClose(proceed func()) (asked bool) {
	if !p.visit.HasGuests() {
		return false
	}
	p.askToCloseRoom(proceed)
	return true
}

func (p *roomPage) askToCloseRoom(proceed func()) {
	body := p.env.Text("lan.close_body")
	if p.visit.Hosting().UnsavedGames() > 0 {
		body = p.env.Text("lan.close_unsaved")
	}
	p.env.Dialogs.Ask(shell.Question{
		Title: p.env.Text("lan.close_title"), Body: body,
		Icon: ui.IconExit, Yes: p.env.Text("lan.close_room"), Accepted: proceed,
	})
}

func (p *roomPage) leave() { p.env.Nav.Close(p) }

// Changed keeps the pages in step with the client.
func (p *roomPage) Changed() {
	if state, cause := p.client().State(); state == lan.Closed {
		// The result and the review of a finished game need no room.
		if p.openGame == nil || !p.openGame.page.Game().Outcome().Over() {
			p.TurnedAway(cause)
		}
		return
	}
	switch table := p.client().Table(); {
	case table == nil && p.openGame == nil:
		p.refresh()
	case table == nil:
		p.openGame = nil
		p.env.Nav.PopTo(p)
	case p.openGame != nil && p.openGame.page.Table() == table:
		p.openGame.alertIfAway()
	default:
		p.showGame(table)
	}
}

func (p *roomPage) showGame(table *play.Table) {
	env := p.env
	kind, err := p.opener.Kinds.Of(table.Game().Setup().Variant.Kind)
	if err != nil {
		p.TurnedAway(wire.BadHost)
		return
	}
	mode := &networkMode{env: env, room: p, link: table.Link(), countdown: env.NewTimer(), slowMoveTimer: env.NewTimer()}
	mode.page = gamepage.New(env, kind, table, func(*gamepage.Page) gamepage.Mode { return mode })
	mode.page.Analyst = p.opener.Analyst
	p.openGame = mode
	env.Dialogs.CloseToast()
	env.Platform.Feedback(sound.Notice)
	env.Nav.OpenAbove(p, mode.page)
	mode.alertIfAway()
}

func (p *roomPage) Notice(reason wire.Reason, player string) {
	p.env.Platform.Feedback(sound.Notice)
	p.Mention(p.env.Words.NetworkProblem(reason, player))
}

// IsUrgent implements shell.Urgent: the host keeps the clocks, and they go on.
func (p *roomPage) IsUrgent() bool { return p.client() != nil && p.client().Playing() }

// Mention speaks under the board during a game, where a toast would cover the player's clock.
func (p *roomPage) Mention(text string) {
	if p.openGame != nil && p.client().Table() != nil && p.env.Nav.IsTop(p.openGame.page) {
		p.openGame.page.Say(text)
	} else {
		p.env.Dialogs.Toast(text)
	}
}

func (p *roomPage) StoreFailed(err error) { p.env.Dialogs.Toast(p.env.Words.StorageProblem(err)) }

func (p *roomPage) CannotHost(err error) {
	p.env.Nav.Replace(p.opener.newHostPage())
	p.env.Dialogs.Tell(p.env.Text("lan.cannot_host"), p.env.Words.NetworkProblem(err, ""))
}

// TurnedAway leaves the room, and asks for whatever would let the player in.
func (p *roomPage) TurnedAway(cause error) {
	env, place := p.env, p.place
	cause = p.visit.Refused(cause)
	p.leave()
	problem := env.Words.NetworkProblem(cause, "")
	retry := func() { env.Nav.Open(p.opener.newRoomPage(place, p.visit.Returning())) }
	switch wire.ReasonOf(cause, "") {
	case wire.PasscodeNeeded, wire.PasscodeWrong:
		askUntilValid(env, problem, "", wire.Passcode, func(passcode string) {
			place.Passcode = passcode
			retry()
		})
	case wire.NicknameTaken, wire.NicknameEmpty:
		askNickname(env, problem, retry)
	default:
		env.Dialogs.Tell(env.Text("lan.not_connected"), problem)
	}
}
