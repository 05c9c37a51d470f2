package nearbypage

import (
	"time"

	"chuhe/internal/game"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
	"chuhe/sound"
)

// A move that the host has not acknowledged by then is said to be on its way.
const slowMove = 500 * time.Millisecond

// offerToAnswer returns the offer that the player must answer.
func (m *networkMode) offerToAnswer() play.Offer {
	if offer, offerer := m.link.Pending(); offerer != m.page.Table().Actor() && !m.link.Watching() {
		return offer
	}
	return play.NoOffer
}

// OnEvent calls attention to an offer, and watches for a slow move.
func (m *networkMode) OnEvent(event play.Event) {
	if event != play.LinkChanged {
		return
	}
	offer := m.offerToAnswer()
	if offer != play.NoOffer && offer != m.alertedOffer {
		m.env.Dialogs.CloseSheet()
		m.env.Platform.Feedback(sound.Notice)
	}
	m.alertedOffer = offer
	if m.link.Sent() == "" {
		m.slowMoveTimer.Stop()
		m.slow = false
		return
	}
	m.slowMoveTimer.Set(slowMove, func() {
		m.slow = true
		m.page.DrawPanel()
	})
}

// alertText returns what the game wants the player to know, if anything.
func (m *networkMode) alertText() string {
	switch g := m.page.Game(); {
	case m.offerToAnswer() != play.NoOffer:
		return m.Status()
	case g.Outcome().Over():
		return m.env.Words.OwnResult(g.Setup(), g.Outcome().Result)
	case m.page.Table().HumanToMove():
		return m.env.Text("game.your_move")
	default:
		return ""
	}
}

// alertIfAway alerts a player who has opened another page. A result is told once, even if an offer comes and goes after it.
func (m *networkMode) alertIfAway() {
	alert := m.alertText()
	repeated := alert == m.lastAlert || m.resultAlerted && m.offerToAnswer() == play.NoOffer
	if !repeated && alert != "" && !m.env.Nav.IsTop(m.page) {
		m.env.Platform.Feedback(sound.Notice)
		m.env.Dialogs.ToastWithAction(alert, ui.IconEye, m.env.Text("lan.see"), func() { m.env.Nav.PopTo(m.page) })
	}
	m.lastAlert, m.resultAlerted = alert, m.page.Game().Outcome().Over()
}

// Status is the line about the connection, an offer or an absence, if there is anything to say.
func (m *networkMode) Status() string {
	offer, offerer := m.link.Pending()
	wait, away := m.link.ClaimIn()
	switch {
	case m.page.Game().Outcome().Over() && offer == play.NoOffer:
		return m.noRematchReason()
	case m.adjourned():
		return m.env.Text("lan.adjourned")
	case !m.link.Online():
		return m.env.Text("lan.reconnecting")
	case m.slow && m.link.Sent() != "":
		return m.env.Text("lan.sending")
	case offer != play.NoOffer && offerer == m.page.Table().Actor() && !m.link.Watching():
		return m.env.Text("lan.asked_" + string(offer))
	case offer != play.NoOffer:
		return m.env.Text("lan.asks_"+string(offer), m.page.SeatName(offerer))
	case away && wait > 0:
		return m.env.Text("lan.claim_in", words.Clock(wait+time.Second-1))
	case away:
		return m.env.Text("lan.claim_now")
	default:
		return m.awayPlayer()
	}
}

// noRematchReason says why there can be no rematch.
func (m *networkMode) noRematchReason() string {
	outcome := m.page.Game().Outcome()
	if m.link.Watching() || m.canRematch() || outcome.Reason == game.Abandonment {
		return ""
	}
	return m.env.Text("lan.opponent_gone_after", m.env.Words.Reason(m.page.Game().Setup().Variant.Kind, outcome))
}

func (m *networkMode) adjourned() bool {
	_, cause := m.room.client().State()
	return cause == wire.RoomClosed
}

// awayPlayer tells a watcher who is missing.
func (m *networkMode) awayPlayer() string {
	for _, side := range []game.Side{game.First, game.Second} {
		if m.link.Presence(side) == play.Away {
			return m.env.Text("lan.is_away", m.page.SeatName(side))
		}
	}
	return ""
}

// SeatDetail says that a player is not there, or is empty.
func (m *networkMode) SeatDetail(side game.Side) string {
	switch presence := m.link.Presence(side); {
	case !m.link.Online() || presence == play.Present:
		return ""
	case presence == play.Gone:
		return m.env.Text("lan.gone")
	default:
		return m.env.Text("lan.status_away")
	}
}
