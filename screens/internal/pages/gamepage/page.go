// Package gamepage is a game in progress: of either kind, with any kind of opponent.
package gamepage

import (
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/banter"
	"chuhe/internal/clock"
	"chuhe/internal/coach/review"
	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// Mode is what differs between a game on this device and one that a host keeps.
type Mode interface {
	// BuildTools makes the row of buttons for an end, and the function that keeps it up to date.
	BuildTools(*End) (row *fyne.Container, draw func())
	// MoreTiles are the tiles of the More sheet that change the game.
	MoreTiles(*End) []fyne.CanvasObject
	// Status, unless it is empty, is shown in place of the latest moves.
	Status() string
	// SeatDetail, unless it is empty, replaces the detail on a player's card.
	SeatDetail(game.Side) string
	// NextGame is the main button of the result.
	NextGame() *ui.Button
	// OnEvent hears each of the table's events before the page is drawn.
	OnEvent(play.Event)
	HandleBack() bool
	Close()
}

// Page shows a play.Table.
type Page struct {
	// Analyst, unless it is zero, works out the accuracy for the result.
	Analyst review.Analyst

	env     *shell.Env
	kind    kinds.Kind
	table   *play.Table
	mode    Mode
	flipped bool
	// remark is shown in place of the latest moves, until the player next acts.
	remark string
	// hint is the words of the latest hint.
	hint string

	// occasion is what the opponent is speaking of.
	occasion banter.Occasion
	accuracy *accuracy // nil until the result is shown

	tick, resultDelay, hush clock.Timer

	stage           *fyne.Container
	board           kinds.Board
	description     kinds.Description // of the position on it
	cards           [2]*ui.PlayerCard // by side
	seating         seating           // that the cards were made for
	far, near       *fyne.Container   // each holds a card
	status, caption *ui.Label
	heading         *fyne.Container
	ends            []*End
}

// New returns the page for a table. newMode is given the page, for the mode to work on.
func New(env *shell.Env, kind kinds.Kind, table *play.Table, newMode func(*Page) Mode) *Page {
	own, alone := table.Game().StartingSetup().OnlyHuman()
	p := &Page{env: env, kind: kind, table: table, flipped: alone && own == game.Second, tick: env.NewTimer(), resultDelay: env.NewTimer()}
	p.hush = env.NewTimer()
	p.mode = newMode(p)
	table.OnEvent = p.onEvent
	return p
}

// Table returns the table that the page shows.
func (p *Page) Table() *play.Table { return p.table }

// Game returns the table's game.
func (p *Page) Game() *play.Game { return p.table.Game() }

// Music implements shell.MusicChooser.
func (p *Page) Music() sound.Music { return sound.GameMusic }

// Build implements shell.Page.
func (p *Page) Build() fyne.CanvasObject {
	p.remark = "" // the marks that it speaks of go with the old board
	p.board = p.kind.NewBoard(p.Game().Board(), kinds.Host{
		OnMove: p.play, OnPending: p.askToConfirm, OnRefused: p.Say, OnClear: func() { p.Say("") }, Flip: p.flip, Guarded: p.guarded,
		FaceToFace: p.faceToFace(),
	})
	p.board.SetFlipped(p.flipped)
	p.far, p.near = ui.Stack(), ui.Stack()
	p.makeCards()
	p.status = ui.NewLabel("", ui.Heading).Centered().Abridged(1)
	p.caption = shell.NewCaption("").Abridged(1)
	p.heading = ui.Middle(ui.Column(0, p.status, p.caption))
	near := p.newEnd(false)
	p.ends = []*End{near}
	stage := ui.Stage{
		Bar:   ui.Bar(p.env.BackTool(), p.heading, p.env.SoundTool()),
		Above: p.far, Board: p.board.Object(), Below: p.near, Panel: near.strip, Actions: near.actions,
		Aspect: p.board.Aspect(), PanelMin: ui.Scaled(34), Cards: true,
	}
	if p.faceToFace() {
		far := p.newEnd(true)
		p.ends = append(p.ends, far)
		stage.Bar, stage.FarPanel, stage.Above = ui.Turn(far.actions), ui.Turn(far.strip), ui.Turn(p.far)
	}
	p.stage = stage.Build()
	p.redraw()
	return p.stage
}

// Enter implements shell.Enterer.
func (p *Page) Enter() {
	p.env.Platform.KeepAwake(true)
	p.table.Resume()
	p.letFigureSpeak()
	p.resumeAccuracy()
	p.redraw()
}

// Leave implements shell.Leaver.
func (p *Page) Leave() {
	p.env.Platform.KeepAwake(false)
	p.table.Pause()
	p.tick.Stop()
	p.resultDelay.Stop()
	p.silenceFigure()
	p.pauseAccuracy()
}

// HandleBack implements shell.BackHandler.
func (p *Page) HandleBack() bool {
	if !p.board.Pending() {
		return p.mode.HandleBack()
	}
	p.board.Cancel()
	return true
}

// Close implements shell.Closer.
func (p *Page) Close() { p.mode.Close() }

// The result waits until the last move has been performed, and then seen.
const resultPause = 900 * time.Millisecond

func (p *Page) onEvent(event play.Event) {
	if !p.env.Nav.IsActive(p) {
		return // a save finished after the page was left; Enter draws what it brought
	}
	switch event {
	case play.Moved, play.Chose, play.TookBack, play.Ended:
		p.board.Cancel()
		p.resultDelay.Stop()
		p.stopAccuracy()
	case play.Hinted:
		p.showHint()
	case play.DrawDeclined:
		p.remark = p.env.Text("game.draw_declined")
	case play.LinkChanged:
		if p.mode.Status() != "" && !p.board.Pending() {
			p.remark = "" // it would hide the status
		}
	}
	p.followFigure(event)
	p.mode.OnEvent(event)
	p.redraw()
	p.announce(event)
}

func (p *Page) announce(event play.Event) {
	switch event {
	case play.Moved:
		p.env.Platform.Feedback(p.board.MoveSound())
	case play.TookBack:
		p.env.Platform.Feedback(sound.Move)
	case play.DrawDeclined, play.Chose:
		p.env.Platform.Feedback(sound.Notice)
	case play.Ended:
		p.resultDelay.Set(p.board.Remaining()+resultPause, func() {
			p.env.Platform.Feedback(p.resultSound())
			if !p.env.Dialogs.SheetOpen() { // the player has gone on to something else, and Again leads to the result
				p.ShowResult()
			}
		})
	}
}

// promptedPlies is how many moves of a game come with a word on how to confirm them.
const promptedPlies = 4

func (p *Page) askToConfirm(warning, prompt string) {
	if warning == "" && p.Game().Len() < promptedPlies {
		warning = prompt
	}
	p.Say(warning)
}

func (p *Page) play(move game.Move) {
	if p.table.Move(move) != nil {
		// The board offers only legal moves, so the turn or the game has just ended.
		p.board.Cancel()
	}
}

// Say shows a remark in place of the latest moves, until the player next acts.
func (p *Page) Say(remark string) {
	p.remark = remark
	p.DrawPanel()
}

func (p *Page) flip() {
	p.flipped = !p.flipped
	p.env.Nav.Rebuild()
}
