package screens

import (
	"slices"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach"
	"chuhe/internal/coach/review"
	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/chart"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
)

// gradeLooks gives each grade its usual sign, so that none is told by colour alone.
var gradeLooks = map[review.Grade]struct {
	sign string
	tint ui.Tint
}{
	review.Best: {"", ui.Good}, review.Good: {"", ui.Ink},
	review.Inaccuracy: {"?!", ui.Muted}, review.Mistake: {"?", ui.Caution}, review.Blunder: {"??", ui.Accent},
}

// reviewPage steps through a game with the coach's verdicts, which fill in as they are found.
type reviewPage struct {
	*replay
	work *reviewing
	// nodes are the root and then the game's moves.
	nodes []*record.Node
	// shown is the line that is being played to explain the move at nodes[explained], or nil.
	shown     []*record.Node
	explained int
	// stopped is set once the player has stopped the analysis.
	stopped bool

	chart                    *chart.Chart
	caption, verdict, reason *ui.Label
	control, show, mistake   *ui.Button
	panel, showBox           *fyne.Container
}

// newReviewPage takes a record of the page's own, without variations.
func (a *app) newReviewPage(work *reviewing, r *record.Record) *reviewPage {
	p := &reviewPage{work: work, nodes: append([]*record.Node{r.Root}, r.Root.End().Path()...)}
	p.replay, _ = a.newReplay(r, p.stepped) // the record has been played through
	p.flipped = slices.Contains(work.own, rules.Black)
	p.sign, work.onUpdate = p.gradeSign, p.updated
	return p
}

func (p *reviewPage) build() fyne.CanvasObject {
	p.mistake = ui.Tool(ui.IconWarning, p.text("review.next_mistake"), func() { p.goTo(p.nodes[p.nextMistake()]) })
	strip, tools := p.replay.build(p.mistake)
	p.chart = chart.New(len(p.work.moves), func(ply int) {
		if p.nodes[ply] != p.cursor.Node() {
			p.goTo(p.nodes[ply])
		}
	})
	p.caption = newCaption("")
	p.control = ui.Tool(ui.IconPause, "", p.controlAnalysis)
	p.verdict, p.reason = ui.NewLabel("", ui.Strong).Lines(1), ui.NewLabel("", ui.Note).Lines(3)
	p.show = ui.Tool(ui.IconEye, "", p.toggleLine)
	words := ui.NewTouchArea(ui.Middle(ui.Column(1, p.verdict, p.reason)), p.toggleLine)
	p.showBox = ui.Sized(56, ui.TouchSize, p.show)
	p.panel = ui.Line(4, 0, words, p.showBox)
	var graph fyne.CanvasObject = p.chart
	if p.work.own == nil { // so the board may be the wrong way round
		graph = ui.Line(0, 0, p.chart, ui.Sized(54, ui.TouchSize, ui.Tool(ui.IconFlip, p.text("game.flip"), p.flip)))
	}
	p.drawProgress()
	p.draw()
	return ui.Stage{
		Bar:   p.captionedBar(p.text("review.title"), p.caption, p.control),
		Above: ui.Pad(6, 2, graph), Board: p.board.object(),
		Panel: ui.Between(strip, ui.Readable(ui.Pad(10, 0, p.panel)), nil), Actions: tools,
		Aspect: p.board.aspect(), PanelMin: ui.TouchSize + 72, PanelMax: ui.TouchSize + 110,
	}.Build()
}

func (p *reviewPage) enter() {
	if !p.stopped {
		p.work.start()
	}
	p.drawProgress()
}

func (p *reviewPage) leave() {
	p.handleBack()
	p.stop()
	p.work.analysis.stop()
}

// controlAnalysis stops or resumes the work, and opens the report once it is done.
func (p *reviewPage) controlAnalysis() {
	if p.work.complete() {
		p.open(reportPage{p})
		return
	}
	p.stopped = !p.stopped
	p.work.analysis.stop()
	p.enter()
}

func (p *reviewPage) updated() {
	if p.top() == page(p) {
		p.drawProgress()
		p.draw()
	}
}

func (p *reviewPage) drawProgress() {
	result := p.work.result
	var marks []chart.Mark
	for ply, m := range result.Moves {
		if m.Serious() {
			marks = append(marks, chart.Mark{Ply: ply + 1, Grave: m.Grade() == review.Blunder})
		}
	}
	p.chart.Set(result.Chances(), marks)
	switch {
	case p.work.complete():
		p.caption.SetText(p.accuracies())
		p.control.Set(ui.IconChart, p.text("review.report"))
	case p.stopped:
		p.caption.SetText(p.text("review.stopped", len(result.Moves), len(p.work.moves)))
		p.control.Set(ui.IconPlay, p.text("review.resume"))
	default:
		p.caption.SetText(p.text("review.working", len(result.Moves), len(p.work.moves)))
		p.control.Set(ui.IconPause, p.text("review.stop"))
	}
}

