// Package gomoku is that game's kinds.Kind.
package gomoku

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/internal/record"
	"chuhe/rules/gomoku"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/gomokuview"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// kind implements kinds.Kind.
type kind struct{ env *shell.Env }

// New returns the game.
func New(env *shell.Env) kinds.Kind { return kind{env} }

func gameOn(board record.Board) *gomoku.Game { return board.(game.GomokuBoard).Game }

// pointOf reads a move that is known to be legal.
func pointOf(move game.Move) gomoku.Point {
	pt, _ := gomoku.ParsePoint(string(move))
	return pt
}

func (kind) ID() game.Kind { return game.Gomoku }

func (k kind) Name() string { return k.env.Text("gomoku.name") }

func (kind) Can(kinds.Ability) bool { return false }

func (kind) HelpTopic() shell.HelpTopic { return shell.GomokuHelp }

func (k kind) LevelName(level int) string {
	return k.env.Text("gomoku.level_" + strconv.Itoa(ladder.Rung(game.Gomoku, level)))
}

func (kind) Token(side game.Side, size float32) fyne.CanvasObject {
	return gomokuview.NewStone(side.Stone(), size)
}

func (kind) SideTint(game.Side) ui.Tint { return ui.Ink }

func (kind) Spell(_ record.Board, move game.Move) string { return pointOf(move).String() }

// MoveNumber counts every stone, as the numbers on the stones do.
func (kind) MoveNumber(_ game.Side, ply int) int { return ply + 1 }

func (kind) Ending(board record.Board) game.Outcome { return board.(game.GomokuBoard).Outcome() }

func (k kind) Describe(variant game.Variant, _ game.Board) kinds.Description {
	return kinds.Description{Caption: k.VariantText(variant)}
}

func (k kind) Variant() game.Variant { return k.env.Settings().Gomoku.Variant() }

func (k kind) VariantText(v game.Variant) string {
	return words.Join(k.env.Text("gomoku.rule_"+v.Rule), k.env.Text("gomoku.dimensions", v.Size))
}

func (kind) VariantAt(board record.Board) game.Variant {
	return game.GomokuVariant(gameOn(board).Position())
}

func (k kind) Exports(at *record.Cursor) []kinds.Export {
	r, moves := at.Record().Clone(), at.Node().Moves()
	text := func(icon ui.Icon, key, extension string, write func() (string, error)) kinds.Export {
		return kinds.Export{Icon: icon, Title: k.env.Text(key), Detail: k.env.Text(key + "_detail"), Extension: extension, Write: write}
	}
	list := text(ui.IconList, "gomoku.list", ".txt", r.MoveList)
	list.Usual = true
	grid := text(ui.IconBoard, "gomoku.grid", ".txt", func() (string, error) { return r.Grid(moves) })
	grid.OfPosition = true
	exports := []kinds.Export{list, grid}
	if r.Variant.FEN == "" { // .psq has no place for a set-up position
		exports = append(exports, text(ui.IconStones, "gomoku.psq", ".psq", r.PSQ))
	}
	return exports
}

func (k kind) Diagram(at *record.Cursor, _ bool) kinds.Diagram {
	g, numbered, style := gameOn(at.Board()).Clone(), k.env.Settings().Gomoku.MoveNumbers, Style(k.env)
	return kinds.Diagram{
		Draw:   func(width int) image.Image { return gomokuview.Picture(g, numbered, style, width) },
		Tokens: [2]art.Sprite{art.Stone{Pose: art.Token}, art.Stone{White: true, Pose: art.Token}},
	}
}
