package screens

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/clock"
	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// studyKind is what studying a record needs to know about one of the games.
type studyKind interface {
	newStudyBoard(*replay) studyBoard
	// spell writes a move that is legal on a board, in the player's notation.
	spell(board record.Board, move game.Move) string
	// positionOf returns the variant that starts where a board stands.
	positionOf(board record.Board) game.Variant
	// exports are the forms in which a record, or its position at a cursor, can leave the app.
	exports(at *record.Cursor, flipped bool) []export
}

// studyBoard is the part of a replay that differs between the games.
type studyBoard interface {
	object() fyne.CanvasObject
	aspect() float32
	setFlipped(bool)
	// viewTile is the tile that changes how the board is shown.
	viewTile() *ui.Button
	// show draws the cursor's position. If movable, a move goes to the replay's onMove.
	show(at *record.Cursor, movable bool)
	// showAdvice marks moves, the best first, until the position changes.
	showAdvice([]game.Move)
	// moveSound is the sound of the latest move.
	moveSound() sound.Effect
	// ending says why no move can be made, or is empty.
	ending() string
}

const autoplayPause = 1200 * time.Millisecond

// replay steps a board through a record, for any page that shows one. The page
// builds its parts with build, and calls stop when it is left.
type replay struct {
	*app
	cursor  *record.Cursor
	flipped bool
	// onStep is called whenever the board has been drawn.
	onStep func()
	// onMove, unless it is nil, lets the player move. onRefused says why a move was not made.
	onMove    func(game.Move)
	onRefused func(reason string)
	// sign, unless it is nil, gives the sign after a move in place of the usual ones.
	sign func(*record.Node) (string, ui.Tint)

	autoplay clock.Timer
	playing  bool

	board                             studyBoard
	ribbon                            *ui.Ribbon
	first, previous, play, next, last *ui.Button
	line                              []*record.Node // the root, then the cursor's line
	texts                             map[*record.Node]string
}

func (a *app) newReplay(r *record.Record, onStep func()) (*replay, error) {
	cursor, err := record.NewCursor(r)
	return &replay{app: a, cursor: cursor, onStep: onStep, autoplay: a.newTimer()}, err
}

func (r *replay) record() *record.Record { return r.cursor.Record() }

func (r *replay) gameKind() game.Kind { return r.record().Variant.Kind }

// build makes the board, the strip of moves and the row of tools, which ends with extra. Call draw after it.
func (r *replay) build(extra ...fyne.CanvasObject) (strip, tools fyne.CanvasObject) {
	r.texts = map[*record.Node]string{}
	r.board = r.kind(r.gameKind()).newStudyBoard(r)
	r.board.setFlipped(r.flipped)
	r.ribbon = ui.NewRibbon(r.step, func(i int) { r.goTo(r.line[i]) })
	r.first = ui.Tool(ui.IconFirst, r.text("study.first"), func() { r.goTo(r.record().Root) })
	r.previous = ui.Tool(ui.IconBack, r.text("study.previous"), func() { r.goTo(r.cursor.Node().Parent()) })
	r.play = ui.Tool(ui.IconPlay, r.text("study.autoplay"), r.toggleAutoplay)
	r.next = ui.Tool(ui.IconNext, r.text("study.next"), func() { r.goTo(r.cursor.Node().Next()) })
	r.last = ui.Tool(ui.IconLast, r.text("study.last"), func() { r.goTo(r.cursor.Node().End()) })
	strip = ui.Line(2, 0, r.ribbon.Container, ui.Tool(ui.IconList, r.text("game.moves"), r.openMoves))
	row := ui.Grid(0, 0, append([]fyne.CanvasObject{r.first, r.previous, r.play, r.next, r.last}, extra...)...)
	return ui.Readable(ui.Pad(6, 0, strip)), ui.Readable(ui.Pad(4, 2, row))
}

// draw brings the board, the strip and the tools up to date with the cursor.
func (r *replay) draw() {
	node := r.cursor.Node()
	r.line = append([]*record.Node{r.record().Root}, r.cursor.Line()...)
	r.board.show(r.cursor, r.onMove != nil)
	r.ribbon.Set(len(r.line), r.cursor.Ply())
	r.first.SetEnabled(node.Parent() != nil)
	r.previous.SetEnabled(node.Parent() != nil)
	r.next.SetEnabled(node.Next() != nil)
	r.last.SetEnabled(node.Next() != nil)
	r.drawPlay()
	r.onStep()
}

