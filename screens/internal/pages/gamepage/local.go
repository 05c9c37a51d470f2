package gamepage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// localMode is the Mode of a game against the computer, or between two players at this device.
type localMode struct {
	env     *shell.Env
	page    *Page
	starter Starter
}

func (m *localMode) BuildTools(end *End) (*fyne.Container, func()) {
	table := m.page.table
	undo := ui.Tool(ui.IconUndo, m.env.Text("game.undo"), table.Undo)
	redo := ui.Tool(ui.IconRedo, m.env.Text("game.redo"), table.Redo)
	hint := ui.Tool(ui.IconHint, m.env.Text("game.hint"), nil)
	return end.ToolRow(undo, redo, hint), func() {
		helps := !m.page.placing()
		undo.SetEnabled(helps && table.CanUndo())
		redo.SetEnabled(table.CanRedo())
		m.page.DrawUntilOver(hint, ui.IconHint, m.env.Text("game.hint"), helps && table.CanHint() && end.acts(), table.AskHint)
	}
}

func (m *localMode) MoreTiles(end *End) []fyne.CanvasObject {
	restart := ui.Tile(ui.IconRestart, m.env.Text("game.restart"), m.askToRestart)
	if m.page.Game().Outcome().Over() {
		return []fyne.CanvasObject{restart}
	}
	offerDraw := m.env.Dialogs.AfterClosingSheet(func() { m.offerDraw(end) })
	return []fyne.CanvasObject{
		ui.Tile(ui.IconDraw, m.env.Text("game.offer_draw"), offerDraw).SetEnabled(m.page.table.CanOfferDraw()),
		ui.Tile(ui.IconResign, m.env.Text("game.resign"), m.askToResign),
		restart,
	}
}

func (m *localMode) NextGame() *ui.Button {
	if m.page.leadsOn() && m.page.rating().Placement.Underway() { // a rematch would end the match
		return ui.Secondary(ui.IconBack, m.env.Text("common.back"), m.env.Dialogs.AfterClosingSheet(m.env.Nav.Back))
	}
	if m.page.leadsOn() {
		return ui.Secondary(ui.IconRestart, m.env.Text("game.rematch"), m.rematch)
	}
	return ui.Primary(ui.IconRestart, m.env.Text("game.rematch"), m.rematch)
}

func (*localMode) Status() string              { return "" }
func (*localMode) SeatDetail(game.Side) string { return "" }
func (*localMode) OnEvent(play.Event)          {}
func (*localMode) HandleBack() bool            { return false }
func (*localMode) Close()                      {}

func (m *localMode) offerDraw(from *End) {
	env, table := m.env, m.page.table
	if !table.Game().Setup().TwoPlayers() {
		table.OfferDraw()
		return
	}
	env.Dialogs.Ask(shell.Question{
		Title: env.Text("game.draw_offered", m.page.playerName(from.side())),
		Body:  env.Text("game.draw_question", m.page.playerName(from.side().Other())),
		Icon:  ui.IconDraw, Yes: env.Text("game.accept"), No: env.Text("game.decline"), Accepted: table.AgreeDraw,
		ForFarSide: m.page.faceToFace() && !from.far,
	})
}

// askToResign asks which of two players gives up, since either may, whoever is to move.
func (m *localMode) askToResign() {
	env, page := m.env, m.page
	if !page.Game().Setup().TwoPlayers() {
		page.AskToResign()
		return
	}
	choice := func(side game.Side) fyne.CanvasObject {
		resign := env.Dialogs.AfterClosingSheet(func() { page.table.ResignFor(side) })
		return ui.Chip(ui.Center(page.token(side, 44)), env.Text("game.side_resigns", page.playerName(side)), resign)
	}
	env.Dialogs.Sheet(func() *fyne.Container {
		return shell.SheetBody(env.Text("game.who_resigns"), "", ui.Grid(0, ui.Gap, choice(game.First), choice(game.Second)), env.Dialogs.CancelButton())
	})
}

func (m *localMode) askToRestart() {
	if !m.page.saved().Underway() {
		m.rematch()
		return
	}
	m.env.Dialogs.Ask(shell.Question{
		Title: m.env.Text("game.restart_title"), Body: m.env.Text("game.restart_body"),
		Icon: ui.IconRestart, Yes: m.env.Text("game.restart"), Accepted: m.rematch,
	})
}

// rematch keeps two players at their ends, even if they have flipped the board.
func (m *localMode) rematch() {
	g := m.page.Game()
	next, err := g.Rematch(m.env.Clock.Now())
	m.starter.openTurned(g.Setup().TwoPlayers() && m.page.flipped != g.Series().Swapped, next, err)
}
