package endingpage

import (
	"context"
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach"
	"chuhe/internal/coach/drill"
	"chuhe/internal/coach/ending"
	"chuhe/internal/task"
	"chuhe/rules"
	"chuhe/screens/internal/drillview"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// page plays one drill, from as many starts as the pupil likes. It touches no game in progress.
type page struct {
	env    *shell.Env
	opener Opener
	drill  ending.Drill
	view   *drillview.View

	// Until there is a trainer, the page shows the ending being solved.
	trainer *ending.Trainer
	work    task.Task
	done    float32
	task    ending.Task
	// helps counts the slips and hints. helpedAt is the position of the latest, where more cost nothing.
	helps    int
	helpedAt rules.Position

	bar               *ui.ProgressBar
	count, goal, idea *ui.Label
}

func newPage(o Opener, d ending.Drill) *page {
	p := &page{env: o.Env, opener: o, drill: d, work: o.Env.NewTask()}
	p.view = drillview.New(o.Env, p.drawTask, p.countHelp, p.finish)
	p.view.Explain = p.explain
	return p
}

func (p *page) Music() sound.Music { return sound.GameMusic }

func (p *page) Enter() {
	if p.trainer == nil {
		p.begin()
	} else {
		p.view.Drill.Resume()
	}
}

func (p *page) Leave() {
	p.work.Stop()
	p.view.Drill.Pause()
}

// begin sets the drill from a new start, and solves its ending first if that has not been done.
func (p *page) begin() {
	o, prepared, random := p.opener, p.trainer, rand.New(rand.NewPCG(p.opener.Random.Uint64(), 0))
	p.work.Start(func(ctx context.Context, post func(func())) func() {
		var err error
		if prepared == nil {
			prepared = new(ending.Trainer)
			*prepared, err = ending.Prepare(ctx, p.drill, o.Engine, o.Cache, task.Stepwise(post, p.advance))
		}
		var set ending.Task
		if err == nil {
			set, err = prepared.Begin(ctx, random)
		}
		if err != nil {
			return p.env.Nav.Pop // the tests set every drill, so it has only been stopped
		}
		return func() {
			p.trainer, p.task = prepared, set
			p.startOver()
		}
	})
}

func (p *page) advance(done float32) {
	p.done = done
	p.bar.Set(done)
}

func (p *page) startOver() {
	p.helps, p.helpedAt = 0, rules.Position{}
	p.view.Begin(p.task.Exercise)
	p.env.Nav.Rebuild()
}

func (p *page) Build() fyne.CanvasObject {
	env := p.env
	if p.trainer == nil {
		return p.buildSolving()
	}
	newStart := func() *ui.Button { return ui.Tool(ui.IconDice, env.Text("ending.new_start"), p.begin) }
	next := ui.Primary(ui.IconCheck, env.Text("puzzle.done"), env.Nav.Pop)
	if following, ok := p.opener.Course.After(p.drill); ok {
		next = ui.Primary(ui.IconNext, env.Text("ending.onward"), func() { env.Nav.Replace(newPage(p.opener, following)) })
	}
	onward := p.view.Either(p.view.Afterwards(next, newStart(), p.startOver), next.OnTapped, p.begin)
	stage := p.view.Build(p.view.Helpers(), newStart(), onward)
	p.count, p.goal = ui.NewLabel("", ui.Caption.Tight()).Trailing().Lines(1), ui.NewLabel("", ui.Strong).Lines(1)
	stage.Bar = env.Bar(env.Text(p.drill.TitleKey()), env.SoundTool())
	p.idea = ui.NewLabel(env.Text(p.drill.IdeaKey()), ui.Caption.Tight()).Lines(3)
	stage.Above = drillview.TaskCard(ui.Middle(ui.Column(2, ui.HBox(4, ui.Grow(p.goal), ui.Sized(ui.Scaled(56), ui.Scaled(18), p.count)), p.idea)))
	p.view.Draw()
	return stage.Build()
}

// buildSolving gives the idea to be read meanwhile.
func (p *page) buildSolving() fyne.CanvasObject {
	env := p.env
	p.bar = ui.NewProgressBar(p.done)
	return ui.Page(env.Bar(env.Text(p.drill.TitleKey()), nil), ui.Column(18,
		ui.Card(ui.HBox(12, emblem(env, p.drill), ui.Grow(ui.NewLabel(env.Text(p.drill.IdeaKey()), ui.Body)))),
		ui.Column(8, ui.NewLabel(env.Text("ending.solving"), ui.Strong), p.bar, ui.NewLabel(env.Text("ending.solving_once"), ui.Caption)),
	), ui.Secondary(ui.IconClose, env.Text("common.cancel"), env.Nav.Pop))
}

// moves returns the number of the pupil's move: the one that is awaited, or at the end the last.
func (p *page) moves() int { return ending.MovesMade(p.view.Drill.Exercise()) + 1 }

func (p *page) drawTask() {
	env, goal := p.env, p.env.Text("ending.win", p.task.Par)
	if p.drill.Hold > 0 {
		goal = env.Text("ending.hold", p.drill.Hold)
	}
	p.goal.SetText(goal)
	p.count.SetText(env.Text("ending.moves", p.moves()))
}

func (p *page) countHelp() {
	if at := p.view.Drill.Exercise().Position(); at != p.helpedAt {
		p.helps, p.helpedAt = p.helps+1, at
	}
}

// explain names the reply that changes the result, which the board then plays.
func (p *page) explain(answer coach.Answer) string {
	if answer.Fault == coach.Repeats || len(answer.Reply) == 0 {
		return ""
	}
	after, _, _ := p.view.Drill.Shown()
	key := "ending." + string(answer.Fault)
	if after.At(answer.Reply[0].To()) != rules.NoPiece {
		key += "_taken"
	}
	return p.env.Text(key, ui.Unbroken(p.env.Words.Move(after, answer.Reply[0])))
}

// finish saves the stars before it shows them.
func (p *page) finish() {
	env, view, effect := p.env, p.view, sound.Notice
	view.Remark, view.Tint = env.Text("ending.shown"), ui.Ink
	if !view.Drill.Revealed() {
		stars := ending.Stars(p.moves(), p.task.Par, p.helps)
		env.Profile.Endings.Set(env.Profile.Endings.Get().With(p.drill, stars))
		view.Remark, view.Tint, effect = starsText(env, stars)+"\n"+p.verdict(stars), ui.Good, sound.Win
	}
	view.Conclude(effect, func() bool { return env.Nav.IsTop(p) && view.Drill.Phase() == drill.Solved })
}

// verdict says what the stars were given for, or lost to.
func (p *page) verdict(stars int) string {
	switch {
	case stars < ending.MostStars && p.helps > 0:
		return p.env.Text("ending.helped")
	case p.drill.Hold > 0:
		return p.env.Text("ending.held")
	}
	return p.env.Text("ending.won", p.moves())
}