func (r *replay) drawPlay() {
	if r.play.SetEnabled(len(r.line) > 1); r.playing {
		r.play.Set(ui.IconPause, r.text("study.pause"))
	} else {
		r.play.Set(ui.IconPlay, r.text("study.autoplay"))
	}
}

// goTo shows a node, and stops the autoplay.
func (r *replay) goTo(node *record.Node) {
	r.playing = false
	r.autoplay.Stop()
	r.show(node)
}

func (r *replay) show(node *record.Node) {
	forward := node.Parent() == r.cursor.Node()
	r.cursor.GoTo(node)
	if r.draw(); forward {
		r.sound.Play(r.board.moveSound())
	}
}

func (r *replay) toggleAutoplay() {
	switch {
	case r.playing:
		r.stop()
	case r.cursor.Node().Next() == nil:
		r.playing = true
		r.show(r.record().Root)
		r.autoplay.Set(autoplayPause, r.playOn)
	default:
		r.playOn()
	}
}

// playOn plays the moves from the cursor to the end of its line, one after another.
func (r *replay) playOn() {
	next := r.cursor.Node().Next()
	if next == nil {
		r.stop()
		return
	}
	if r.playing = next.Next() != nil; r.playing {
		r.autoplay.Set(autoplayPause+readingTime(next.Comment), r.playOn)
	}
	r.show(next)
}

// playThrough shows nodes one after another.
func (r *replay) playThrough(nodes []*record.Node) {
	if r.playing = len(nodes) > 1; r.playing {
		r.autoplay.Set(autoplayPause, func() { r.playThrough(nodes[1:]) })
	}
	if len(nodes) > 0 {
		r.show(nodes[0])
	}
}

func readingTime(comment string) time.Duration {
	return min(time.Duration(len(comment))*50*time.Millisecond, 8*time.Second)
}

// stop ends the autoplay.
func (r *replay) stop() {
	r.playing = false
	r.autoplay.Stop()
	r.drawPlay()
}

// refuse is the board's word that the player has tried an illegal move.
func (r *replay) refuse(reason string) {
	r.sound.Play(sound.Refusal)
	r.remark(reason)
}

func (r *replay) remark(text string) {
	if r.onRefused != nil {
		r.onRefused(text)
	}
}

func (r *replay) flip() {
	r.flipped = !r.flipped
	r.board.setFlipped(r.flipped)
}

// moveText writes a node's move. Writing one writes its whole line, which is asked for next.
func (r *replay) moveText(node *record.Node) string {
	if _, known := r.texts[node]; !known {
		path := node.End().Path()
		moves := make([]game.Move, len(path))
		for i, n := range path {
			moves[i] = n.Move
		}
		for i, text := range r.spellLine(nil, moves) {
			r.texts[path[i]] = text
		}
	}
	return r.texts[node]
}

// spellLine writes the moves that follow those in before, as far as they are legal.
func (r *replay) spellLine(before, moves []game.Move) (texts []string) {
	board, _ := record.NewBoard(r.record().Variant) // the cursor has set up the same
	for _, move := range before {
		_ = board.Play(move)
	}
	for _, move := range moves {
		text := r.kind(r.gameKind()).spell(board, move)
		if board.Play(move) != nil {
			break
		}
		texts = append(texts, text)
	}
	return texts
}

// moveNumber numbers the move at an index of r.line.
func (r *replay) moveNumber(index int) int {
	return r.kind(r.gameKind()).moveNumber(r.cursor.First(), index-1)
}

// step describes the node at an index of r.line.
func (r *replay) step(index int) ui.Step {
	if index == 0 {
		return ui.Step{Text: r.text("study.start")}
	}
	node := r.line[index]
	step := ui.Step{Text: r.moveText(node), Aside: node.Branch() != nil, Tint: ui.Accent}
	if number := r.moveNumber(index); index == 1 || number != r.moveNumber(index-1) {
		step.Number = strconv.Itoa(number) + "."
	}
	if r.sign != nil {
		step.Sign, step.Tint = r.sign(node)
		return step
	}
	if node.Comment != "" {
		step.Sign = "*"
	}
	if len(node.Parent().Children()) > 1 {
		step.Sign += r.text("study.variation_sign")
	}
	return step
}
