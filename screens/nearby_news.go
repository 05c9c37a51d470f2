package screens

import (
	"time"

	"chuhe/internal/game"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// A move that the host has not acknowledged by then is said to be on its way.
const slowMove = 500 * time.Millisecond

// question returns the offer that the player must answer.
func (n *networkedGame) question() play.Offer {
	if offer, offerer := n.link.Pending(); offerer != n.table.Actor() && !n.link.Watching() {
		return offer
	}
	return play.NoOffer
}

// linkChanged clears the way for news, and calls attention to an offer.
func (n *networkedGame) linkChanged() {
	if n.news() != "" && n.pending == "" {
		n.remark = ""
	}
	offer := n.question()
	if offer != play.NoOffer && offer != n.asked {
		n.closeSheet()
		n.sound.Play(sound.Notice)
	}
	n.asked = offer
	if n.link.Sent() == "" {
		n.patience.Stop()
		n.slow = false
		return
	}
	n.patience.Set(slowMove, func() {
		n.slow = true
		n.drawPanel()
	})
}

// call returns what the game wants the player to know, if anything.
func (n *networkedGame) call() string {
	switch g := n.game(); {
	case n.question() != play.NoOffer:
		return n.news()
	case g.Outcome().Over():
		return n.resultText(g.Setup(), g.Outcome().Result)
	case n.table.HumanToMove():
		return n.text("game.your_move")
	default:
		return ""
	}
}

// callBack alerts a player who has opened another page. A result is told once, even if an offer comes and goes after it.
func (n *networkedGame) callBack() {
	call := n.call()
	repeated := call == n.called || n.told && n.question() == play.NoOffer
	if !repeated && call != "" && n.top() != page(n.gamePage) {
		n.sound.Play(sound.Notice)
		n.toastWithAction(call, ui.IconEye, n.text("lan.see"), func() {
			if n.room.above == n {
				n.navigate(n.room.depth()+1, nil)
			}
		})
	}
	n.called, n.told = call, n.game().Outcome().Over()
}

// news is the line about the connection, an offer or an absence, if there is anything to say.
func (n *networkedGame) news() string {
	offer, offerer := n.link.Pending()
	wait, away := n.link.ClaimIn()
	switch {
	case n.game().Outcome().Over() && offer == play.NoOffer:
		return n.aftermath()
	case n.adjourned():
		return n.text("lan.adjourned")
	case !n.link.Online():
		return n.text("lan.reconnecting")
	case n.slow && n.link.Sent() != "":
		return n.text("lan.sending")
	case offer != play.NoOffer && offerer == n.table.Actor() && !n.link.Watching():
		return n.text("lan.asked_" + string(offer))
	case offer != play.NoOffer:
		return n.text("lan.asks_"+string(offer), n.seatName(n.game().Setup(), offerer))
	case away && wait > 0:
		return n.text("lan.claim_in", clockText(wait+time.Second-1))
	case away:
		return n.text("lan.claim_now")
	default:
		return n.awayPlayer()
	}
}

// aftermath says why there can be no rematch.
func (n *networkedGame) aftermath() string {
	outcome := n.game().Outcome()
	if n.link.Watching() || n.canRematch() || outcome.Reason == game.Abandonment {
		return ""
	}
	return n.text("lan.opponent_gone_after", n.reasonText(n.gameKind(), outcome))
}

func (n *networkedGame) adjourned() bool {
	_, cause := n.room.client.State()
	return cause == wire.RoomClosed
}

// awayPlayer tells a watcher who is missing.
func (n *networkedGame) awayPlayer() string {
	for _, side := range []game.Side{game.First, game.Second} {
		if n.link.Presence(side) == play.Away {
			return n.text("lan.is_away", n.seatName(n.game().Setup(), side))
		}
	}
	return ""
}

// absence says that a player is not there, or is empty.
func (n *networkedGame) absence(side game.Side) string {
	switch presence := n.link.Presence(side); {
	case !n.link.Online() || presence == play.Present:
		return ""
	case presence == play.Gone:
		return n.text("lan.gone")
	default:
		return n.text("lan.status_away")
	}
}
