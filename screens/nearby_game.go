package screens

import (
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/clock"
	"chuhe/internal/lan/room"
	"chuhe/internal/play"
	"chuhe/screens/internal/ui"
)

// networkedGame is what the game page does differently when a host keeps the game.
type networkedGame struct {
	*gamePage
	room *roomPage
	link *play.Link
	// asked is the opponent's offer that the player has been alerted to.
	asked play.Offer
	// called is the latest call, and told means that the result has been one.
	called string
	told   bool
	// slow means that the host is late with its word on the player's move.
	slow                bool
	countdown, patience clock.Timer

	takeBack, draw, resign, claim *ui.Button
	usual, answers, claiming      *fyne.Container
}

func (p *roomPage) newNetworkedGame(table *play.Table) *networkedGame {
	page := p.newGamePage(table)
	page.networked = &networkedGame{gamePage: page, room: p, link: table.Link(), countdown: p.newTimer(), patience: p.newTimer()}
	return page.networked
}

// buildTools returns three rows, of which one shows: the usual tools, the answers to an offer, or the claim.
func (n *networkedGame) buildTools() *fyne.Container {
	n.takeBack = ui.Tool(ui.IconUndo, n.text("game.undo"), n.table.Undo)
	n.draw = ui.Tool(ui.IconDraw, n.text("lan.draw"), n.table.OfferDraw)
	n.resign = ui.Tool(ui.IconResign, n.text("game.resign"), n.resignOrResult)
	tools := []fyne.CanvasObject{n.takeBack, n.draw, n.resign}
	if n.link.Watching() {
		tools = []fyne.CanvasObject{ui.Tool(ui.IconList, n.text("game.moves"), n.openMoves)}
	}
	n.usual = ui.Pad(4, 0, ui.Grid(0, 0, append(tools,
		n.board.viewTool(), ui.Tool(ui.IconMore, n.text("common.more"), n.showMore))...))
	n.answers = answerRow(
		ui.Secondary(ui.IconClose, n.text("game.decline"), func() { n.link.Answer(false) }),
		ui.Primary(ui.IconCheck, n.text("game.accept"), func() { n.link.Answer(true) }))
	n.claim = ui.Primary(ui.IconStar, n.text("lan.claim"), n.link.Claim)
	n.claiming = answerRow(n.claim)
	return ui.Stack(n.usual, n.answers, n.claiming)
}

func (n *networkedGame) drawTools() {
	n.takeBack.SetEnabled(n.table.CanUndo())
	n.draw.SetEnabled(n.link.CanOffer(play.DrawOffer))
	if n.game().Outcome().Over() {
		n.resign.SetEnabled(true).Set(ui.IconRestart, n.text("game.again"))
	} else {
		n.resign.SetEnabled(n.link.Online()).Set(ui.IconResign, n.text("game.resign"))
	}
	wait, away := n.link.ClaimIn()
	asked, claimable := n.question() != play.NoOffer, away && wait == 0
	ui.SetVisible(n.usual, !asked && !claimable)
	ui.SetVisible(n.answers, asked)
	ui.SetVisible(n.claiming, claimable)
	if n.countdown.Stop(); away && wait > 0 && n.active == activePage(n.gamePage) {
		n.countdown.Set((wait-1)%time.Second+1, n.drawPanel)
	}
}

func (n *networkedGame) resignOrResult() {
	if n.game().Outcome().Over() {
		n.showResult()
	} else {
		n.askToResign()
	}
}

func (n *networkedGame) canRematch() bool {
	return !n.link.Watching() && n.link.Online() && n.link.Presence(n.table.Actor().Other()) == play.Present
}

// nextGame is the main button of the result: a rematch where one can be had, or else the lobby.
func (n *networkedGame) nextGame() *ui.Button {
	if !n.canRematch() {
		return ui.Primary(ui.IconPeople, n.text("lan.lobby"), n.pop)
	}
	return ui.Primary(ui.IconRestart, n.text("game.rematch"), n.closing(func() {
		switch {
		case n.question() == play.RematchOffer:
			n.link.Answer(true)
		case n.link.CanOffer(play.RematchOffer):
			n.link.Offer(play.RematchOffer)
		case !n.canRematch():
			n.toast(n.text("lan.opponent_gone"))
		}
	}))
}

// askToLeave reports whether it has dealt with Back: a game in progress is left only with its room.
func (n *networkedGame) askToLeave() bool {
	switch {
	case !n.room.client.Playing():
		return false
	case n.room.hosting != nil:
		n.room.askToCloseRoom(n.room.leaveRoom)
	case n.adjourned():
		n.room.leaveRoom()
	default:
		n.ask(question{
			title: n.text("lan.leave_title"), body: n.text("lan.leave_body", int(room.ClaimAfter/time.Minute)),
			icon: ui.IconExit, yes: n.text("lan.leave"), accepted: n.room.leaveRoom,
		})
	}
	return true
}

// leaveTable returns the player to the lobby, unless the client has moved on to another game.
func (n *networkedGame) leaveTable() {
	n.countdown.Stop()
	n.patience.Stop()
	if n.room.above == n {
		n.room.above = nil
		n.room.client.LeaveGame()
	}
}
