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
	Sign func(*record.Node) (string, ui.Tint)
	// Aside, unless it is nil, picks more moves to be printed as variations are.
	Aside   func(*record.Node) bool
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

// Parts are the widgets under the board.
type Parts struct {
	Ribbon                                   fyne.CanvasObject
	First, Previous, Play, Next, Last, Moves *ui.Button
}

// Build makes the board, the strip of moves and the row of tools, which ends with extra. Call Draw after it.
func (r *Replay) Build(extra ...fyne.CanvasObject) (strip, tools fyne.CanvasObject) {
	p := r.BuildParts()
	return Strip(p.Ribbon, p.Moves), Tools(append([]fyne.CanvasObject{p.First, p.Previous, p.Play, p.Next, p.Last}, extra...)...)
}

// Strip is the row under the board: a part that takes the spare width, and then tools.
func Strip(wide fyne.CanvasObject, tools ...fyne.CanvasObject) *fyne.Container {
	return ui.Readable(ui.Pad(6, 0, ui.HBox(2, append([]fyne.CanvasObject{ui.Grow(wide)}, tools...)...)))
}

// Tools is the row at the foot of the page.
func Tools(tools ...fyne.CanvasObject) *fyne.Container {
	return ui.Readable(ui.Pad(4, 2, ui.Grid(0, 0, tools...)))
}

// BuildParts is Build for a page that arranges the parts itself.
func (r *Replay) BuildParts() Parts {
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
	return Parts{r.ribbon.Container, r.first, r.previous, r.play, r.next, r.last, ui.Tool(ui.IconList, r.env.Text("game.moves"), r.openMoves)}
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
