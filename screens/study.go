package screens

import (
	"cmp"
	"crypto/rand"
	"encoding/json"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/screens/internal/ui"
)

// studyPage steps through a record and changes it. Each change is saved at once.
type studyPage struct {
	*replay
	// entry has no ID until a new record is first changed or named.
	entry    library.Entry
	analysis analysis
	// remark is shown above the engine's lines and the comment until the next step.
	remark string
	// undoable is set while a toast offers to undo the latest change.
	undoable bool
	// unsaved is set while the latest save has failed.
	unsaved bool

	panel, remarks, notes *fyne.Container
	scroll                *ui.Scroll
}

// openStudy shows a game of the library.
func (a *app) openStudy(id string) { a.withEntry(id, func(e library.Entry) { a.study(e, a.open) }) }

// study makes the page for an entry, and passes it to show.
func (a *app) study(entry library.Entry, show func(page)) {
	p := &studyPage{entry: entry}
	var err error
	if p.replay, err = a.newReplay(entry.Record, p.stepped); err != nil {
		a.tell(a.text("library.cannot_open"), a.faultText(err))
		return
	}
	own, _ := entry.Own.Side()
	p.flipped = own == game.Second
	p.onMove, p.onRefused = p.playMove, p.say
	p.analysis = analysis{replay: p.replay, pacing: a.newTimer(), reflow: p.reflow}
	show(p)
}

func (p *studyPage) build() fyne.CanvasObject {
	strip, tools := p.replay.build(p.analysis.build(p.toggleAnalysis))
	p.remarks, p.notes = ui.Column(0), ui.Column(8)
	p.panel = ui.Column(0, p.remarks, p.analysis.rows, p.notes)
	p.scroll = ui.NewScroll(ui.Readable(ui.Pad(12, 2, p.panel)))
	p.draw()
	return ui.Stage{
		Bar:   p.bar(p.summaryTitle(p.entry.Summary()), ui.Tool(ui.IconMore, p.text("common.more"), p.showMore)),
		Board: p.board.object(), Panel: ui.Between(strip, p.scroll, nil), Actions: tools,
		Aspect: p.board.aspect(), PanelMin: 2*ui.TouchSize + 16,
	}.Build()
}

// enter saves again what could not be, since the player may have been away to make room.
func (p *studyPage) enter() {
	if p.analysis.follow(); p.unsaved {
		p.save()
	}
}

// handleBack asks before the only copy of a change is given up.
func (p *studyPage) handleBack() bool {
	if p.unsaved {
		p.ask(question{
			title: p.text("study.unsaved"), body: p.text("study.unsaved_body"),
			icon: ui.IconExit, yes: p.text("study.leave"), accepted: p.pop,
		})
	}
	return p.unsaved
}

func (p *studyPage) leave() {
	p.stop()
	p.analysis.stop()
	p.withdrawUndo()
}

func (p *studyPage) stepped() {
	p.remark = ""
	if p.active == activePage(p) {
		p.analysis.follow()
	}
	p.drawNotes()
}

func (p *studyPage) toggleAnalysis() {
	p.analysis.toggle()
	p.drawNotes()
}

func (p *studyPage) say(remark string) {
	p.remark = remark
	p.drawNotes()
}

func (p *studyPage) playMove(move game.Move) {
	added, err := p.cursor.Play(move)
	if err != nil {
		p.say(p.faultText(err))
		return
	}
	if added {
		p.save()
	}
	p.goTo(p.cursor.Node())
	p.sound.Play(p.board.moveSound())
}

// save writes the record as it now is.
func (p *studyPage) save() { p.saveWith(new(attachments)) }

// attachments are read and written only among the app's writes.
type attachments = map[string]json.RawMessage

// saveWith also brings back attachments that a change had dropped.
func (p *studyPage) saveWith(dropped *attachments) {
	p.withdrawUndo()
	p.entry.ID = cmp.Or(p.entry.ID, rand.Text())
	entry := library.Entry{ID: p.entry.ID, Name: p.entry.Name, Record: p.record().Clone()}
	var err error
	p.write(func() error {
		entry.Attachments = *dropped
		err = p.library.Replace(entry)
		return err
	}, func() { p.unsaved = err != nil })
}

// withdrawUndo closes an offer to undo that would now take later changes with it.
func (p *studyPage) withdrawUndo() {
	if p.undoable {
		p.undoable = false
		p.closeToast()
	}
}
