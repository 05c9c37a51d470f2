package studypage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

func (p *page) showMore() {
	p.replay.Stop()
	p.env.Dialogs.Sheet(func() *fyne.Container {
		var foot fyne.CanvasObject = p.env.Dialogs.CloseButton()
		if len(p.list.ids) > 1 {
			foot = p.betweenNeighbours(ui.Tool(ui.IconClose, p.env.Text("common.close"), p.env.Dialogs.CloseSheet))
		}
		return ui.Column(ui.Gap, ui.Tiles(p.moreTiles()...), foot)
	})
}

func (p *page) moreTiles() []fyne.CanvasObject {
	env, cursor, node := p.env, p.session.Cursor(), p.node()
	closingTile := func(icon ui.Icon, text string, action func()) *ui.Button {
		return ui.Tile(icon, text, env.Dialogs.AfterClosingSheet(action))
	}
	tiles := []fyne.CanvasObject{
		ui.Tile(ui.IconPlay, env.Text("study.play_from_here"), func() { env.Go.PlayFrom(cursor) }).SetEnabled(p.replay.Ending() == ""),
		ui.Tile(ui.IconComment, env.Text("study.comment"), p.editComment),
		p.replay.Board().ViewButton(closingTile),
		ui.Tile(ui.IconEdit, env.Text("study.name"), p.askName),
		ui.Tile(ui.IconShare, env.Text("share.title"), func() { env.Go.Share(p.session.Entry(), cursor, p.replay.Flipped) }),
		ui.Tile(ui.IconInfo, env.Text("study.details"), p.openDetails),
		closingTile(ui.IconDelete, env.Text("study.delete_from_here"), func() { p.remove(node) }).SetEnabled(node.Parent() != nil),
	}
	if p.kind.Can(kinds.EditPosition) {
		tiles = append(tiles, ui.Tile(ui.IconBoard, env.Text("editor.title"), func() { env.Go.Edit(xiangqi.PositionOn(cursor.Board())) }))
	}
	kept := p.session.Game()
	if len(kept.Record.MainLine()) > 0 {
		tiles = append(tiles, ui.Tile(ui.IconChart, env.Text("review.title"), func() { env.Go.Review(kept) }))
	}
	if len(kept.Record.MainLine()) > 0 && p.kind.Can(kinds.GradeMoves) {
		tiles = append(tiles, ui.Tile(ui.IconPuzzle, env.Text("guess.tile"), func() { env.Go.Guess(kept, p.guessFrom(kept.Record.MainLine())) }))
	}
	return append(tiles,
		closingTile(ui.IconErase, env.Text("study.discard_all"), p.discard).SetEnabled(p.session.Trying()),
		closingTile(ui.IconSave, env.Text("study.keep_all"), p.keepAll).SetEnabled(p.session.Trying() || p.session.Loose()))
}

// guessFrom is the ply at which the board leaves the main line, or the start if nothing follows that.
func (p *page) guessFrom(mainLine []game.Move) int {
	moves, ply := p.node().Moves(), 0
	for ply < min(len(moves), len(mainLine)) && moves[ply] == mainLine[ply] {
		ply++
	}
	return ply % len(mainLine)
}

func (p *page) editComment() {
	node := p.node()
	p.replay.Stop()
	title := p.env.Text("study.comment_at_start")
	if node.Parent() != nil {
		title = p.env.Text("study.comment_on", p.replay.MoveText(node))
	}
	p.env.Dialogs.AskText(title, node.Comment, 4, func(text string) {
		p.session.SetComment(node, text)
		p.env.Nav.Rebuild() // a loose board now has a title
	})
}

func (p *page) askName() {
	p.env.Dialogs.AskText(p.env.Text("library.name_title"), p.title(), 1, func(name string) {
		p.session.SetName(words.OneLine(name))
		p.env.Nav.Rebuild()
	})
}

func (p *page) promote() {
	p.session.Promote()
	p.offerUndo(p.env.Text("study.promoted"))
}

func (p *page) remove(node *record.Node) {
	message := p.env.Text("study.deleted", p.replay.MoveText(node))
	p.session.Remove(node)
	p.offerUndo(message)
}
