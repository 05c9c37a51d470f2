// Package studypage steps through a record, changes it, and shows the engine's opinion.
package studypage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/internal/study"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/replay"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

type page struct {
	env      *shell.Env
	kind     kinds.Kind
	session  *study.Session
	replay   *replay.Replay
	analysis *analysis
	// remark is shown above the engine's lines and the comment until the next step.
	remark string
	// undoOffered is set while a toast offers to undo the latest change.
	undoOffered bool

	panel, remarks, notes *fyne.Container
	scroll                *ui.Scroll
}

// New returns the page for a session.
func New(env *shell.Env, kind kinds.Kind, analyst Analyst, session *study.Session) shell.Page {
	p := &page{env: env, kind: kind, session: session, replay: replay.New(env, kind, session.Cursor())}
	own, _ := session.Entry().Own.Side()
	p.replay.Flipped = own == game.Second
	p.replay.OnStep, p.replay.OnMove, p.replay.OnRemark = p.stepped, p.playMove, p.say
	p.analysis = &analysis{env: env, kind: kind, analyst: analyst, replay: p.replay, search: env.NewTask(), pacing: env.NewTimer(), reflow: p.reflow}
	return p
}

// Find returns the open page that shows a game of the library, or nil.
func Find(nav *shell.Navigator, id string) shell.Page {
	return nav.Find(func(open shell.Page) bool {
		p, ok := open.(*page)
		return ok && id != "" && p.session.Entry().ID == id
	})
}

func (p *page) node() *record.Node { return p.session.Cursor().Node() }

func (p *page) record() *record.Record { return p.session.Entry().Record }

func (p *page) title() string { return p.env.Words.Title(p.session.Entry().Summary()) }

func (p *page) Build() fyne.CanvasObject {
	strip, tools := p.replay.Build(p.analysis.build(p.toggleAnalysis))
	p.remarks, p.notes = ui.Column(0), ui.Column(8)
	p.panel = ui.Column(0, p.remarks, p.analysis.rows, p.notes)
	p.scroll = ui.NewScroll(ui.Readable(ui.Pad(12, 2, p.panel)))
	p.replay.Draw()
	board := p.replay.Board()
	return ui.Stage{
		Bar:   p.env.Bar(p.title(), ui.Tool(ui.IconMore, p.env.Text("common.more"), p.showMore)),
		Board: board.Object(), Panel: ui.Between(strip, p.scroll, nil), Actions: tools,
		Aspect: board.Aspect(), PanelMin: 2*ui.TouchSize + 16,
	}.Build()
}

func (p *page) Enter() { p.analysis.follow() }

func (p *page) Leave() {
	p.replay.Stop()
	p.analysis.stop()
	p.withdrawUndo()
}

// HandleBack warns of a change that is not on the disk.
func (p *page) HandleBack() bool {
	if p.session.Saved() {
		return false
	}
	p.env.Dialogs.Ask(shell.Question{
		Title: p.env.Text("study.unsaved"), Body: p.env.Text("study.unsaved_body"),
		Icon: ui.IconExit, Yes: p.env.Text("study.leave"), Accepted: p.env.Nav.Pop,
	})
	return true
}

func (p *page) stepped() {
	p.remark = ""
	if !p.session.CanUndo() {
		p.withdrawUndo()
	}
	if p.env.Nav.IsActive(p) {
		p.analysis.follow()
	}
	p.drawNotes()
}

func (p *page) toggleAnalysis() {
	p.analysis.toggle()
	p.drawNotes()
}

func (p *page) say(remark string) {
	if remark != p.remark {
		p.remark = remark
		p.drawNotes()
	}
}

func (p *page) playMove(move game.Move) {
	if err := p.session.Play(move); err != nil {
		p.replay.Board().Cancel()
		p.say(p.env.Words.Fault(err))
		return
	}
	p.replay.GoTo(p.node())
	p.env.Platform.Feedback(p.replay.Board().MoveSound())
}

// offerUndo shows a change of the record's shape, with the way to take it back.
func (p *page) offerUndo(message string) {
	p.replay.GoTo(p.node())
	p.env.Dialogs.ToastWithAction(message, ui.IconUndo, p.env.Text("library.undo"), func() {
		p.session.Undo()
		p.replay.GoTo(p.node())
	})
	p.undoOffered = true
}

func (p *page) withdrawUndo() {
	if p.undoOffered {
		p.undoOffered = false
		p.env.Dialogs.CloseToast()
	}
}
