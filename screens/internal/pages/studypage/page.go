// Package studypage steps through a record, changes it, and shows the engine's opinion or the opening explorer.
package studypage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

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
	opener   Opener
	kind     kinds.Kind
	session  *study.Session
	replay   *replay.Replay
	analysis *analysis
	explorer *exploring
	list     list
	// remark is shown above the engine's lines and the comment until the next step.
	remark string
	// undoOffered is set while a toast offers to undo the latest change.
	undoOffered bool
	// restored is set until the player has been told that the tried moves are from an earlier visit.
	restored bool

	panel, remarks, notes *fyne.Container
	scroll                *ui.Scroll
	auto, keep            *ui.Button
}

func newPage(o Opener, kind kinds.Kind, session *study.Session) *page {
	env := o.Env
	p := &page{env: env, opener: o, kind: kind, session: session, replay: replay.New(env, kind, session.Cursor())}
	own, _ := session.Entry().Own.Side()
	p.replay.Flipped = own == game.Second
	p.replay.OnStep, p.replay.OnMove, p.replay.OnRemark = p.stepped, p.playMove, p.say
	p.replay.Aside = func(node *record.Node) bool { return session.Tried(node) && !session.Loose() }
	p.analysis = &analysis{env: env, kind: kind, analyst: o.Analyst, replay: p.replay, search: env.NewTask(), pacing: env.NewTimer(), reflow: p.reflow}
	p.analysis.solver = &solver{env: env, cache: o.Cache, work: env.NewTask(), changed: p.analysis.restart}
	p.explorer = &exploring{env: env, replay: p.replay, lookup: env.NewTask(), listing: env.NewTask(), reflow: p.reflow}
	p.restored = session.Trying()
	return p
}

func (p *page) node() *record.Node { return p.session.Cursor().Node() }

func (p *page) record() *record.Record { return p.session.Entry().Record }

func (p *page) title() string {
	if p.session.Loose() {
		return p.env.Text("study.board")
	}
	return p.env.Words.Title(p.session.Entry().Summary())
}

func (p *page) Build() fyne.CanvasObject {
	p.session.FollowRename()
	parts := p.replay.BuildParts()
	p.auto, p.keep = parts.Play, ui.Tool(ui.IconSave, p.env.Text("study.keep"), p.keepLine)
	slot := ui.Stack(p.auto)
	if !p.explorer.on { // whose own row has Keep, since the strip may be out of sight
		slot.Add(p.keep)
	}
	strip := replay.Strip(parts.Ribbon, ui.ToolBox(ui.TouchSize+2, slot), parts.Moves)
	tools := replay.Tools(parts.First, parts.Previous, parts.Next, parts.Last, p.explorerTool(), p.analysis.build(p.toggleAnalysis))
	header := p.explorer.build(p.keep)
	p.remarks, p.notes = ui.Column(0), ui.Column(8)
	p.panel = ui.Column(0, p.remarks, p.analysis.rows, p.explorer.rows, p.notes)
	p.scroll = ui.NewScroll(ui.Readable(ui.Pad(12, 2, p.panel)))
	p.replay.Draw()
	board := p.replay.Board()
	stage := ui.Stage{
		Bar:   p.env.Bar(p.title(), ui.Tool(ui.IconMore, p.env.Text("common.more"), p.showMore)),
		Board: board.Object(), Panel: ui.Between(strip, p.scroll, nil), Actions: tools,
		Aspect: board.Aspect(), PanelMin: notesHeight,
	}
	if p.explorer.on {
		rest := ui.Between(header, p.scroll, nil)
		stage.Panel, stage.PanelMin = container.New(explorerPanel{strip, rest}, strip, rest), explorerHeight
	}
	return stage.Build()
}

func (p *page) canExplore() bool { return p.kind.Can(kinds.Explore) }

func (p *page) explorerTool() fyne.CanvasObject {
	if !p.canExplore() {
		return nil
	}
	return ui.Tool(ui.IconBook, p.env.Text("explorer.tool"), p.toggleExplorer).SetChosen(p.explorer.on)
}

func (p *page) Enter() {
	p.analysis.follow()
	p.explorer.follow()
	if p.restored {
		p.restored = false
		p.say(p.env.Text("study.restored"))
	}
}

func (p *page) Leave() {
	p.replay.Stop()
	p.analysis.stop()
	p.explorer.stop()
	p.withdrawUndo()
}

func (p *page) stepped() {
	p.remark = ""
	if !p.session.CanUndo() {
		p.withdrawUndo()
	}
	p.offerKeep()
	if p.env.Nav.IsActive(p) {
		p.analysis.follow()
		p.explorer.follow()
	}
	p.drawNotes()
}

// offerKeep puts Keep in the place of Auto while the board shows a tried move.
func (p *page) offerKeep() {
	offered := p.session.Tried(p.node()) && !p.replay.Playing()
	ui.SetVisible(p.keep, offered)
	ui.SetVisible(p.auto, !offered || p.explorer.on)
	p.explorer.arrange()
}

// The engine and the explorer share the room under the board and its arrows, so one switches the other off.

func (p *page) toggleAnalysis() { p.switchTo(!p.analysis.on, false) }

func (p *page) toggleExplorer() { p.switchTo(false, !p.explorer.on) }

func (p *page) switchTo(analysis, explorer bool) {
	p.analysis.stop()
	p.explorer.stop()
	p.analysis.on, p.explorer.on = analysis, explorer
	p.env.Nav.Rebuild()
	p.scroll.ScrollToTop()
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
