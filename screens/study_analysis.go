package screens

import (
	"context"
	"fmt"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/clock"
	"chuhe/internal/game"
	"chuhe/internal/opponent"
	"chuhe/internal/record"
	"chuhe/screens/internal/ui"
)

// analyst is the part of opponent.Computer that finds the best lines.
type analyst interface {
	Analyse(ctx context.Context, variant game.Variant, moves []game.Move, report func([]opponent.Line))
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
	*replay
	on     bool
	node   *record.Node // that is being analysed, or was
	cancel context.CancelFunc
	lines  []opponent.Line
	pacing clock.Timer
	due    bool // a redraw is waiting

	tool *ui.Button
	rows *fyne.Container
	// reflow tells the page that rows has another height.
	reflow func()
}

func (n *analysis) build(toggle func()) fyne.CanvasObject {
	n.tool = ui.Tool(ui.IconComputer, n.text("study.engine"), toggle).SetChosen(n.on)
	n.rows = ui.Column(0)
	return n.tool
}

func (n *analysis) toggle() {
	n.on = !n.on
	n.tool.SetChosen(n.on)
	n.stop()
	n.follow()
	if !n.on {
		n.drawLines()
	}
}

// follow starts on the cursor's position, unless it is at work there already.
func (n *analysis) follow() {
	if !n.on {
		return
	}
	if n.node != n.cursor.Node() {
		n.stop()
		ctx, cancel := context.WithCancel(context.Background())
		n.node, n.cancel = n.cursor.Node(), cancel
		variant, moves := n.record().Variant, n.node.Moves()
		go n.analyst.Analyse(ctx, variant, moves, func(lines []opponent.Line) {
			n.post(func() {
				if ctx.Err() == nil {
					n.receive(lines)
				}
			})
		})
	}
	n.drawLines()
}

func (n *analysis) receive(lines []opponent.Line) {
	if n.lines = lines; !n.due {
		n.due = true
		n.pacing.Set(analysisRedraw, n.drawLines)
	}
}

func (n *analysis) stop() {
	if n.cancel != nil {
		n.cancel()
	}
	n.pacing.Stop()
	n.node, n.cancel, n.lines, n.due = nil, nil, nil, false
}

func (n *analysis) drawLines() {
	n.due = false
	var rows []fyne.CanvasObject
	var advice []game.Move
	for _, line := range n.lines {
		rows = append(rows, n.row(line))
		if gap := line.Score - n.lines[0].Score; max(gap, -gap) <= adviceMargin {
			advice = append(advice, line.Moves[0])
		}
	}
	if n.on && len(rows) == 0 && n.board.ending() == "" {
		rows = append(rows, ui.Pad(8, 14, ui.NewLabel(n.text("game.thinking"), ui.Note.In(ui.Muted))))
	}
	n.board.showAdvice(advice)
	ui.Replace(n.rows, rows...)
	n.reflow()
}

// row shows one line. A tap plays its first move.
func (n *analysis) row(line opponent.Line) fyne.CanvasObject {
	texts := n.spellLine(n.node.Moves(), line.Moves[:min(len(line.Moves), shownPlies)])
	for i, text := range texts {
		texts[i] = ui.Unbroken(text)
	}
	moves := strings.Join(texts, "  ")
	tint := ui.Ink
	if line.Score > 0 && n.gameKind() == game.Xiangqi {
		tint = ui.Accent
	}
	score := ui.NewLabel(n.scoreText(line), ui.TextStyle{Size: 14, Bold: true, Tint: tint, Leading: 1.15}).Centered().Lines(2)
	words := ui.Line(8, 1, ui.Sized(76, ui.TouchSize, score), ui.NewLabel(moves, ui.Note).Abridged(2))
	return ui.Bare(moves, words, func() { n.onMove(line.Moves[0]) })
}

// scoreText names the side that stands better, so that no sign needs explaining.
func (n *analysis) scoreText(line opponent.Line) string {
	better := game.First
	if line.Score < 0 {
		better = game.Second
	}
	side := n.sideName(n.gameKind(), better)
	switch lead := max(line.Score, -line.Score); {
	case line.MateIn > 0:
		return side + "\n" + n.text("study.wins_in", line.MateIn)
	case line.Forced:
		return side + "\n" + n.text("study.wins")
	case lead < 5:
		return n.text("study.even")
	default:
		return fmt.Sprintf("%s\n+%.1f", side, float64(lead)/100)
	}
}
