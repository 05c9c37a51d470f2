package reviewpage

import (
	"cmp"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach"
	"chuhe/internal/coach/review"
	"chuhe/internal/coach/reviewer"
	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/internal/task"
	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/chart"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/replay"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
)

// Page shows the verdicts on the board as they are found, and judges any move that the player tries there.
type Page struct {
	env     *shell.Env
	session *reviewer.Session
	game    *reviewed
	replay  *replay.Replay
	detours *replay.Detours
	// tried has the verdicts on moves beside the game. trying is the one that trial is judging, if it runs.
	tried  map[*record.Node]review.Move
	trial  task.Task
	trying *record.Node

	chart                    *chart.Chart
	scroll                   *ui.Scroll
	caption, verdict, reason *ui.Label
	mistake, answer, better  *ui.Button
}

// newPage opens on the position after so many moves.
func newPage(r *reviewed, plies int) *Page {
	cursor, _ := record.NewCursor(record.New(r.entry.Record.Variant, r.entry.Record.MainLine()...)) // Open has checked it
	p := &Page{env: r.env, session: r.session, game: r, replay: replay.New(r.env, r.kind, cursor), tried: map[*record.Node]review.Move{}, trial: r.env.NewTask()}
	p.detours = replay.NewDetours(p.replay)
	side, _ := r.session.Own()
	p.replay.Flipped, p.replay.OnStep, p.replay.Sign = side == rules.Black, p.stepped, p.gradeSign
	p.replay.OnMove, p.replay.OnRemark = p.try, p.remark
	p.replay.Aside = func(node *record.Node) bool { return p.detours.Ply(node) < 0 && node.Parent() != nil }
	cursor.GoTo(p.detours.Game[plies])
	return p
}

// Build implements shell.Page.
func (p *Page) Build() fyne.CanvasObject {
	env, parts := p.env, p.replay.BuildParts()
	p.mistake = ui.Tool(ui.IconWarning, env.Text("review.next_mistake"), func() { p.goTo(p.nextMistake() + 1) })
	p.answer = ui.Tool(ui.IconEye, env.Text("review.answer"), func() { p.toggleLine(true) })
	p.better = ui.Tool(ui.IconHint, env.Text("review.better_line"), func() { p.toggleLine(false) })
	p.chart, p.caption = chart.New(len(p.session.Moves()), p.goTo), shell.NewCaption("")
	p.verdict, p.reason = ui.NewLabel("", ui.Strong).Lines(1), ui.NewLabel("", ui.Note)
	p.scroll = ui.NewScroll(ui.Readable(ui.Pad(10, 0, ui.Middle(ui.Column(1, p.verdict, p.reason)))))
	p.updated()
	board := p.replay.Board()
	return ui.Stage{
		Bar:   env.CaptionedBar(env.Text("review.title"), p.caption, board.ViewButton(ui.Tool)),
		Above: ui.Pad(6, 2, p.chart), Board: board.Object(),
		Panel:   ui.Between(replay.Strip(parts.Ribbon, parts.Moves), p.scroll, nil),
		Actions: replay.Tools(parts.Previous, parts.Play, parts.Next, p.mistake, p.answer, p.better),
		Aspect:  board.Aspect(), PanelMin: ui.TouchSize + ui.Scaled(88), PanelMax: ui.TouchSize + ui.Scaled(110),
	}.Build()
}

// Enter implements shell.Enterer.
func (p *Page) Enter() {
	p.game.follow(p, p.updated)
	p.judge(p.detours.Subject())
}

// Leave implements shell.Leaver.
func (p *Page) Leave() {
	p.replay.Stop()
	p.trial.Stop()
	p.session.Stop()
}

// HandleBack goes from a line that is shown, or from tried moves, back to the game.
func (p *Page) HandleBack() bool { return p.detours.Return() }

func (p *Page) updated() {
	p.game.drawChart(p.chart)
	if p.session.Complete() {
		p.caption.SetText(p.game.accuracies())
	} else {
		p.caption.SetText(p.game.progress())
	}
	p.replay.Draw()
}

// goTo shows the game after so many moves.
func (p *Page) goTo(plies int) {
	if node := p.detours.Game[plies]; node != p.replay.Cursor().Node() {
		p.detours.Forget()
		p.replay.GoTo(node)
	}
}

// verdictOn returns the verdict on a move, if there is one yet.
func (p *Page) verdictOn(node *record.Node) (m review.Move, ok bool) {
	if ply, moves := p.detours.Ply(node), p.session.Result().Moves; ply >= 0 && ply < len(moves) {
		return moves[ply], true
	}
	m, ok = p.tried[node]
	return m, ok
}

func (p *Page) gradeSign(node *record.Node) (string, ui.Tint) {
	m, ok := p.verdictOn(node)
	if !ok {
		return "", ui.Ink
	}
	return gradeLooks[m.Grade()].sign, gradeLooks[m.Grade()].tint
}

