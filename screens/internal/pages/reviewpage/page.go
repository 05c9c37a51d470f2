// Package reviewpage steps through a xiangqi game with the coach's verdicts, and sums them up.
package reviewpage

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"chuhe/internal/book"
	"chuhe/internal/coach/review"
	"chuhe/internal/coach/reviewer"
	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/chart"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/replay"
	"chuhe/screens/internal/shell"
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

// Page shows the verdicts as they are found.
type Page struct {
	env     *shell.Env
	kind    kinds.Kind
	session *reviewer.Session
	replay  *replay.Replay
	// nodes are the root and then the game's moves.
	nodes []*record.Node
	// shown is the line that is being played to explain the move at nodes[explained], or nil.
	shown     []*record.Node
	explained int
	// stopped is set once the player has stopped the analysis.
	stopped bool
	// exit is where the game leaves the book, or nil.
	exit *book.Exit

	chart                    *chart.Chart
	caption, verdict, reason *ui.Label
	control, show, mistake   *ui.Button
	panel, showBox           *fyne.Container
}

// Open reviews the main line of an entry, unless the player goes to another page before that is ready.
func Open(env *shell.Env, kind kinds.Kind, analyst review.Analyst, entry library.Entry) {
	stillHere := env.Nav.Here()
	own := record.New(entry.Record.Variant, entry.Record.MainLine()...) // explanations are added to it
	cursor, err := record.NewCursor(own)
	if err != nil {
		env.Dialogs.Tell(env.Text("library.cannot_open"), env.Words.Fault(err))
		return
	}
	services := reviewer.Env{Profile: env.Profile, Analyst: analyst, Clock: env.Clock, Post: env.Post}
	reviewer.Open(services, entry, func(session *reviewer.Session, warning error) {
		if !stillHere() {
			return
		}
		if warning != nil {
			env.Dialogs.Toast(env.Words.StorageProblem(warning))
		}
		p := &Page{env: env, kind: kind, session: session, replay: replay.New(env, kind, cursor)}
		p.nodes = append([]*record.Node{own.Root}, own.Root.End().Path()...)
		p.exit = p.findExit()
		side, _ := session.Own()
		p.replay.Flipped, p.replay.OnStep, p.replay.Sign = side == rules.Black, p.stepped, p.gradeSign
		session.OnUpdate = p.updated
		env.Nav.Open(p)
	})
}

// Session returns the review that the page shows.
func (p *Page) Session() *reviewer.Session { return p.session }

// Build implements shell.Page.
func (p *Page) Build() fyne.CanvasObject {
	env := p.env
	p.mistake = ui.Tool(ui.IconWarning, env.Text("review.next_mistake"), func() { p.replay.GoTo(p.nodes[p.nextMistake()]) })
	strip, tools := p.replay.Build(p.mistake)
	p.chart = chart.New(len(p.session.Moves()), func(ply int) {
		if p.nodes[ply] != p.replay.Cursor().Node() {
			p.replay.GoTo(p.nodes[ply])
		}
	})
	p.caption = shell.NewCaption("")
	p.control = ui.Tool(ui.IconPause, "", p.controlAnalysis)
	p.verdict, p.reason = ui.NewLabel("", ui.Strong).Lines(1), ui.NewLabel("", ui.Note).Lines(3)
	p.show = ui.Tool(ui.IconEye, "", p.toggleLine)
	p.showBox = ui.ToolBox(56, p.show)
	p.panel = ui.HBox(4, ui.Grow(ui.NewTouchArea(ui.Middle(ui.Column(1, p.verdict, p.reason)), p.toggleLine)), p.showBox)
	var graph fyne.CanvasObject = p.chart
	if _, known := p.session.Own(); !known { // so the board may be the wrong way round
		graph = ui.HBox(0, ui.Grow(p.chart), ui.ToolBox(54, p.replay.Board().ViewButton(ui.Tool)))
	}
	p.drawProgress()
	p.replay.Draw()
	board := p.replay.Board()
	return ui.Stage{
		Bar:   env.CaptionedBar(env.Text("review.title"), p.caption, p.control),
		Above: ui.Pad(6, 2, graph), Board: board.Object(),
		Panel: ui.Between(strip, ui.Readable(ui.Pad(10, 0, p.panel)), nil), Actions: tools,
		Aspect: board.Aspect(), PanelMin: ui.TouchSize + ui.Scaled(78), PanelMax: ui.TouchSize + ui.Scaled(110),
	}.Build()
}

