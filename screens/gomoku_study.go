package screens

import (
	"image"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/rules/gomoku"
	"chuhe/screens/internal/gomokuview"
	"chuhe/sound"
)

func gomokuGameOn(board record.Board) *gomoku.Game { return board.(game.GomokuBoard).Game }

// gomokuPoint reads a move of a record, which is known to be legal.
func gomokuPoint(move game.Move) gomoku.Point {
	pt, _ := gomoku.ParsePoint(string(move))
	return pt
}

func (gomokuKind) spell(_ record.Board, move game.Move) string { return pointText(gomokuPoint(move)) }

func (gomokuKind) positionOf(board record.Board) game.Variant {
	return game.GomokuVariant(gomokuGameOn(board).Position())
}

func (k gomokuKind) exports(at *record.Cursor, _ bool) []export {
	g, numbered := gomokuGameOn(at.Board()).Clone(), k.settings.Gomoku.MoveNumbers
	return []export{k.pictureExport(func(width int) image.Image { return gomokuview.Picture(g, numbered, width) })}
}

// gomokuStudyBoard is gomoku's studyBoard.
type gomokuStudyBoard struct {
	*replay
	view *gomokuview.View
}

func (k gomokuKind) newStudyBoard(r *replay) studyBoard {
	b := gomokuStudyBoard{r, k.newGomokuView(gomokuGameOn(r.cursor.Board()))}
	b.view.OnMove = func(pt gomoku.Point) { r.onMove(game.Move(pt.String())) }
	b.view.OnOccupied = func() { r.refuse(k.text("gomoku.occupied")) }
	return b
}

func (b gomokuStudyBoard) object() fyne.CanvasObject { return b.view }

func (b gomokuStudyBoard) aspect() float32 { return b.view.Aspect() }

func (gomokuStudyBoard) setFlipped(bool) {}

func (b gomokuStudyBoard) show(at *record.Cursor, movable bool) {
	g := gomokuGameOn(at.Board())
	b.view.SetGame(g)
	b.view.SetMovable(movable && b.ending() == "")
}

func (b gomokuStudyBoard) showAdvice(moves []game.Move) {
	points := make([]gomoku.Point, len(moves))
	for i, move := range moves {
		points[i] = gomokuPoint(move)
	}
	b.view.SetHints(points...)
}

func (gomokuStudyBoard) moveSound() sound.Effect { return sound.Stone }

func (b gomokuStudyBoard) ending() string {
	if outcome := b.cursor.Board().(game.GomokuBoard).Outcome(); outcome.Over() {
		return b.reasonText(game.Gomoku, outcome)
	}
	return ""
}
