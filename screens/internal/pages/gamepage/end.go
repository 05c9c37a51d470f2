package gamepage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// End is the messages and the buttons at one end of the table. Usually the page has only
// the near one, which serves whoever is to act. Face to face, each player has their own.
type End struct {
	page *Page
	far  bool

	strip          *ui.MoveStrip
	actions        *fyne.Container
	choices        *choiceRow
	tools, confirm *fyne.Container // one of them shows
	drawTools      func()
}

func (p *Page) newEnd(far bool) *End {
	e := &End{page: p, far: far, strip: ui.NewMoveStrip(p.kind.SideTint(game.First), p.OpenMoves)}
	if p.faceToFace() {
		e.strip.OnlyRemarks()
	}
	e.choices = newChoiceRow(e)
	e.tools, e.drawTools = p.mode.BuildTools(e)
	e.confirm = shell.AnswerRow(
		ui.Secondary(ui.IconClose, p.env.Text("common.cancel"), p.board.Cancel),
		ui.Primary(ui.IconCheck, p.env.Text("game.confirm_move"), p.board.Confirm))
	e.actions = ui.Readable(ui.Column(0, e.choices.Container, ui.Pad(0, 2, e.tools, e.confirm)))
	return e
}

func (p *Page) faceToFace() bool { return p.env.Settings().FaceToFace && p.Game().Setup().TwoPlayers() }

// nearSide keeps each player at the same end, whichever colour a Swap2 opening gives them.
func (p *Page) nearSide() game.Side {
	if p.flipped != p.Game().SeatsSwapped() {
		return game.Second
	}
	return game.First
}

// side is the player who uses this end.
func (e *End) side() game.Side {
	switch p := e.page; {
	case !p.faceToFace():
		return p.table.Actor()
	case e.far:
		return p.nearSide().Other()
	default:
		return p.nearSide()
	}
}

// acts reports whether the moves, and all that is said about them, are just now for this end.
func (e *End) acts() bool { return e.side() == e.page.table.Actor() }

// ToolRow is a mode's own tools, among those that every game has. Face to face there is
// no bar, so the two ends share out its Back and Sound.
func (e *End) ToolRow(tools ...fyne.CanvasObject) *fyne.Container {
	p := e.page
	more := ui.Tool(ui.IconMore, p.env.Text("common.more"), e.showMore)
	switch {
	case e.far:
		tools = append(tools, p.env.SoundTool(), more)
	case p.faceToFace():
		tools = append(append([]fyne.CanvasObject{p.env.BackTool()}, tools...), p.board.ViewButton(ui.Tool), more)
	default:
		tools = append(tools, p.board.ViewButton(ui.Tool), more)
	}
	return ui.Pad(4, 0, ui.Grid(0, 0, tools...))
}

func (e *End) draw() {
	pending := e.page.board.Pending() && e.acts()
	e.strip.SetRemark(e.message())
	ui.SetVisible(e.tools, !pending)
	ui.SetVisible(e.confirm, pending)
	e.drawTools()
}

// message is shown in place of the latest moves, unless it is empty.
func (e *End) message() (string, ui.Tint) {
	p := e.page
	text, tint := p.message()
	switch g := p.Game(); {
	case !p.faceToFace():
		return text, tint
	case g.Outcome().Over():
		return words.Join(p.resultText(), p.reasonText()), ui.Accent
	case text != "" && e.acts():
		return text, tint
	case e.acts():
		return p.statusText(true)
	}
	status, _ := p.statusText(false)
	return status, ui.Muted
}
