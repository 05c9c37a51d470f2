package screens

import (
	"errors"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/rules"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
	"chuhe/sound"
)

// editorPage sets up a xiangqi position by touch.
type editorPage struct {
	*app
	setup   rules.Setup
	flipped bool
	// safe is the latest position that came from elsewhere, or went on to be studied or played.
	safe rules.Setup
	// A tap on the board puts down inHand, or if erasing takes a piece away.
	// With neither it lifts a piece, which the next tap moves.
	inHand  rules.Piece
	erasing bool

	view               *xiangqiview.View
	tray               *ui.Tray
	erase, clear, turn *ui.Button
	remark             *ui.Label
}

func (a *app) openEditor(position rules.Position) {
	setup := position.Setup()
	setup.QuietPlies, setup.MoveNumber = 0, 1
	a.open(&editorPage{app: a, setup: setup, safe: setup})
}

// trayPiece gives the piece at an index of the tray: Black's row, then Red's.
func trayPiece(index int) rules.Piece {
	return rules.NewPiece(rules.Color(index/rules.NumKinds).Other(), rules.Kind(index%rules.NumKinds))
}

func (p *editorPage) build() fyne.CanvasObject {
	p.view = p.newXiangqiView()
	p.view.SetFlipped(p.flipped)
	p.view.SetOnTouch(p.touched)
	pieces := make([]fyne.CanvasObject, 2*rules.NumKinds)
	for i := range pieces {
		pieces[i] = xiangqiview.NewPiece(trayPiece(i), p.xiangqiStyle(), 38)
	}
	p.tray = ui.NewTray(rules.NumKinds, pieces, func(i int) { p.take(trayPiece(i)) })
	p.remark = ui.NewLabel("", ui.Note).Centered()
	p.erase = ui.Tool(ui.IconErase, p.text("editor.erase"), func() {
		p.inHand, p.erasing = rules.NoPiece, !p.erasing
		p.draw()
	})
	p.clear = ui.Tool(ui.IconDelete, "", p.clearOrReset)
	p.turn = ui.Tool(ui.IconPerson, "", func() {
		p.setup.Turn = p.setup.Turn.Other()
		p.draw()
	})
	p.draw()
	even := func(tool *ui.Button) fyne.CanvasObject { return ui.Sized(58, ui.TouchSize, tool) }
	tools := ui.Line(0, 2, even(p.erase), even(p.clear), p.turn,
		even(ui.Tool(ui.IconEye, p.text("study.title"), func() { p.use(p.studyIt) })),
		even(ui.Tool(ui.IconPlay, p.text("editor.play"), func() { p.use(p.playIt) })))
	flip := ui.Tool(ui.IconFlip, p.text("game.flip"), func() {
		p.flipped = !p.flipped
		p.view.SetFlipped(p.flipped)
	})
	return ui.Stage{
		Bar: p.bar(p.text("editor.title"), flip), Board: p.view,
		Panel:   ui.Between(nil, ui.Pad(8, 0, p.remark), ui.Narrow(420, ui.Pad(4, 2, p.tray.Container))),
		Actions: ui.Narrow(340, ui.Pad(2, 0, tools)),
		Aspect:  p.view.Aspect(), PanelMin: 2*ui.TouchSize + 40, PanelMax: 2*ui.TouchSize + 80,
	}.Build()
}

// handleBack asks before a slip of the thumb loses the work of setting up.
func (p *editorPage) handleBack() bool {
	worked := p.worked() && p.setup.Board != p.safe.Board
	if worked {
		p.ask(question{
			title: p.text("editor.discard_title"), body: p.text("editor.discard_body"),
			icon: ui.IconDelete, yes: p.text("editor.discard"), accepted: p.pop,
		})
	}
	return worked
}

// worked tells whether the position is more than one tap away.
func (p *editorPage) worked() bool {
	return p.setup.Board != bareBoard() && p.setup.Board != rules.Start().Setup().Board
}

func (p *editorPage) take(piece rules.Piece) {
	if piece == p.inHand {
		piece = rules.NoPiece
	}
	p.inHand, p.erasing = piece, false
	p.sound.Play(sound.Select)
	p.draw()
}

