package guesspage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/coach/guess"
	"chuhe/internal/game"
	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
)

var verdictTints = map[guess.Verdict]ui.Tint{
	guess.Same: ui.Good, guess.Better: ui.Good, guess.AsGood: ui.Good, guess.Poor: ui.Caution, guess.Bad: ui.Accent,
}

func (p *page) draw() {
	p.remark = ""
	p.drawBoard()
	p.drawText()
	ui.Replace(p.actions, p.buttons())
	caption := p.env.Text("guess.moves_left", p.round.Left())
	if score := p.round.Score; score.Moves > 0 {
		caption = p.env.Text("guess.points", score.Points, score.Possible())
	} else if p.stage == choosing {
		caption = ""
	}
	p.caption.SetText(caption)
	p.progress.Set(float32(p.round.Ply()) / float32(len(p.nodes)))
}

func (p *page) drawBoard() {
	position := p.round.Position()
	last, before := p.round.Last()
	line := game.XiangqiMoves(p.entry.Record.MainLine()[:p.round.Ply()])
	if p.stage == judging {
		last, before, line = p.guess, position, append(line, p.guess)
		position, _ = position.Play(p.guess)
	}
	start, _ := p.entry.Record.Variant.StartPosition() // it is on the board
	p.board.SetLine(start, line)
	p.board.SetFlipped(p.flipped)
	p.board.ShowPosition(position, last, before, p.asking())
	var marks xiangqiview.Marks
	switch {
	case p.stage == comparing:
		marks.Arrows = []xiangqiview.Arrow{{Move: p.round.Next(), Tone: art.Good}}
		if p.answer.Verdict != guess.Shown {
			marks.Arrows = append(marks.Arrows, xiangqiview.Arrow{Move: p.answer.Guess, Tone: p.guessTone(), Weight: 0.5})
		}
	case p.asking() && p.round.Hinted():
		marks.Hints = []rules.Point{p.round.Next().From()}
	}
	p.board.View.SetMarks(marks)
}

func (p *page) asking() bool { return p.stage == playing && p.round.Asking() }

func (p *page) guessTone() art.Tone {
	if p.answer.Verdict == guess.Poor || p.answer.Verdict == guess.Bad {
		return art.Bad
	}
	return art.Advice
}

func (p *page) drawText() {
	var labels []fyne.CanvasObject
	add := func(text string, style ui.TextStyle) {
		if text != "" {
			labels = append(labels, ui.NewLabel(text, style).Abridged(200))
		}
	}
	env, score := p.env, p.round.Score
	add(p.remark, ui.Note.In(ui.Accent))
	switch {
	case p.stage == choosing:
		add(env.Words.Title(p.entry.Summary()), ui.Strong)
		add(env.Text("guess.intro", guess.FullPoints), ui.Note.In(ui.Muted))
	case p.stage == judging:
		add(env.Text("game.thinking"), ui.Strong.In(ui.Muted))
	case p.stage == finished:
		add(env.Text("guess.percent", score.Percent()), ui.Title.In(ui.Accent))
		add(env.Text("guess.found", score.Same, score.Moves), ui.Note)
	case p.stage == comparing:
		add(p.headline(), ui.Strong.In(verdictTints[p.answer.Verdict]))
		add(p.comparison(), ui.Note)
	default:
		if p.answer.Verdict == guess.Same {
			add(p.headline(), ui.Strong.In(ui.Good))
		}
		if p.asking() {
			add(env.Text("guess.ask", env.Words.Color(p.round.Side)), ui.Strong)
		}
		if p.answer.Verdict != "" { // a later comment might give the next move away
			add(p.nodes[p.asked.Ply()].Comment, ui.Note.In(ui.Muted))
		}
	}
	ui.Replace(p.text, labels...)
	p.scroll.Reflow()
	p.scroll.ScrollToTop()
}

func (p *page) headline() string {
	if p.answer.Verdict == guess.Shown {
		return p.env.Text("guess.shown", p.spell(p.asked.Next()))
	}
	return p.env.Text("guess.verdict_"+string(p.answer.Verdict), p.spell(p.answer.Guess), p.answer.Points)
}

func (p *page) spell(m rules.Move) string {
	return ui.Unbroken(p.env.Words.Move(p.asked.Position(), m))
}

func (p *page) comparison() string {
	if p.answer.Verdict == guess.Shown {
		return ""
	}
	played := p.env.Text("guess.shown", p.spell(p.asked.Next()))
	if p.answer.Claim.Kind == "" {
		return played
	}
	return p.env.Text("review.sentences", p.env.Words.Claim(p.answer.Claim, p.asked.Position(), p.env.Text("coach.you")), played)
}

func (p *page) buttons() fyne.CanvasObject {
	env := p.env
	switch p.stage {
	case choosing:
		return shell.AnswerRow(p.sideButton(rules.Red), p.sideButton(rules.Black))
	case comparing:
		return shell.AnswerRow(ui.Primary(ui.IconNext, env.Text("guess.go_on"), p.advance))
	case finished:
		return shell.AnswerRow(ui.Secondary(ui.IconRestart, env.Text("guess.again"), p.again), ui.Primary(ui.IconCheck, env.Text("guess.done"), env.Nav.Pop))
	}
	return ui.Grid(0, 0,
		ui.Tool(ui.IconHint, env.Text("game.hint"), p.hint).SetEnabled(p.asking() && !p.round.Hinted()),
		ui.Tool(ui.IconEye, env.Text("guess.show"), func() { p.answered(p.round.GiveUp()) }).SetEnabled(p.asking()),
		ui.Tool(ui.IconResign, env.Text("guess.finish"), p.finish).SetEnabled(p.round.Score.Moves > 0))
}

// sideButton stands out for the winner, whose moves are the ones to learn from.
func (p *page) sideButton(side rules.Color) fyne.CanvasObject {
	shape := ui.Secondary
	if winner, won := p.entry.Record.Result.Winner(); won && winner == game.SideOf(side) {
		shape = ui.Primary
	}
	return shape(ui.IconPerson, p.env.Text("guess.as", p.env.Words.Color(side)), func() { p.begin(side) }).SetEnabled(p.roundOf(side).Left() > 0)
}
