package screens

import (
	"strconv"

	"fyne.io/fyne/v2"

	gomokuai "chuhe/internal/ai/gomoku"
	"chuhe/internal/game"
	"chuhe/internal/prefs"
	"chuhe/rules/gomoku"
	"chuhe/screens/internal/gomokuview"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// gomokuKind is gomoku's gameKind.
type gomokuKind struct{ *app }

func (gomokuKind) levels() int { return gomokuai.MaxLevel }

func (k gomokuKind) levelName(level int) string {
	return k.text("gomoku.level_" + strconv.Itoa(min(max(level, 1), k.levels())))
}

func (k gomokuKind) versusComputer() *prefs.NewGame { return &k.settings.Gomoku.VersusComputer }

func (gomokuKind) token(side game.Side, size float32) fyne.CanvasObject {
	return ui.Sized(size, size, ui.Center(gomokuview.NewStone(side.Stone(), size*0.9)))
}

func (gomokuKind) moveTexts(board game.Board) (texts []string) {
	for _, pt := range gomokuGameOn(board).Moves() {
		texts = append(texts, pt.String())
	}
	return texts
}

// moveNumber counts every stone, as the numbers on the stones do.
func (gomokuKind) moveNumber(_ game.Side, ply int) int { return ply + 1 }

// gomokuVariantText names the rule set and the size.
func (a *app) gomokuVariantText(v game.Variant) string {
	return joinDetails(a.text("gomoku.rule_"+v.Rule), a.text("gomoku.dimensions", v.Size))
}

// newGomokuView returns a board in the player's style.
func (a *app) newGomokuView(g *gomoku.Game) *gomokuview.View {
	view := gomokuview.New(g)
	view.SetNumbered(a.settings.Gomoku.MoveNumbers)
	return view
}

func (a *app) toggleNumbers(view *gomokuview.View) {
	a.changeSettings(func(s *prefs.Settings) { s.Gomoku.MoveNumbers = !s.Gomoku.MoveNumbers })
	view.SetNumbered(a.settings.Gomoku.MoveNumbers)
}

// foulWarning says why a point is forbidden to the player to move, or is empty.
func (a *app) foulWarning(g *gomoku.Game, pt gomoku.Point) string {
	if foul := g.Warning(pt); foul != gomoku.NoReason {
		return a.text("gomoku.warning_" + foul.String())
	}
	return ""
}

// numbersTool switches the move numbers on a board.
func (a *app) numbersTool(view *gomokuview.View) *ui.Button {
	s := &a.settings.Gomoku
	tool := ui.Tool(ui.IconNumber, a.text("gomoku.numbers"), nil).SetChosen(s.MoveNumbers)
	tool.OnTapped = func() {
		a.toggleNumbers(view)
		tool.SetChosen(s.MoveNumbers)
	}
	return tool
}

// gomokuSettings is gomoku's part of the settings page.
func (a *app) gomokuSettings() fyne.CanvasObject {
	s := &a.settings.Gomoku
	return ui.Section(a.text("gomoku.name"), ui.Group(
		ui.Toggle(ui.IconPuzzle, a.text("gomoku.confirm"), a.text("gomoku.confirm_detail"), s.ConfirmStones, setter(a, &s.ConfirmStones)),
		ui.Toggle(ui.IconNumber, a.text("gomoku.move_numbers"), "", s.MoveNumbers, setter(a, &s.MoveNumbers)),
	))
}

// gomokuBoard is gomoku's gameBoard.
type gomokuBoard struct {
	page *gamePage
	view *gomokuview.View
	game *gomoku.Game
}

func (k gomokuKind) newBoard(p *gamePage) gameBoard {
	b := &gomokuBoard{page: p, view: k.newGomokuView(gomokuGameOn(p.game().Board()))}
	b.view.OnMove = b.propose
	b.view.OnOccupied = b.refuseOccupied
	return b
}

// refuseOccupied keeps the ghost, since a finger that means to confirm it easily lands on
// the stone beside it. On a forbidden point the ghost goes, because its warning does.
func (b *gomokuBoard) refuseOccupied() {
	if b.page.pending != "" && b.game.Warning(gomokuPoint(b.page.pending)) != gomoku.NoReason {
		b.page.cancelPending()
	}
	b.page.refuse(b.page.text("gomoku.occupied"))
}

// coachedStones is how many stones of a game come with a word on how to confirm them.
const coachedStones = 4

func (b *gomokuBoard) propose(pt gomoku.Point) {
	b.view.Preview(pt) // even a stone that needs no confirmation shows as a ghost until it is saved
	p, warning := b.page, b.page.foulWarning(b.game, pt)
	if p.propose(game.Move(pt.String()), p.settings.Gomoku.ConfirmStones, warning) && warning == "" && p.game().Len() < coachedStones {
		p.say(p.text("gomoku.tap_again"))
	}
}

func (b *gomokuBoard) object() fyne.CanvasObject { return b.view }

func (b *gomokuBoard) aspect() float32 { return b.view.Aspect() }

// setFlipped does nothing, since neither player has an end of the board.
func (*gomokuBoard) setFlipped(bool) {}

func (b *gomokuBoard) viewTool() *ui.Button { return b.page.numbersTool(b.view) }

func (b *gomokuBoard) clearPreview() { b.view.ClearPreview() }

func (*gomokuBoard) captures(game.Side) fyne.CanvasObject { return nil }

func (*gomokuBoard) inCheck() bool { return false }

func (b *gomokuBoard) show(board game.Board, movable bool) {
	b.game = gomokuGameOn(board)
	b.view.SetGame(b.game)
	b.view.SetMovable(movable)
}

func (b *gomokuBoard) showHint(hint game.Move) string {
	pt, err := gomoku.ParsePoint(string(hint))
	if err != nil {
		return ""
	}
	b.view.SetHints(pt)
	return b.page.text("game.hint_move", pt.String())
}

func (b *gomokuBoard) caption() string {
	return b.page.gomokuVariantText(b.page.game().Setup().Variant)
}

func (*gomokuBoard) moveSound() sound.Effect { return sound.Stone }