func (p *editorPage) touched(from, to rules.Point) {
	board := &p.setup.Board
	if lifted, ok := p.view.Selected(); ok && from == to {
		from = lifted
	} else if from == to && p.inHand == rules.NoPiece && !p.erasing {
		if board[to] != rules.NoPiece {
			p.view.Select(to)
			p.sound.Play(sound.Select)
		}
		return
	}
	switch {
	case from != to && board[from] != rules.NoPiece:
		board[from], board[to] = rules.NoPiece, board[from]
	case p.erasing || p.inHand != rules.NoPiece && board[to] == p.inHand:
		board[to] = rules.NoPiece
	case p.inHand != rules.NoPiece:
		p.put(to)
	}
	p.sound.Play(sound.Move)
	p.draw()
}

// put places the piece in hand. A side has one general, so that one moves.
func (p *editorPage) put(point rules.Point) {
	for i, piece := range p.setup.Board {
		if piece == p.inHand && piece.Kind() == rules.General {
			p.setup.Board[i] = rules.NoPiece
		}
	}
	p.setup.Board[point] = p.inHand
}

// bareBoard has the generals alone, apart so that they do not face each other.
func bareBoard() (board [rules.NumPoints]rules.Piece) {
	board[rules.NewPoint(4, 0)] = rules.NewPiece(rules.Red, rules.General)
	board[rules.NewPoint(3, 9)] = rules.NewPiece(rules.Black, rules.General)
	return board
}

func (p *editorPage) clearOrReset() {
	before, worked := p.setup, p.worked()
	if p.setup.Board == bareBoard() {
		p.setup = rules.Start().Setup()
	} else {
		p.setup.Board = bareBoard()
	}
	if p.draw(); worked {
		p.toastWithAction(p.text("editor.cleared"), ui.IconUndo, p.text("library.undo"), func() {
			p.setup = before
			p.draw()
		})
	}
}

func (p *editorPage) draw() {
	p.view.SetSetup(p.setup)
	p.view.Deselect()
	p.tray.Choose(func(i int) bool { return trayPiece(i) == p.inHand })
	p.erase.SetChosen(p.erasing)
	p.turn.Set(ui.IconPerson, p.text("editor.turn_"+p.setup.Turn.String()))
	if p.setup.Board == bareBoard() {
		p.clear.Set(ui.IconRestart, p.text("editor.reset"))
	} else {
		p.clear.Set(ui.IconDelete, p.text("editor.clear"))
	}
	var marks xiangqiview.Marks
	remark, tint := p.advice(), ui.Muted
	if _, fault := p.position(); fault != nil {
		if remark, tint = p.setupText(fault), ui.Accent; fault.Reason != rules.MissingGeneral {
			marks.Faults = []rules.Point{fault.Point}
		}
	}
	p.view.SetMarks(marks)
	p.remark.SetText(remark)
	p.remark.SetTint(tint)
}

func (p *editorPage) advice() string {
	switch {
	case p.erasing:
		return p.text("editor.advice_erase")
	case p.inHand != rules.NoPiece:
		return p.text("editor.advice_place", p.pieceName(p.inHand))
	}
	return p.text("editor.advice")
}

func (p *editorPage) position() (rules.Position, *rules.SetupError) {
	position, err := p.setup.Position()
	fault, _ := errors.AsType[*rules.SetupError](err)
	return position, fault
}

// use passes on the position, or says why it is impossible.
func (p *editorPage) use(then func(game.Variant)) {
	position, fault := p.position()
	if fault != nil {
		p.sound.Play(sound.Refusal)
		p.tell(p.text("editor.impossible"), p.setupText(fault))
		return
	}
	p.safe = p.setup
	then(xiangqiVariant(position))
}

func (p *editorPage) studyIt(variant game.Variant) {
	p.study(library.Entry{Record: record.New(variant)}, p.open)
}

func (p *editorPage) playIt(variant game.Variant) {
	cursor, _ := record.NewCursor(record.New(variant)) // use has checked the position
	p.offerGame(cursor)
}
