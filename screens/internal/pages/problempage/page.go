package problempage

import (
	"context"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/drill"
	"chuhe/internal/coach/mate"
	"chuhe/internal/coach/problem"
	"chuhe/internal/task"
	"chuhe/screens/internal/drillview"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// setting is a problem, and where it comes from.
type setting struct {
	id      string
	problem problem.Problem
	// proved is set for a composition, which needs no examining. Any other problem is a game of the library.
	proved bool
	// The words are functions, since the language may change.
	title, caption func() string
	next           func()
}

// page sets one problem.
type page struct {
	set    setting
	env    *shell.Env
	opener Opener
	view   *drillview.View

	examining task.Task
	found     problem.Finding // without an exercise until it has been examined
	helped    bool

	task *drillview.Task
}

func newPage(o Opener, s setting) *page {
	p := &page{set: s, env: o.Env, opener: o, examining: o.Env.NewTask(), helped: o.progress().Marks[s.id] == problem.Tried}
	p.view = drillview.New(o.Env, p.drawTask, p.noteHelp, p.finish)
	if s.proved {
		p.found = problem.Finding{Exercise: s.problem.Proved(o.Engine), Goal: s.problem.Goal}
		p.view.Begin(p.found.Exercise)
	} else {
		p.view.Drill.Await(s.problem.From)
	}
	return p
}

func (p *page) Music() sound.Music { return sound.GameMusic }

func (p *page) Enter() {
	p.view.Drill.Resume()
	if p.found.Exercise != nil {
		return
	}
	p.examining.Start(func(ctx context.Context, _ func(func())) func() {
		found, _ := p.set.problem.Examine(ctx, p.opener.Engine) // it fails only if it is stopped
		return func() {
			p.found = found
			if found.Doubtful {
				p.mark(problem.Unsound)
			}
			p.startOver()
		}
	})
}

func (p *page) Leave() {
	p.examining.Stop()
	p.view.Drill.Pause()
}

func (p *page) Build() fyne.CanvasObject {
	env := p.env
	tool := p.view.BookmarkTool(p.set.id)
	if !p.set.proved {
		tool = ui.Tool(ui.IconBook, env.Text("problem.book_line"), func() { env.WithEntry(p.set.id, env.Go.Study) })
	}
	next := ui.Primary(ui.IconNext, env.Text("puzzle.onward"), p.set.next)
	stage := p.view.Build(p.view.Helpers(), ui.Tool(ui.IconLast, env.Text("puzzle.skip"), p.set.next), p.view.Either(p.view.Afterwards(next, tool, p.startOver), p.set.next, p.startOver))
	stage.Bar = env.CaptionedBar(p.set.title(), shell.NewCaption(p.set.caption()), env.SoundTool())
	p.task = drillview.NewTask(env, p.set.problem.From.Turn())
	stage.Above = p.task.Card
	p.view.Draw()
	return stage.Build()
}

func (p *page) drawTask() {
	env, side := p.env, p.set.problem.From.Turn().String()
	goal := env.Text("problem.goal_" + side + "_" + string(p.found.Goal))
	switch {
	case p.found.Exercise == nil:
		p.task.Set(env.Text("problem.goal_"+side+"_"), env.Text("problem.examining"))
	case p.found.Doubtful:
		p.task.Set(goal, env.Text("problem.doubtful_"+string(p.found.Goal)))
	case p.set.proved:
		p.task.Set(goal, env.Text("problem.by_checks", mate.Length(p.set.problem.Line)))
	default:
		p.task.Set(goal, env.Text("problem.any_way"))
	}
	p.view.Encourage()
}

func (p *page) startOver() {
	p.view.Begin(p.found.Exercise)
	p.view.Draw()
}

func (p *page) mark(mark problem.Mark) {
	p.env.Profile.Problems.Set(p.opener.progress().With(p.set.id, mark))
}

// noteHelp is saved, so that leaving and coming back does not make a clean slate.
func (p *page) noteHelp() {
	if !p.helped && !p.found.Doubtful {
		p.helped = true
		p.mark(problem.Tried)
	}
}

// finish saves the result before it shows it.
func (p *page) finish() {
	env, view, effect := p.env, p.view, sound.Notice
	switch {
	case view.Drill.Revealed():
		view.Remark, view.Tint = env.Text("puzzle.shown"), ui.Ink
	case p.found.Doubtful:
		view.Remark, view.Tint = env.Text("problem.followed"), ui.Ink
	case p.helped:
		p.mark(problem.Helped)
		view.Remark, view.Tint = env.Text("puzzle.helped"), ui.Good
	default:
		p.mark(problem.Solved)
		view.Remark, view.Tint, effect = env.Text("puzzle.solved"), ui.Good, sound.Win
	}
	view.Conclude(effect, func() bool { return env.Nav.IsTop(p) && view.Drill.Phase() == drill.Solved })
}
