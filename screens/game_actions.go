package screens

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/ui"
)

// gameActions is the row under the game: the tools, or the two answers while a move awaits confirmation.
type gameActions struct {
	undo, redo, hint *ui.Button
	tools, confirm   *fyne.Container
}

func (p *gamePage) buildActions() fyne.CanvasObject {
	a := &p.actions
	a.tools = p.buildTools()
	a.confirm = answerRow(
		ui.Secondary(ui.IconClose, p.text("common.cancel"), p.cancelPending),
		ui.Primary(ui.IconCheck, p.text("game.confirm_move"), func() { p.play(p.pending) }))
	return ui.Readable(ui.Pad(0, 2, a.tools, a.confirm))
}

// answerRow stands in place of the tools. Its buttons do not grow, which would bring them to the screen's edge.
func answerRow(buttons ...fyne.CanvasObject) *fyne.Container {
	return ui.Pad(8, 0, ui.Middle(ui.Grid(0, 8, buttons...)))
}

func (p *gamePage) buildTools() *fyne.Container {
	if p.networked != nil {
		return p.networked.buildTools()
	}
	a := &p.actions
	a.undo = ui.Tool(ui.IconUndo, p.text("game.undo"), p.table.Undo)
	a.redo = ui.Tool(ui.IconRedo, p.text("game.redo"), p.table.Redo)
	a.hint = ui.Tool(ui.IconHint, p.text("game.hint"), p.hintOrResult)
	return ui.Pad(4, 0, ui.Grid(0, 0, a.undo, a.redo, a.hint,
		p.board.viewTool(),
		ui.Tool(ui.IconMore, p.text("common.more"), p.showMore)))
}

func (p *gamePage) drawActions() {
	ui.SetVisible(p.actions.tools, p.pending == "")
	ui.SetVisible(p.actions.confirm, p.pending != "")
	if p.networked != nil {
		p.networked.drawTools()
		return
	}
	a := &p.actions
	a.undo.SetEnabled(p.table.CanUndo())
	a.redo.SetEnabled(p.table.CanRedo())
	if p.game().Outcome().Over() {
		a.hint.SetEnabled(true).Set(ui.IconRestart, p.text("game.again"))
	} else {
		a.hint.SetEnabled(p.table.CanHint()).Set(ui.IconHint, p.text("game.hint"))
	}
}

func (p *gamePage) hintOrResult() {
	if p.game().Outcome().Over() {
		p.showResult()
	} else {
		p.table.AskHint()
	}
}

func (p *gamePage) flip() {
	p.flipped = !p.flipped
	p.rebuild()
}

func (p *gamePage) twoPlayers() bool {
	seats := p.game().Setup().Seats
	return seats[game.First].Kind == play.Human && seats[game.Second].Kind == play.Human
}

func (p *gamePage) showMore() {
	p.showSheet(sheet{build: func() fyne.CanvasObject {
		body := ui.Column(ui.Gap, ui.Grid(3, ui.Gap, p.moreTiles()...))
		if p.twoPlayers() && p.gameKind() == game.Xiangqi {
			body.Add(ui.Group(ui.Toggle(ui.IconPeople, p.text("game.face_to_face"), p.text("game.face_to_face_detail"),
				p.settings.FaceToFace, func(on bool) {
					p.changeSettings(func(s *prefs.Settings) { s.FaceToFace = on })
					p.rebuild()
				})))
		}
		body.Add(ui.Secondary(ui.IconClose, p.text("common.close"), p.closeSheet))
		return body
	}})
}

func (p *gamePage) moreTiles() []fyne.CanvasObject {
	if p.networked != nil {
		return p.readingTiles()
	}
	playing := !p.game().Outcome().Over()
	return append([]fyne.CanvasObject{
		ui.Tile(ui.IconDraw, p.text("game.offer_draw"), p.closing(p.offerDraw)).SetEnabled(playing),
		ui.Tile(ui.IconResign, p.text("game.resign"), p.askToResign).SetEnabled(playing),
		ui.Tile(ui.IconRestart, p.text("game.restart"), p.askToRestart),
	}, p.readingTiles()...)
}

// readingTiles are those that leave the game as it is.
func (p *gamePage) readingTiles() []fyne.CanvasObject {
	return []fyne.CanvasObject{
		ui.Tile(ui.IconList, p.text("game.moves"), p.openMoves),
		ui.Tile(ui.IconSave, p.text("library.save"), p.askToSave),
		ui.Tile(ui.IconEye, p.text("study.title"), p.openRecord).SetEnabled(p.game().Outcome().Over()),
		ui.Tile(ui.IconSettings, p.text("settings.title"), p.openSettings),
		ui.Tile(ui.IconHelp, p.text("help.title"), func() { p.open(p.kind(p.gameKind()).help()) }),
	}
}

func (p *gamePage) offerDraw() {
	if !p.twoPlayers() {
		p.table.OfferDraw()
		return
	}
	kind, offerer := p.gameKind(), p.table.Actor()
	p.ask(question{
		title: p.text("game.draw_offered", p.sideName(kind, offerer)),
		body:  p.text("game.draw_question", p.sideName(kind, offerer.Other())),
		icon:  ui.IconDraw, yes: p.text("game.accept"), no: p.text("game.decline"), accepted: p.table.AgreeDraw,
	})
}

func (p *gamePage) askToResign() {
	p.ask(question{
		title: p.text("game.resign_title"),
		body:  p.text("game.resign_body", p.sideName(p.gameKind(), p.table.Actor().Other())),
		icon:  ui.IconResign, yes: p.text("game.resign"), accepted: p.table.Resign,
	})
}

func (p *gamePage) askToRestart() {
	if p.game().Len() == 0 || p.game().Outcome().Over() {
		p.rematch()
		return
	}
	p.ask(question{
		title: p.text("game.restart_title"), body: p.text("game.restart_body"),
		icon: ui.IconRestart, yes: p.text("game.restart"), accepted: p.rematch,
	})
}

func (p *gamePage) rematch() { p.startGame(p.game().Setup()) }