func (p *reviewPage) accuracies() string {
	var parts []string
	for _, side := range []rules.Color{rules.Red, rules.Black} {
		if percent, ok := p.work.played().Accuracy(side); ok {
			parts = append(parts, p.text("review.side_accuracy", p.work.colorName(side), percent))
		}
	}
	return p.text("review.accuracies", joinDetails(parts...))
}

// verdictAt returns the verdict on the move at an index of nodes, if there is one yet.
func (p *reviewPage) verdictAt(index int) (m review.Move, ok bool) {
	if index < 1 || index > len(p.work.result.Moves) {
		return m, false
	}
	return p.work.result.Moves[index-1], true
}

func (p *reviewPage) gradeSign(node *record.Node) (string, ui.Tint) {
	m, ok := p.verdictAt(slices.Index(p.nodes, node))
	if !ok {
		return "", ui.Ink
	}
	return gradeLooks[m.Grade()].sign, gradeLooks[m.Grade()].tint
}

// subject returns the index in nodes of the move that the panel speaks of.
func (p *reviewPage) subject() int {
	if p.shown != nil {
		return p.explained
	}
	return slices.Index(p.nodes, p.cursor.Node())
}

// nextMistake returns the index of the next move that has an explanation, going round to the first, or 0.
func (p *reviewPage) nextMistake() int {
	for step := range p.nodes {
		index := (p.subject() + 1 + step) % len(p.nodes)
		if m, _ := p.verdictAt(index); m.Claim.Kind != "" {
			return index
		}
	}
	return 0
}

func (p *reviewPage) stepped() {
	if p.shown != nil && !slices.Contains(p.shown, p.cursor.Node()) {
		p.forgetLine()
		p.draw()
		return
	}
	index := p.subject()
	m, judged := p.verdictAt(index)
	p.chart.SetPly(index)
	p.mistake.SetEnabled(p.nextMistake() > 0)
	p.drawVerdict(index, m, judged)
	var marks xiangqiview.Marks
	if m.Claim.Kind != "" && p.shown == nil {
		marks.Arrows = []xiangqiview.Arrow{{Move: m.Best.Move, Tone: art.Good}, {Move: m.Played.Move, Tone: art.Bad, Weight: 0.5}}
	}
	p.board.(*xiangqiStudyBoard).view.SetMarks(marks)
}

func (p *reviewPage) drawVerdict(index int, m review.Move, judged bool) {
	verdict, reason, tint := "", p.text("review.advice"), ui.Ink
	switch {
	case judged:
		verdict = joinDetails(p.work.moverName(index-1),
			p.text("review.verdict", p.moveText(p.nodes[index]), p.text("review.grade_"+string(m.Grade()))))
		reason, tint = p.work.explanation(index-1), gradeLooks[m.Grade()].tint
	case index > 0:
		verdict, reason = p.moveText(p.nodes[index]), p.text("review.not_yet")
	}
	p.verdict.SetText(verdict)
	p.verdict.SetTint(tint)
	p.reason.SetText(reason)
	if ui.SetVisible(p.showBox, m.Claim.Kind != ""); p.shown == nil {
		p.show.Set(ui.IconEye, p.text("review.show"))
	} else {
		p.show.Set(ui.IconUndo, p.text("review.back_to_game"))
	}
	ui.Relayout(p.panel)
}

// toggleLine plays the line behind the explanation, or goes back to the game.
func (p *reviewPage) toggleLine() {
	index := p.subject()
	if p.shown != nil {
		p.cursor.GoTo(p.nodes[index])
		p.forgetLine()
		p.goTo(p.nodes[index])
	} else if m, _ := p.verdictAt(index); m.Claim.Kind != "" {
		p.playClaim(index, m.Claim)
	}
}

func (p *reviewPage) playClaim(index int, claim coach.Claim) {
	node := p.nodes[index-1]
	p.explained, p.shown = index, []*record.Node{node}
	for _, move := range claim.Line {
		next := node.Find(game.Move(move.String()))
		if next == nil {
			next = node.Add(game.Move(move.String()))
		}
		node = next
		p.shown = append(p.shown, node)
	}
	if claim.Punishes() {
		p.playThrough(p.shown[2:])
	} else {
		p.playThrough(p.shown)
	}
}

// forgetLine takes the shown line out of the record. The cursor must not be on it.
func (p *reviewPage) forgetLine() {
	if branch := p.shown[len(p.shown)-1].Branch(); branch != nil {
		branch.Remove()
	} else if end := p.nodes[len(p.nodes)-1]; end.Next() != nil { // it went on from the game's last move
		end.Next().Remove()
	}
	p.shown = nil
}

func (p *reviewPage) handleBack() bool {
	showing := p.shown != nil
	if showing {
		p.toggleLine()
	}
	return showing
}