// Enter implements shell.Enterer.
func (p *Page) Enter() {
	if !p.stopped {
		p.session.Start()
	}
	p.drawProgress()
}

// Leave implements shell.Leaver.
func (p *Page) Leave() {
	p.HandleBack()
	p.replay.Stop()
	p.session.Stop()
}

// controlAnalysis stops or resumes the work, and opens the report once it is done.
func (p *Page) controlAnalysis() {
	if p.session.Complete() {
		p.env.Nav.Open(&report{env: p.env, review: p})
		return
	}
	p.stopped = !p.stopped
	p.session.Stop()
	p.Enter()
}

func (p *Page) updated() {
	if p.env.Nav.IsTop(p) {
		p.drawProgress()
		p.replay.Draw()
	}
}

func (p *Page) drawProgress() {
	env, result, total := p.env, p.session.Result(), len(p.session.Moves())
	var marks []chart.Mark
	for ply, m := range result.Moves {
		if m.Serious() {
			marks = append(marks, chart.Mark{Ply: ply + 1, Grave: m.Grade() == review.Blunder})
		}
	}
	p.chart.Set(result.Chances(), marks)
	switch {
	case p.session.Complete():
		p.caption.SetText(p.accuracies())
		p.control.Set(ui.IconChart, env.Text("review.report"))
	case p.stopped:
		p.caption.SetText(env.Text("review.stopped", len(result.Moves), total))
		p.control.Set(ui.IconPlay, env.Text("review.resume"))
	default:
		p.caption.SetText(env.Text("review.working", len(result.Moves), total))
		p.control.Set(ui.IconPause, env.Text("review.stop"))
	}
}

// verdictAt returns the verdict on the move at an index of nodes, if there is one yet.
func (p *Page) verdictAt(index int) (m review.Move, ok bool) {
	moves := p.session.Result().Moves
	if index < 1 || index > len(moves) {
		return m, false
	}
	return moves[index-1], true
}

func (p *Page) gradeSign(node *record.Node) (string, ui.Tint) {
	m, ok := p.verdictAt(slices.Index(p.nodes, node))
	if !ok {
		return "", ui.Ink
	}
	return gradeLooks[m.Grade()].sign, gradeLooks[m.Grade()].tint
}

// subject returns the index in nodes of the move that the panel speaks of.
func (p *Page) subject() int {
	if p.shown != nil {
		return p.explained
	}
	return slices.Index(p.nodes, p.replay.Cursor().Node())
}

// nextMistake returns the index of the next move that has an explanation, going round to the first, or 0.
func (p *Page) nextMistake() int {
	for step := range p.nodes {
		index := (p.subject() + 1 + step) % len(p.nodes)
		if m, _ := p.verdictAt(index); m.Claim.Kind != "" {
			return index
		}
	}
	return 0
}

func (p *Page) stepped() {
	if p.shown != nil && !slices.Contains(p.shown, p.replay.Cursor().Node()) {
		p.forgetLine()
		p.replay.Draw()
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
	} else if p.leavesBook(index-1) && p.shown == nil {
		marks.Arrows = p.mastersArrows()
	}
	p.replay.Board().(*xiangqi.Board).View.SetMarks(marks)
}

func (p *Page) drawVerdict(index int, m review.Move, judged bool) {
	env := p.env
	verdict, reason, tint := "", env.Text("review.advice"), ui.Ink
	switch {
	case judged:
		verdict, reason, tint = p.verdictText(index-1), p.explanation(index-1), gradeLooks[m.Grade()].tint
	case index > 0:
		verdict, reason = p.replay.MoveText(p.nodes[index]), cmp.Or(p.bookRemark(index-1), env.Text("review.not_yet"))
	}
	p.verdict.SetText(verdict)
	p.verdict.SetTint(tint)
	p.reason.SetText(reason)
	ui.SetVisible(p.showBox, m.Claim.Kind != "")
	if p.shown == nil {
		p.show.Set(ui.IconEye, env.Text("review.show"))
	} else {
		p.show.Set(ui.IconUndo, env.Text("review.back_to_game"))
	}
	ui.Relayout(p.panel)
}
