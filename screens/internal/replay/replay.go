// Package replay steps a board through a record, for any page that shows one.
package replay

import (
	"cmp"

	"fyne.io/fyne/v2"

	"chuhe/internal/clock"
	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// Replay is a board, a strip of moves and the tools that step through them.
// Its page calls Build when it is built, and Stop when it is left.
type Replay struct {
	// OnStep is called whenever the board has been drawn.
	OnStep func()
	// OnMove, unless it is nil, lets the player move. OnRemark then has words about a move, or "" to clear them.
	OnMove   func(game.Move)
	OnRemark func(text string)
	// Sign, unless it is nil, gives the sign after a move in place of the usual ones.
	Sign    func(*record.Node) (string, ui.Tint)
	Flipped bool

	env    *shell.Env
	kind   kinds.Kind
	cursor *record.Cursor

	autoplay clock.Timer
	playing  bool

	board                             kinds.Board
	ribbon                            *ui.Ribbon
	first, previous, play, next, last *ui.Button
	line                              []*record.Node // the root, then the cursor's line
	texts                             map[*record.Node]string
}

// New returns a replay that moves a cursor.
func New(env *shell.Env, kind kinds.Kind, cursor *record.Cursor) *Replay {
	return &Replay{env: env, kind: kind, cursor: cursor, autoplay: env.NewTimer()}
}

// Cursor returns the place in the record. Call Draw after moving it.
func (r *Replay) Cursor() *record.Cursor { return r.cursor }

// Board returns the board that Build made.
func (r *Replay) Board() kinds.Board { return r.board }

// Build makes the board, the strip of moves and the row of tools, which ends with extra. Call Draw after it.
func (r *Replay) Build(extra ...fyne.CanvasObject) (strip, tools fyne.CanvasObject) {
	r.texts = map[*record.Node]string{}
	r.board = r.kind.NewBoard(r.cursor.Board(), kinds.Host{
		OnMove: r.OnMove, OnRefused: r.OnRemark, Flip: r.Flip,
		OnPending: func(warning, prompt string) { r.OnRemark(cmp.Or(warning, prompt)) },
		OnClear:   func() { r.OnRemark("") },
	})
	r.board.SetFlipped(r.Flipped)
	r.ribbon = ui.NewRibbon(r.step, func(i int) { r.GoTo(r.line[i]) })
	r.first = ui.Tool(ui.IconFirst, r.env.Text("study.first"), func() { r.GoTo(r.cursor.Record().Root) })
	r.previous = ui.Tool(ui.IconBack, r.env.Text("study.previous"), func() { r.GoTo(r.cursor.Node().Parent()) })
	r.play = ui.Tool(ui.IconPlay, r.env.Text("study.autoplay"), r.toggleAutoplay)
	r.next = ui.Tool(ui.IconNext, r.env.Text("study.next"), func() { r.GoTo(r.cursor.Node().Next()) })
	r.last = ui.Tool(ui.IconLast, r.env.Text("study.last"), func() { r.GoTo(r.cursor.Node().End()) })
	strip = ui.HBox(2, ui.Grow(r.ribbon.Container), ui.Tool(ui.IconList, r.env.Text("game.moves"), r.openMoves))
	row := ui.Grid(0, 0, append([]fyne.CanvasObject{r.first, r.previous, r.play, r.next, r.last}, extra...)...)
	return ui.Readable(ui.Pad(6, 0, strip)), ui.Readable(ui.Pad(4, 2, row))
}

// Draw brings the board, the strip and the tools up to date with the cursor.
func (r *Replay) Draw() {
	node := r.cursor.Node()
	r.line = append([]*record.Node{r.cursor.Record().Root}, r.cursor.Line()...)
	r.board.Show(r.cursor.Board(), node.Move, r.OnMove != nil)
	r.ribbon.Set(len(r.line), r.cursor.Ply())
	r.first.SetEnabled(node.Parent() != nil)
	r.previous.SetEnabled(node.Parent() != nil)
	r.next.SetEnabled(node.Next() != nil)
	r.last.SetEnabled(node.Next() != nil)
	r.drawPlay()
	r.OnStep()
}

// GoTo shows a node, and stops the autoplay.
func (r *Replay) GoTo(node *record.Node) {
	r.playing = false
	r.autoplay.Stop()
	r.show(node)
}

func (r *Replay) show(node *record.Node) {
	forward := node.Parent() == r.cursor.Node()
	r.cursor.GoTo(node)
	r.Draw()
	if forward {
		r.env.Platform.Feedback(r.board.MoveSound())
	}
}

// Flip turns the board round.
func (r *Replay) Flip() {
	r.Flipped = !r.Flipped
	r.board.SetFlipped(r.Flipped)
}

// Ending says why no move can be made on the board, or is empty.
func (r *Replay) Ending() string {
	return r.env.Words.Reason(r.kind.ID(), r.kind.Ending(r.cursor.Board()))
}
