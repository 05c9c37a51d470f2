package screens

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/ai"
	"chuhe/internal/coach/mate"
	"chuhe/internal/game"
	"chuhe/internal/opening"
	"chuhe/internal/prefs"
	"chuhe/internal/record"
	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
	"chuhe/sound"
)

// xiangqiKind is xiangqi's gameKind.
type xiangqiKind struct{ *app }

func (xiangqiKind) levels() int { return int(ai.MaxLevel) }

func (k xiangqiKind) levelName(level int) string { return k.text("level." + ai.Level(level).Key()) }

func (k xiangqiKind) versusComputer() *prefs.NewGame { return &k.settings.VersusComputer }

func (k xiangqiKind) token(side game.Side, size float32) fyne.CanvasObject {
	return xiangqiview.NewPiece(rules.NewPiece(side.Color(), rules.General), k.xiangqiStyle(), size)
}

func (k xiangqiKind) moveTexts(board game.Board) []string {
	g := board.(game.XiangqiBoard).Game
	return k.lineText(g.Start(), g.Moves())
}

func (xiangqiKind) moveNumber(first game.Side, ply int) int { return record.MoveNumber(first, ply) }

// xiangqiStyle is the look that the settings ask for. The board's edge is labelled to suit the notation.
func (a *app) xiangqiStyle() xiangqiview.Style {
	coordinates := map[prefs.Notation]art.Coordinates{prefs.Chinese: art.FileNumbers, prefs.WXF: art.FileDigits, prefs.ICCS: art.ICCS}
	return xiangqiview.Style{Pictures: a.settings.Pictures, Coordinates: coordinates[a.notation()]}
}

// newXiangqiView returns a board in the player's style.
func (a *app) newXiangqiView() *xiangqiview.View {
	view := xiangqiview.New()
	view.SetStyle(a.xiangqiStyle())
	return view
}

// xiangqiMoveSound is the sound of a move that led from one position to another.
func xiangqiMoveSound(before, after rules.Position, move rules.Move) sound.Effect {
	switch {
	case after.InCheck():
		return sound.Check
	case before.At(move.To()) != rules.NoPiece:
		return sound.Capture
	default:
		return sound.Move
	}
}

// xiangqiBoard is xiangqi's gameBoard.
type xiangqiBoard struct {
	page  *gamePage
	view  *xiangqiview.View
	taken [2]*xiangqiview.Captures // by the side that took them
	game  *rules.Game
	// hinted is the position whose hint has shown its piece, so that the next shows the move.
	hinted rules.Position
}

func (k xiangqiKind) newBoard(p *gamePage) gameBoard {
	b := &xiangqiBoard{page: p, view: xiangqiview.New()}
	style := k.xiangqiStyle()
	style.FaceToFace = k.settings.FaceToFace && p.twoPlayers()
	b.view.SetStyle(style)
	b.view.OnSelect = func(rules.Point) {
		k.sound.Play(sound.Select)
		p.say("")
	}
	b.view.OnRefused = func(refusal *rules.MoveError) { p.refuse(k.refusalText(refusal)) }
	b.view.OnMove = b.propose
	b.view.OnPreviewDismissed = p.cancelPending
	for side := range b.taken {
		b.taken[side] = xiangqiview.NewCaptures(ui.CapturesHeight)
	}
	return b
}

func (b *xiangqiBoard) propose(move rules.Move) {
	var warning string
	if reason := b.game.Warning(move); reason != rules.NoReason {
		warning = b.page.text("xiangqi.warning_" + reason.String())
	}
	if b.page.propose(game.Move(move.String()), b.page.settings.ConfirmMoves, warning) {
		b.view.Preview(move)
	}
}

func (b *xiangqiBoard) object() fyne.CanvasObject { return b.view }

func (b *xiangqiBoard) aspect() float32 { return b.view.Aspect() }

func (b *xiangqiBoard) setFlipped(flipped bool) { b.view.SetFlipped(flipped) }

func (b *xiangqiBoard) viewTool() *ui.Button {
	return ui.Tool(ui.IconFlip, b.page.text("game.flip"), b.page.flip)
}

func (b *xiangqiBoard) clearPreview() { b.view.ClearPreview() }

func (b *xiangqiBoard) captures(side game.Side) fyne.CanvasObject { return b.taken[side] }

func (b *xiangqiBoard) inCheck() bool { return b.game.Position().InCheck() }

func (b *xiangqiBoard) lastMove() rules.Move {
	if moves := b.game.Moves(); len(moves) > 0 {
		return moves[len(moves)-1]
	}
	return rules.NoMove
}

func (b *xiangqiBoard) show(board game.Board, movable bool) {
	b.game = board.(game.XiangqiBoard).Game
	position := b.game.Position()
	b.view.SetPosition(position, b.lastMove())
	b.view.SetMovable(movable, movable)
	for side, row := range b.taken {
		row.Set(xiangqiview.Lost(b.game.Start(), position, game.Side(side).Other().Color()), b.page.xiangqiStyle())
	}
}

func (b *xiangqiBoard) showHint(hint game.Move) string {
	move, err := rules.ParseMove(string(hint))
	if err != nil {
		return ""
	}
	if position := b.game.Position(); b.hinted != position {
		b.hinted = position
		b.view.SetMarks(xiangqiview.Marks{Hints: []rules.Point{move.From()}})
		return b.page.text("coach.hint_piece")
	}
	b.view.SetMarks(xiangqiview.Marks{Arrows: []xiangqiview.Arrow{{Move: move, Tone: art.Advice}}})
	return b.page.text("game.hint_move", b.page.moveText(b.game.Position(), move))
}

func (b *xiangqiBoard) caption() string {
	if pattern := mate.Name(b.game.Position()); pattern != mate.NoPattern {
		return b.page.text("mate." + string(pattern))
	}
	if key := opening.Name(b.game.Start(), b.game.Moves()); key != "" {
		return b.page.text("opening." + string(key))
	}
	return ""
}

func (b *xiangqiBoard) moveSound() sound.Effect {
	before := b.game.Clone()
	before.Undo()
	return xiangqiMoveSound(before.Position(), b.game.Position(), b.lastMove())
}
