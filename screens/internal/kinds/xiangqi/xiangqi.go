// Package xiangqi is that game's kinds.Kind, and what pages that are only about xiangqi share.
package xiangqi

import (
	"image"

	"fyne.io/fyne/v2"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/coach/mate"
	"chuhe/internal/game"
	"chuhe/internal/opening"
	"chuhe/internal/prefs"
	"chuhe/internal/record"
	"chuhe/rules"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
)

// kind implements kinds.Kind.
type kind struct{ env *shell.Env }

// New returns the game.
func New(env *shell.Env) kinds.Kind { return kind{env} }

// PositionOn returns the position on the board of a game or of a record.
func PositionOn(board record.Board) rules.Position {
	if played, ok := board.(game.XiangqiBoard); ok {
		return played.Game.Position()
	}
	return board.(*record.XiangqiBoard).Position()
}

func (kind) ID() game.Kind { return game.Xiangqi }

func (k kind) Name() string { return k.env.Text("lan.xiangqi") }

func (kind) Can(kinds.Ability) bool { return true }

func (kind) HelpTopic() shell.HelpTopic { return shell.AllHelp }

func (k kind) LevelName(level int) string { return k.env.Text("level." + ai.Level(level).Key()) }

func (k kind) Token(side game.Side, size float32) fyne.CanvasObject {
	return Piece(k.env, rules.NewPiece(side.Color(), rules.General), size)
}

func (kind) SideTint(side game.Side) ui.Tint {
	if side.Color() == rules.Red {
		return ui.Accent
	}
	return ui.Ink
}

func (k kind) NewBoard(_ record.Board, host kinds.Host) kinds.Board { return NewBoard(k.env, host) }

func (k kind) Spell(board record.Board, move game.Move) string {
	return k.env.Words.Move(PositionOn(board), move.Xiangqi())
}

func (kind) MoveNumber(first game.Side, ply int) int { return record.MoveNumber(first, ply) }

// Ending knows only mate and stalemate, since a record may go on past a repetition.
func (kind) Ending(board record.Board) game.Outcome {
	position := PositionOn(board)
	if len(position.LegalMoves()) > 0 {
		return game.Outcome{}
	}
	return game.XiangqiBoard{Game: rules.NewGame(position)}.Outcome()
}

func (k kind) Describe(_ game.Variant, board game.Board) kinds.Description {
	g := board.(game.XiangqiBoard).Game
	position := g.Position()
	description := kinds.Description{InCheck: position.InCheck()}
	if pattern := mate.Name(g.Start(), g.Moves()); pattern != mate.NoPattern {
		description.Caption, description.Finish = k.env.Text("mate."+string(pattern)), k.env.Words.Mate(g.Start(), g.Moves())
	} else {
		description.Caption = k.env.Words.Opening(opening.Classify(g.Start(), g.Moves()))
	}
	return description
}

func (k kind) Variant() game.Variant { return k.env.Settings().Xiangqi() }

func (kind) VariantText(game.Variant) string { return "" }

func (kind) VariantAt(board record.Board) game.Variant {
	return game.XiangqiVariant(coach.WithoutCounters(PositionOn(board)))
}

func (kind) VariantChoice() fyne.CanvasObject { return nil }

func (kind) OpeningChoice() fyne.CanvasObject { return nil }

func (kind) Swap2Chosen() bool { return false }

func (k kind) Exports(at *record.Cursor) []kinds.Export {
	r, position := at.Record().Clone(), PositionOn(at.Board())
	pgn := func(notation record.Notation, setting prefs.Notation) kinds.Export {
		return kinds.Export{
			Icon: ui.IconList, Title: "PGN", Detail: k.env.Text("export." + string(setting)), Extension: ".pgn",
			Usual: setting == k.env.Words.FileNotation(), Write: func() (string, error) { return r.PGN(notation) },
		}
	}
	fen := kinds.Export{
		Icon: ui.IconBoard, Title: "FEN", Detail: k.env.Text("export.fen"), Extension: ".fen",
		OfPosition: true, Write: func() (string, error) { return position.FEN(), nil },
	}
	xqf := kinds.Export{
		Icon: ui.IconFile, Title: "XQF", Detail: k.env.Text("export.xqf"), Extension: ".xqf", Binary: true,
		Write: func() (string, error) {
			file, err := r.XQF()
			return string(file), err
		},
	}
	ubb := kinds.Export{Icon: ui.IconComment, Title: "DhtmlXQ", Detail: k.env.Text("export.dhtmlxq"), Extension: ".txt", Write: r.DhtmlXQ}
	return []kinds.Export{pgn(record.Chinese, prefs.Chinese), pgn(record.WXF, prefs.WXF), pgn(record.ICCS, prefs.ICCS), xqf, ubb, fen}
}

func (k kind) Diagram(at *record.Cursor, flipped bool) kinds.Diagram {
	position, last, style := PositionOn(at.Board()), at.Node().Move.Xiangqi(), Style(k.env)
	diagram := kinds.Diagram{Draw: func(width int) image.Image { return xiangqiview.Picture(position, last, style, flipped, width) }}
	for _, side := range []game.Side{game.First, game.Second} {
		diagram.Tokens[side] = xiangqiview.Token(rules.NewPiece(side.Color(), rules.General), style)
	}
	if flipped {
		diagram.Near = game.Second
	}
	return diagram
}
