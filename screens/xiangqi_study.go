package screens

import (
	"image"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
	"chuhe/sound"
)

func positionOn(board record.Board) rules.Position { return board.(*record.XiangqiBoard).Position() }

// xiangqiMove gives NoMove for the empty move of a record's root.
func xiangqiMove(move game.Move) rules.Move {
	m, _ := rules.ParseMove(string(move))
	return m
}

func xiangqiVariant(position rules.Position) game.Variant {
	if position == rules.Start() {
		return game.Variant{Kind: game.Xiangqi}
	}
	return game.Variant{Kind: game.Xiangqi, FEN: position.FEN()}
}

func (k xiangqiKind) spell(board record.Board, move game.Move) string {
	return k.moveText(positionOn(board), xiangqiMove(move))
}

func (xiangqiKind) positionOf(board record.Board) game.Variant {
	setup := positionOn(board).Setup()
	setup.QuietPlies, setup.MoveNumber = 0, 1
	position, _ := setup.Position()
	return xiangqiVariant(position)
}

func (k xiangqiKind) exports(at *record.Cursor, flipped bool) []export {
	r, position, last, style := at.Record().Clone(), positionOn(at.Board()), xiangqiMove(at.Node().Move), k.xiangqiStyle()
	pgn := func(notation record.Notation, key string) export {
		return export{icon: ui.IconList, title: "PGN", detail: k.text(key), extension: ".pgn", isText: true, data: func() ([]byte, error) {
			text, err := r.PGN(notation)
			return []byte(text), err
		}}
	}
	return []export{
		pgn(record.Chinese, "export.chinese"), pgn(record.WXF, "export.wxf"), pgn(record.ICCS, "export.iccs"),
		{
			icon: ui.IconBoard, title: "FEN", detail: k.text("export.fen"), extension: ".fen", isText: true, ofPosition: true,
			data: func() ([]byte, error) { return []byte(position.FEN()), nil },
		},
		k.pictureExport(func(width int) image.Image { return xiangqiview.Picture(position, last, style, flipped, width) }),
	}
}

// xiangqiStudyBoard is xiangqi's studyBoard.
type xiangqiStudyBoard struct {
	*replay
	view        *xiangqiview.View
	before, now rules.Position
	last        rules.Move
}

func (k xiangqiKind) newStudyBoard(r *replay) studyBoard {
	b := &xiangqiStudyBoard{replay: r, view: k.newXiangqiView()}
	b.view.OnSelect = func(rules.Point) { k.sound.Play(sound.Select) }
	b.view.OnMove = func(move rules.Move) { r.onMove(game.Move(move.String())) }
	b.view.OnRefused = func(refusal *rules.MoveError) { r.refuse(k.refusalText(refusal)) }
	return b
}

func (b *xiangqiStudyBoard) object() fyne.CanvasObject { return b.view }

func (b *xiangqiStudyBoard) aspect() float32 { return b.view.Aspect() }

func (b *xiangqiStudyBoard) setFlipped(flipped bool) { b.view.SetFlipped(flipped) }

func (b *xiangqiStudyBoard) viewTile() *ui.Button {
	return ui.Tile(ui.IconFlip, b.text("game.flip"), b.closing(b.flip))
}

func (b *xiangqiStudyBoard) show(at *record.Cursor, movable bool) {
	board := at.Board().(*record.XiangqiBoard)
	b.before, b.now, b.last = board.Previous(), board.Position(), xiangqiMove(at.Node().Move)
	b.view.SetPosition(b.now, b.last)
	b.view.SetMovable(movable, movable)
}

func (b *xiangqiStudyBoard) showAdvice(moves []game.Move) {
	var marks xiangqiview.Marks
	for i, move := range moves {
		marks.Arrows = append(marks.Arrows, xiangqiview.Arrow{Move: xiangqiMove(move), Tone: art.Advice, Weight: 1 / (1 + 0.7*float64(i))})
	}
	b.view.SetMarks(marks)
}

func (b *xiangqiStudyBoard) moveSound() sound.Effect {
	return xiangqiMoveSound(b.before, b.now, b.last)
}

func (b *xiangqiStudyBoard) ending() string {
	if len(b.now.LegalMoves()) > 0 {
		return ""
	}
	return b.reasonText(game.Xiangqi, game.XiangqiBoard{Game: rules.NewGame(b.now)}.Outcome())
}
