package screens

import (
	"cmp"
	"image"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/rules/gomoku"
	"chuhe/screens/internal/gomokuview"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

func gomokuGameOn(board record.Board) *gomoku.Game { return board.(game.GomokuBoard).Game }

// gomokuPoint reads a move that is known to be legal.
func gomokuPoint(move game.Move) gomoku.Point {
	pt, _ := gomoku.ParsePoint(string(move))
	return pt
}

func (gomokuKind) spell(_ record.Board, move game.Move) string { return gomokuPoint(move).String() }

func (gomokuKind) positionOf(board record.Board) game.Variant {
	return game.GomokuVariant(gomokuGameOn(board).Position())
}

func (k gomokuKind) exports(at *record.Cursor, _ bool) []export {
	r, moves := at.Record().Clone(), at.Node().Moves()
	g, numbered := gomokuGameOn(at.Board()).Clone(), k.settings.Gomoku.MoveNumbers
	text := func(icon ui.Icon, key, extension string, write func() (string, error)) export {
		return export{
			icon: icon, title: k.text(key), detail: k.text(key + "_detail"), extension: extension, isText: true,
			data: func() ([]byte, error) {
				text, err := write()
				return []byte(text), err
			},
		}
	}
	grid := text(ui.IconBoard, "gomoku.grid", ".txt", func() (string, error) { return r.Grid(moves) })
	grid.ofPosition = true
	exports := []export{
		text(ui.IconList, "gomoku.list", ".txt", r.MoveList), grid,
		k.pictureExport(func(width int) image.Image { return gomokuview.Picture(g, numbered, width) }),
	}
	if r.Variant.FEN == "" { // .psq has no place for a set-up position
		exports = append(exports, text(ui.IconStones, "gomoku.psq", ".psq", r.PSQ))
	}
	return exports
}

// gomokuStudyBoard is gomoku's studyBoard.
type gomokuStudyBoard struct {
	*replay
	view *gomokuview.View
}

func (k gomokuKind) newStudyBoard(r *replay) studyBoard {
	b := gomokuStudyBoard{r, k.newGomokuView(gomokuGameOn(r.cursor.Board()))}
	b.view.OnMove = b.propose
	b.view.OnOccupied = func() {
		b.view.ClearPreview()
		r.refuse(k.text("gomoku.occupied"))
	}
	return b
}

func (b gomokuStudyBoard) propose(pt gomoku.Point) {
	warning := b.foulWarning(gomokuGameOn(b.cursor.Board()), pt)
	if b.view.Previews(pt) || !b.settings.Gomoku.ConfirmStones && warning == "" {
		b.onMove(game.Move(pt.String()))
		return
	}
	b.view.Preview(pt)
	b.remark(cmp.Or(warning, b.text("gomoku.tap_again")))
}

func (b gomokuStudyBoard) viewTile() *ui.Button {
	return ui.Tile(ui.IconNumber, b.text("gomoku.numbers"), b.closing(func() { b.toggleNumbers(b.view) })).
		SetChosen(b.settings.Gomoku.MoveNumbers)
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
