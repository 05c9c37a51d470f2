package studypage

import (
	"context"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/clock"
	"chuhe/internal/endgame"
	"chuhe/internal/game"
	"chuhe/internal/opponent"
	"chuhe/internal/record"
	"chuhe/internal/task"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/replay"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// Analyst is the part of opponent.Computer that finds the best lines.
type Analyst interface {
	Analyse(ctx context.Context, variant game.Variant, moves []game.Move, endings *endgame.Set, report func([]opponent.Line))
}

const (
	// The first depths come faster than anyone could read them.
	analysisRedraw = 300 * time.Millisecond
	// A move that is worse than the best by more than this gets no arrow.
	adviceMargin = 150
	shownPlies   = 10
)

// analysis shows the engine's lines for a replay's position, while it is switched on.
type analysis struct {
	env     *shell.Env
	kind    kinds.Kind
	analyst Analyst
	replay  *replay.Replay
	// reflow tells the page that rows has another height.
	reflow func()
	solver *solver

	on        bool
	node      *record.Node // that is being analysed, or was
	search    task.Task
	lines     []opponent.Line
	pacing    clock.Timer
	redrawDue bool

	rows *fyne.Container
}

func (a *analysis) build(toggle func()) fyne.CanvasObject {
	a.rows, a.solver.row = ui.Column(0), nil
	return ui.Tool(ui.IconComputer, a.env.Text("study.engine"), toggle).SetChosen(a.on)
}

// follow starts on the cursor's position, unless it is at work there already.
func (a *analysis) follow() {
	if !a.on {
		return
	}
	if cursor := a.replay.Cursor(); a.node != cursor.Node() {
		a.stopSearch()
		a.node = cursor.Node()
		a.solver.follow(cursor.Board())
		variant, moves, endings := cursor.Record().Variant, a.node.Moves(), a.solver.set
		a.search.Start(func(ctx context.Context, post func(func())) func() {
			a.analyst.Analyse(ctx, variant, moves, endings, func(lines []opponent.Line) { post(func() { a.receive(lines) }) })
			return nil
		})
	}
	a.drawLines()
}

func (a *analysis) receive(lines []opponent.Line) {
	a.lines = lines
	if !a.redrawDue {
		a.redrawDue = true
		a.pacing.Set(analysisRedraw, a.drawLines)
	}
}

// restart searches again, with what has been solved meanwhile.
func (a *analysis) restart() {
	a.stopSearch()
	a.follow()
}

func (a *analysis) stop() {
	a.solver.stop()
	a.stopSearch()
}

func (a *analysis) stopSearch() {
	a.search.Stop()
	a.pacing.Stop()
	a.node, a.lines, a.redrawDue = nil, nil, false
}

func (a *analysis) drawLines() {
	a.redrawDue = false
	var rows []fyne.CanvasObject
	var advice []game.Move
	for _, line := range a.lines {
		rows = append(rows, a.row(line))
		if gap := line.Score - a.lines[0].Score; max(gap, -gap) <= adviceMargin {
			advice = append(advice, line.Moves[0])
		}
	}
	if len(rows) == 0 && a.replay.Ending() == "" {
		rows = append(rows, ui.Pad(8, 14, ui.NewLabel(a.env.Text("game.thinking"), ui.Note.In(ui.Muted))))
	}
	a.replay.Board().ShowAdvice(advice)
	ui.Replace(a.rows, append(a.solver.rows(), rows...)...)
	a.reflow()
}

// row shows one line. A tap plays its first move.
func (a *analysis) row(line opponent.Line) fyne.CanvasObject {
	texts := kinds.SpellLine(a.kind, a.replay.Cursor().Record().Variant, a.node.Moves(), line.Moves[:min(len(line.Moves), shownPlies)])
	for i, text := range texts {
		texts[i] = ui.Unbroken(text)
	}
	moves := strings.Join(texts, "  ")
	tint := ui.Ink
	if line.Score > 0 {
		tint = a.kind.SideTint(game.First)
	}
	score := ui.NewLabel(a.scoreText(line), ui.Note.Bold().In(tint)).Centered().Lines(2)
	content := ui.HBox(8, ui.Sized(76, ui.TouchSize, score), ui.Grow(ui.NewLabel(moves, ui.Note).Abridged(2)))
	return ui.Bare(moves, content, func() { a.replay.OnMove(line.Moves[0]) })
}

// scoreText names the side that stands better, so that no sign needs explaining.
func (a *analysis) scoreText(line opponent.Line) string {
	better := game.First
	if line.Score < 0 {
		better = game.Second
	}
	side := a.env.Words.Side(a.kind.ID(), better)
	switch lead := max(line.Score, -line.Score); {
	case line.MateIn > 0:
		return side + "\n" + a.env.Text("study.wins_in", line.MateIn)
	case line.Forced:
		return side + "\n" + a.env.Text("study.wins")
	case line.Drawn:
		return a.env.Text("game.draw")
	case lead < 5:
		return a.env.Text("study.even")
	default:
		return a.env.Words.Lead(a.kind.ID(), better, lead)
	}
}