// inGame returns the number of the game's moves that lead to the subject, or to where it left the game.
func (p *Page) inGame() int {
	node := p.detours.Subject()
	for node.Parent() != nil && p.detours.Ply(node) < 0 {
		node = node.Parent()
	}
	return p.detours.Ply(node) + 1
}

// nextMistake returns the ply of the next move that has an explanation, going round to the first, or -1.
func (p *Page) nextMistake() int {
	moves := p.session.Result().Moves
	for step := range moves {
		if ply := (min(p.inGame(), len(moves)) + step) % len(moves); moves[ply].Claim.Kind != "" {
			return ply
		}
	}
	return -1
}

// try plays a move of the player's own choosing.
func (p *Page) try(move game.Move) {
	p.detours.Forget()
	p.replay.GoTo(p.detours.Follow(p.replay.Cursor().Node(), move))
}

// judge starts on a move beside the game that has no verdict.
func (p *Page) judge(node *record.Node) {
	if _, judged := p.tried[node]; judged || node.Parent() == nil || p.detours.Ply(node) >= 0 || p.trial.Running() && p.trying == node {
		return
	}
	p.trying = node
	p.trial.Start(p.session.Try(game.XiangqiMoves(node.Parent().Moves()), node.Move.Xiangqi(), func(m review.Move) {
		p.tried[node] = m
		p.replay.Draw()
	}))
}

// toggleLine plays the answer to the move, or the better line. If that is being shown, it goes back to the move.
func (p *Page) toggleLine(answer bool) {
	if showing, own := p.detours.Showing(); showing && own == answer {
		p.detours.Return()
		return
	}
	node := p.detours.Subject()
	m, _ := p.verdictOn(node)
	line, better := m.Lines()
	if !answer {
		line = better
	}
	p.detours.Show(node, game.MovesOf(line))
}

func (p *Page) stepped() {
	if p.detours.Tidy() {
		clear(p.tried)
		p.replay.Draw()
		return
	}
	node := p.detours.Subject()
	if p.env.Nav.IsActive(p) {
		p.judge(node)
	}
	m, judged := p.verdictOn(node)
	answer, _ := m.Lines()
	showing, own := p.detours.Showing()
	p.chart.SetPly(p.inGame())
	p.mistake.SetEnabled(p.nextMistake() >= 0)
	p.answer.SetEnabled(judged && len(answer) > 1).SetChosen(showing && own)
	p.better.SetEnabled(judged && m.Best != m.Played).SetChosen(showing && !own)
	p.drawVerdict()
	var marks xiangqiview.Marks
	if !showing {
		marks.Arrows = p.arrows(node, m, answer)
	}
	p.replay.Board().(*xiangqi.Board).View.SetMarks(marks)
}

func (p *Page) arrows(node *record.Node, m review.Move, answer coach.Moves) []xiangqiview.Arrow {
	switch {
	case m.Claim.Kind != "":
		return []xiangqiview.Arrow{{Move: m.Best.Move, Tone: art.Good}, {Move: m.Played.Move, Tone: art.Bad, Weight: 0.5}}
	case p.game.leavesBook(p.detours.Ply(node)):
		return p.game.mastersArrows()
	case p.detours.Ply(node) < 0 && len(answer) > 1:
		return []xiangqiview.Arrow{{Move: answer[1], Tone: art.Advice}}
	}
	return nil
}

// remark shows what the board has to say of a touch, in place of the explanation, or with "" takes it away.
func (p *Page) remark(text string) {
	p.drawVerdict()
	if text != "" {
		p.setReason(text)
	}
}

func (p *Page) drawVerdict() {
	env, node := p.env, p.detours.Subject()
	m, judged := p.verdictOn(node)
	verdict, reason, tint := "", env.Text("review.advice"), ui.Ink
	switch ply := p.detours.Ply(node); {
	case judged && ply >= 0:
		verdict, reason, tint = p.game.verdictText(p.game.moverName(ply), p.game.moveText(ply), m), p.game.explanationAt(ply), gradeLooks[m.Grade()].tint
	case judged:
		verdict, tint = p.game.verdictText(env.Text("review.tried"), p.replay.MoveText(node), m), gradeLooks[m.Grade()].tint
		reason = p.game.explainTried(game.XiangqiMoves(node.Moves()), m)
	case ply >= 0:
		verdict, reason = p.game.moveText(ply), cmp.Or(p.game.bookRemark(ply), env.Text("review.not_yet"))
	case node.Parent() != nil:
		verdict, reason = p.replay.MoveText(node), env.Text("coach.thinking")
	}
	p.verdict.SetText(verdict)
	p.verdict.SetTint(tint)
	p.setReason(reason)
}

func (p *Page) setReason(text string) {
	if text != p.reason.Text() {
		p.reason.SetText(text)
		p.scroll.Reflow()
		p.scroll.ScrollToTop()
	}
}
