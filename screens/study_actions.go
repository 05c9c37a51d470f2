package screens

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/screens/internal/ui"
)

func (p *studyPage) showMore() {
	p.stop()
	p.showSheet(sheet{build: func() fyne.CanvasObject {
		return ui.Column(ui.Gap, ui.Grid(3, ui.Gap, p.moreTiles()...), ui.Secondary(ui.IconClose, p.text("common.close"), p.closeSheet))
	}})
}

func (p *studyPage) moreTiles() []fyne.CanvasObject {
	node := p.cursor.Node()
	tiles := []fyne.CanvasObject{
		ui.Tile(ui.IconPlay, p.text("study.play_from_here"), func() { p.offerGame(p.cursor) }).SetEnabled(p.board.ending() == ""),
		ui.Tile(ui.IconComment, p.text("study.comment"), p.editComment),
		p.board.viewTile(),
		ui.Tile(ui.IconSave, p.text("study.name"), p.askName),
		ui.Tile(ui.IconExport, p.text("export.title"), func() { p.openExport(p.entry.Summary(), p.cursor, p.flipped) }),
		ui.Tile(ui.IconInfo, p.text("study.details"), p.openDetails),
		ui.Tile(ui.IconDelete, p.text("study.delete_from_here"), p.closing(func() { p.remove(node) })).SetEnabled(node.Parent() != nil),
	}
	if p.gameKind() == game.Xiangqi {
		tiles = append(tiles, ui.Tile(ui.IconEdit, p.text("editor.title"), func() { p.openEditor(positionOn(p.cursor.Board())) }))
	}
	if canReview(p.gameKind(), len(p.record().MainLine())) {
		tiles = append(tiles, ui.Tile(ui.IconChart, p.text("review.title"), func() { p.openReview(p.entry.ID, p.record()) }))
	}
	return tiles
}

func (p *studyPage) editComment() {
	node := p.cursor.Node()
	p.stop()
	title := p.text("study.comment_at_start")
	if node.Parent() != nil {
		title = p.text("study.comment_on", p.moveText(node))
	}
	p.askText(title, node.Comment, 4, func(text string) {
		if text = strings.TrimSpace(text); text != node.Comment {
			node.Comment = text
			p.save()
			p.draw()
		}
	})
}

func (p *studyPage) askName() {
	p.askText(p.text("library.name_title"), p.summaryTitle(p.entry.Summary()), 1, func(name string) {
		p.entry.Name = cleanName(name)
		p.save()
		p.rebuild()
	})
}

// reshape makes a change that may give the game another main line, of which the
// old result would no longer be true. The change can be undone from a toast.
func (p *studyPage) reshape(message string, change func()) {
	before, at := p.record().Clone(), p.cursor.Node()
	turns := make([]int, 0, p.cursor.Ply()) // which child each move to the cursor is
	for _, node := range at.Path() {
		turns = append(turns, slices.Index(node.Parent().Children(), node))
	}
	id, attached := p.entry.ID, new(attachments)
	p.writes.Add(func() {
		entry, _ := p.library.Get(id) // a record that is not kept yet has none
		*attached = entry.Attachments
	})
	if change(); !slices.Equal(before.MainLine(), p.record().MainLine()) {
		p.record().Result = game.Undecided
		p.record().Tags.Set(record.TagTermination, "")
	}
	p.save()
	p.goTo(p.cursor.Node())
	p.toastWithAction(message, ui.IconUndo, p.text("library.undo"), func() {
		p.cursor.GoTo(p.record().Root)
		*p.record() = *before
		node := before.Root
		for _, turn := range turns {
			node = node.Children()[turn]
		}
		p.saveWith(attached)
		p.goTo(node)
	})
	p.undoable = true
}

func (p *studyPage) promote() { p.reshape(p.text("study.promoted"), p.cursor.Node().Promote) }

// remove deletes a move and all that follows it.
func (p *studyPage) remove(node *record.Node) {
	p.reshape(p.text("study.deleted", p.moveText(node)), func() {
		p.cursor.GoTo(node.Parent())
		node.Remove()
	})
}
