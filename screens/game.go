package screens

import (
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/clock"
	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// gameBoard is the part of the game page that differs between the games.
type gameBoard interface {
	object() fyne.CanvasObject
	aspect() float32
	// show draws the position, and takes moves if movable.
	show(board game.Board, movable bool)
	setFlipped(bool)
	// viewTool is the tool that changes how the board is shown.
	viewTool() *ui.Button
	// showHint marks a suggested move, and returns the words that go with it.
	showHint(game.Move) string
	clearPreview()
	// captures is the row on a side's card, which show keeps up to date. It may be nil.
	captures(game.Side) fyne.CanvasObject
	inCheck() bool
	// caption is a line about the game as a whole, such as its opening.
	caption() string
	// moveSound is the sound of the latest move.
	moveSound() sound.Effect
}

// gamePage is a game in progress: of either kind, with any kind of opponent.
type gamePage struct {
	*app
	table   *play.Table
	flipped bool
	// networked is nil unless a host keeps the game.
	networked *networkedGame
	// remark is shown in place of the latest moves, until the player next acts.
	remark string
	// pending is the move that awaits confirmation.
	pending game.Move

	tick, resultDelay clock.Timer

	board           gameBoard
	cards           [2]*ui.PlayerCard // by side
	status, caption *ui.Label
	heading         *fyne.Container
	strip           *ui.MoveStrip
	actions         gameActions
}

func (a *app) canContinue() bool { return a.inProgress.ID != "" && !a.inProgress.Outcome.Over() }

func (a *app) continueGame() { a.openGame(play.Restore(a.inProgress)) }

// startGame begins a game, which takes the place of the one in progress.
func (a *app) startGame(setup play.Setup) { a.startGameAfter(setup, nil) }

func (a *app) openGame(g *play.Game, err error) {
	if err != nil {
		a.tell(a.text("game.cannot_start"), err.Error())
		return
	}
	env := play.Env{Engine: a.engine, Clock: a.clock, Post: a.post, Save: a.saveGame, Pace: a.pace}
	open := func() { a.openFromMenu(a.newGamePage(play.NewTable(g, env))) }
	if room := a.openRoom(); room != nil && room.hasGuests() {
		room.askToCloseRoom(open)
	} else {
		open()
	}
}

func (a *app) newGamePage(table *play.Table) *gamePage {
	own, alone := table.Game().Setup().OnlyHuman()
	p := &gamePage{app: a, table: table, flipped: alone && own == game.Second, tick: a.newTimer(), resultDelay: a.newTimer()}
	table.OnEvent = p.onEvent
	return p
}

func (p *gamePage) game() *play.Game { return p.table.Game() }

func (p *gamePage) gameKind() game.Kind { return p.game().Setup().Variant.Kind }

func (p *gamePage) music() sound.Music { return sound.GameMusic }

func (p *gamePage) build() fyne.CanvasObject {
	kind := p.kind(p.gameKind())
	p.pending, p.remark = "", "" // the marks that they speak of go with the old board
	p.board = kind.newBoard(p)
	p.board.setFlipped(p.flipped)
	for _, side := range []game.Side{game.First, game.Second} {
		p.cards[side] = ui.NewPlayerCard(kind.token(side, ui.TokenSize), p.seatName(p.game().Setup(), side), p.board.captures(side))
	}
	near := game.First
	if p.flipped {
		near = game.Second
	}
	p.status = ui.NewLabel("", ui.Heading).Centered().Abridged(1)
	p.caption = ui.NewLabel("", ui.TextStyle{Size: 12, Tint: ui.Muted, Leading: 1.25}).Centered().Abridged(1)
	p.heading = ui.Middle(ui.Column(0, p.status, p.caption))
	p.strip = ui.NewMoveStrip(p.openMoves)
	actions := p.buildActions()
	p.redraw()
	return ui.Stage{
		Bar:   ui.Bar(p.backTool(), p.heading, p.soundTool()),
		Above: p.cards[near.Other()], Board: p.board.object(), Below: p.cards[near],
		Panel: p.strip, Actions: actions,
		Aspect: p.board.aspect(), PanelMin: 34, PanelMax: 84,
	}.Build()
}

func (p *gamePage) enter() {
	p.fyne.Driver().SetDisableScreenBlanking(true)
	p.table.Resume()
	p.redraw()
}

func (p *gamePage) leave() {
	p.fyne.Driver().SetDisableScreenBlanking(false)
	p.table.Pause()
	p.tick.Stop()
	p.resultDelay.Stop()
}

func (p *gamePage) handleBack() bool {
	if p.pending == "" {
		return p.networked != nil && p.networked.askToLeave()
	}
	p.cancelPending()
	return true
}

func (p *gamePage) close() {
	if p.networked != nil {
		p.networked.leaveTable()
	}
}

// The result waits until the last move has been seen.
const resultPause = 900 * time.Millisecond

func (p *gamePage) onEvent(event play.Event) {
	if p.active != activePage(p) {
		return // a save finished after the page was left; enter draws what it brought
	}
	switch event {
	case play.Moved, play.TookBack, play.Ended:
		p.remark, p.pending = "", ""
		p.board.clearPreview()
		p.resultDelay.Stop()
	case play.Hinted:
		p.remark = p.board.showHint(p.table.Hint())
	case play.DrawDeclined:
		p.remark = p.text("game.draw_declined")
	case play.LinkChanged:
		p.networked.linkChanged()
	}
	p.redraw()
	p.announce(event)
}

func (p *gamePage) announce(event play.Event) {
	switch event {
	case play.Moved:
		p.sound.Play(p.board.moveSound())
	case play.TookBack:
		p.sound.Play(sound.Move)
	case play.DrawDeclined:
		p.sound.Play(sound.Notice)
	case play.Ended:
		p.resultDelay.Set(resultPause, func() {
			p.sound.Play(p.resultSound())
			p.showResult()
		})
	}
}

// propose is the board's word that the player wants a legal move. It reports
// whether the move must be confirmed first, as one with a warning always must.
func (p *gamePage) propose(move game.Move, confirm bool, warning string) (pending bool) {
	if move == p.pending || !confirm && warning == "" {
		p.play(move)
		return false
	}
	if p.pending, p.remark = move, warning; warning != "" {
		p.sound.Play(sound.Notice)
	}
	p.drawPanel()
	return true
}

func (p *gamePage) play(move game.Move) {
	p.pending = ""
	if p.table.Move(move) != nil {
		// The board offers only legal moves, so the turn or the game has just ended.
		p.cancelPending()
	}
}

func (p *gamePage) cancelPending() {
	p.board.clearPreview()
	p.pending = ""
	p.say("")
}

func (p *gamePage) say(remark string) {
	p.remark = remark
	p.drawPanel()
}

func (p *gamePage) refuse(reason string) {
	p.sound.Play(sound.Refusal)
	p.say(reason)
}
