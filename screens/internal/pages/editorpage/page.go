// Package editorpage sets up a xiangqi position by touch.
package editorpage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/editor"
	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/rules"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
	"chuhe/sound"
)

type page struct {
	env     *shell.Env
	editor  *editor.Editor
	flipped bool

	view               *xiangqiview.View
	tray               *ui.Tray
	erase, clear, turn *ui.Button
	remark             *ui.Label
}

// New returns an editor that starts from a position.
func New(env *shell.Env, position rules.Position) shell.Page {
	return &page{env: env, editor: editor.New(position)}
}

// trayPiece gives the piece at an index of the tray: Black's row, then Red's.
func trayPiece(index int) rules.Piece {
	return rules.NewPiece(rules.Color(index/rules.NumKinds).Other(), rules.Kind(index%rules.NumKinds))
}

func (p *page) Build() fyne.CanvasObject {
	env := p.env
	p.view = xiangqiview.New()
	p.view.SetStyle(xiangqi.Style(env))
	p.view.SetFlipped(p.flipped)
	p.view.SetOnTouch(p.touched)
	pieces := make([]fyne.CanvasObject, 2*rules.NumKinds)
	for i := range pieces {
		pieces[i] = ui.Described(env.Words.Piece(trayPiece(i)), xiangqi.Piece(env, trayPiece(i), 38))
	}
	p.tray = ui.NewTray(rules.NumKinds, pieces, func(i int) { p.take(trayPiece(i)) })
	p.remark = ui.NewLabel("", ui.Note).Centered()
	p.erase = ui.Tool(ui.IconErase, env.Text("editor.erase"), p.thenDraw(p.editor.ToggleErasing))
	p.clear = ui.Tool(ui.IconDelete, "", p.clearOrReset)
	p.turn = ui.Tool(ui.IconPerson, "", p.thenDraw(p.editor.SwitchTurn))
	p.draw()
	even := func(tool *ui.Button) fyne.CanvasObject { return ui.ToolBox(58, tool) }
	tools := ui.HBox(0, even(p.erase), even(p.clear), ui.Grow(p.turn),
		even(ui.Tool(ui.IconEye, env.Text("study.title"), func() { p.use(p.study) })),
		even(ui.Tool(ui.IconPlay, env.Text("editor.play"), func() { p.use(p.play) })))
	flip := ui.Tool(ui.IconFlip, env.Text("game.flip"), func() {
		p.flipped = !p.flipped
		p.view.SetFlipped(p.flipped)
	})
	return ui.Stage{
		Bar: env.Bar(env.Text("editor.title"), flip), Board: p.view,
		Panel:   ui.Between(nil, ui.Pad(8, 0, p.remark), ui.Narrow(420, ui.Pad(4, 2, p.tray.Container))),
		Actions: ui.Narrow(340, ui.Pad(2, 0, tools)),
		Aspect:  p.view.Aspect(), PanelMin: 2*ui.TouchSize + ui.Scaled(40), PanelMax: 2*ui.TouchSize + ui.Scaled(80),
	}.Build()
}

func (p *page) thenDraw(change func()) func() {
	return func() {
		change()
		p.draw()
	}
}

// HandleBack asks before a slip of the thumb loses the work of setting up.
func (p *page) HandleBack() bool {
	if !p.editor.Unused() {
		return false
	}
	p.env.Dialogs.Ask(shell.Question{
		Title: p.env.Text("editor.discard_title"), Body: p.env.Text("editor.discard_body"),
		Icon: ui.IconDelete, Yes: p.env.Text("editor.discard"), Accepted: p.env.Nav.Pop,
	})
	return true
}

func (p *page) take(piece rules.Piece) {
	p.editor.Take(piece)
	p.env.Platform.Feedback(sound.Select)
	p.draw()
}

// touched lifts a piece if nothing is in hand, and the next tap then moves it.
func (p *page) touched(from, to rules.Point) {
	if lifted, ok := p.view.Selected(); ok && from == to {
		from = lifted
	} else if from == to && p.editor.InHand() == rules.NoPiece && !p.editor.Erasing() {
		if p.editor.Setup().Board[to] != rules.NoPiece {
			p.view.Select(to)
			p.env.Platform.Feedback(sound.Select)
		}
		return
	}
	p.editor.Touch(from, to)
	p.env.Platform.Feedback(sound.Move)
	p.draw()
}

func (p *page) clearOrReset() {
	before, custom := p.editor.Setup(), p.editor.Custom()
	p.editor.ClearOrReset()
	p.draw()
	if custom {
		p.env.Dialogs.ToastWithAction(p.env.Text("editor.cleared"), ui.IconUndo, p.env.Text("library.undo"),
			p.thenDraw(func() { p.editor.SetSetup(before) }))
	}
}

func (p *page) draw() {
	env, setup := p.env, p.editor.Setup()
	p.view.SetSetup(setup)
	p.view.Deselect()
	p.tray.Choose(func(i int) bool { return trayPiece(i) == p.editor.InHand() })
	p.erase.SetChosen(p.editor.Erasing())
	p.turn.Set(ui.IconPerson, env.Text("editor.turn_"+setup.Turn.String()))
	if p.editor.Bare() {
		p.clear.Set(ui.IconRestart, env.Text("editor.reset"))
	} else {
		p.clear.Set(ui.IconDelete, env.Text("editor.clear"))
	}
	var marks xiangqiview.Marks
	remark, tint := p.advice(), ui.Muted
	if fault := p.editor.Fault(); fault != nil {
		remark, tint = env.Words.SetupFault(fault), ui.Accent
		if fault.Reason != rules.MissingGeneral {
			marks.Faults = []rules.Point{fault.Point}
		}
	}
	p.view.SetMarks(marks)
	p.remark.SetText(remark)
	p.remark.SetTint(tint)
}

func (p *page) advice() string {
	switch {
	case p.editor.Erasing():
		return p.env.Text("editor.advice_erase")
	case p.editor.InHand() != rules.NoPiece:
		return p.env.Text("editor.advice_place", p.env.Words.Piece(p.editor.InHand()))
	}
	return p.env.Text("editor.advice")
}

// use passes on a record that starts from the position, or says why that is impossible.
func (p *page) use(then func(*record.Record)) {
	position, ok := p.editor.Use()
	if !ok {
		p.env.Platform.Feedback(sound.Refusal)
		p.env.Dialogs.Tell(p.env.Text("editor.impossible"), p.env.Words.SetupFault(p.editor.Fault()))
		return
	}
	then(record.New(game.XiangqiVariant(position)))
}

func (p *page) study(r *record.Record) { p.env.Go.Study(library.Entry{Record: r}) }

func (p *page) play(r *record.Record) {
	cursor, _ := record.NewCursor(r) // use has checked the position
	p.env.Go.PlayFrom(cursor)
}
