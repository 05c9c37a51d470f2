package nearbypage

import (
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/clock"
	"chuhe/internal/lan/room"
	"chuhe/internal/play"
	"chuhe/screens/internal/pages/gamepage"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// networkMode is the gamepage.Mode of a game that a host keeps.
type networkMode struct {
	env  *shell.Env
	page *gamepage.Page
	room *roomPage
	link *play.Link

	// These keep the player from being alerted twice to the same thing.
	alertedOffer  play.Offer
	lastAlert     string
	resultAlerted bool
	// slow means that the host is late in acknowledging the player's move.
	slow                     bool
	countdown, slowMoveTimer clock.Timer

	takeBack, draw, resign   *ui.Button
	usual, answers, claiming *fyne.Container
}

// BuildTools returns three rows, of which one shows: the usual tools, the answers to an offer, or the claim.
func (m *networkMode) BuildTools(end *gamepage.End) (*fyne.Container, func()) {
	env, table := m.env, m.page.Table()
	m.takeBack = ui.Tool(ui.IconUndo, env.Text("game.undo"), table.Undo)
	m.draw = ui.Tool(ui.IconDraw, env.Text("lan.draw"), table.OfferDraw)
	m.resign = ui.Tool(ui.IconResign, env.Text("game.resign"), nil)
	m.usual = end.ToolRow(m.takeBack, m.draw, m.resign)
	if m.link.Watching() {
		m.usual = end.ToolRow(ui.Tool(ui.IconList, env.Text("game.moves"), m.page.OpenMoves))
	}
	m.answers = shell.AnswerRow(
		ui.Secondary(ui.IconClose, env.Text("game.decline"), func() { m.link.Answer(false) }),
		ui.Primary(ui.IconCheck, env.Text("game.accept"), func() { m.link.Answer(true) }))
	m.claiming = shell.AnswerRow(ui.Primary(ui.IconStar, env.Text("lan.claim"), m.link.Claim))
	return ui.Stack(m.usual, m.answers, m.claiming), m.drawTools
}

func (m *networkMode) drawTools() {
	m.takeBack.SetEnabled(m.page.Table().CanUndo())
	m.draw.SetEnabled(m.link.CanOffer(play.DrawOffer))
	m.page.DrawUntilOver(m.resign, ui.IconResign, m.env.Text("game.resign"), m.link.Online(), m.page.AskToResign)
	wait, away := m.link.ClaimIn()
	asked, claimable := m.offerToAnswer() != play.NoOffer, away && wait == 0
	ui.SetVisible(m.usual, !asked && !claimable)
	ui.SetVisible(m.answers, asked)
	ui.SetVisible(m.claiming, claimable)
	m.countdown.Stop()
	if away && wait > 0 && m.env.Nav.IsActive(m.page) {
		m.countdown.Set((wait-1)%time.Second+1, m.page.DrawPanel)
	}
}

// MoreTiles is empty, since all that changes the game is among the tools.
func (*networkMode) MoreTiles(*gamepage.End) []fyne.CanvasObject { return nil }

func (m *networkMode) canRematch() bool {
	return !m.link.Watching() && m.link.Online() && m.link.Presence(m.page.Table().Actor().Other()) == play.Present
}

// NextGame offers a rematch where one can be had, or else the lobby.
func (m *networkMode) NextGame() *ui.Button {
	env := m.env
	if !m.canRematch() {
		return ui.Primary(ui.IconPeople, env.Text("lan.lobby"), env.Nav.Pop)
	}
	return ui.Primary(ui.IconRestart, env.Text("game.rematch"), env.Dialogs.AfterClosingSheet(func() {
		switch {
		case m.offerToAnswer() == play.RematchOffer:
			m.link.Answer(true)
		case m.link.CanOffer(play.RematchOffer):
			m.link.Offer(play.RematchOffer)
		case !m.canRematch():
			env.Dialogs.Toast(env.Text("lan.opponent_gone"))
		}
	}))
}

// HandleBack leaves a game in progress only together with its room.
func (m *networkMode) HandleBack() bool {
	switch {
	case !m.room.client().Playing():
		return false
	case m.room.visit.Hosting() != nil:
		m.room.askToCloseRoom(m.room.leave)
	case m.adjourned():
		m.room.leave()
	default:
		m.env.Dialogs.Ask(shell.Question{
			Title: m.env.Text("lan.leave_title"), Body: m.env.Text("lan.leave_body", int(room.ClaimAfter/time.Minute)),
			Icon: ui.IconExit, Yes: m.env.Text("lan.leave"), Accepted: m.room.leave,
		})
	}
	return true
}

// Close returns the player to the lobby, unless the client has moved on to another game.
func (m *networkMode) Close() {
	m.countdown.Stop()
	m.slowMoveTimer.Stop()
	if m.room.openGame == m {
		m.room.openGame = nil
		m.room.client().LeaveGame()
	}
}
