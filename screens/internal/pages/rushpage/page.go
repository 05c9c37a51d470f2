// Package rushpage is the three-minute rush.
package rushpage

import (
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/clock"
	"chuhe/internal/coach"
	"chuhe/internal/coach/drill"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/coach/rush"
	"chuhe/screens/internal/drillview"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
	"chuhe/sound"
)

// How long a puzzle stays on the board once it is solved or missed. The clock waits meanwhile.
const solvedPause, missedPause = 700 * time.Millisecond, 1500 * time.Millisecond

type page struct {
	env    *shell.Env
	engine coach.Engine
	all    puzzle.Collection
	random *rand.Rand
	view   *drillview.View

	// rush is nil before the first start. It stays after the end, for its result.
	rush            *rush.Rush
	running, record bool
	// scored is set between one puzzle and the next.
	scored      bool
	tick, pause clock.Timer

	time, caption *ui.Label
	task          *drillview.Task
}

// New returns the page, which waits for Start.
func New(env *shell.Env, engine coach.Engine, all puzzle.Collection, random *rand.Rand) shell.Page {
	p := &page{env: env, engine: engine, all: all, random: random, tick: env.NewTimer(), pause: env.NewTimer()}
	p.view = drillview.New(env, p.draw, func() { p.score(false) }, func() { p.score(true) })
	p.view.NoRetry = true
	return p
}

func (p *page) Music() sound.Music { return sound.GameMusic }

func (p *page) Enter() {
	switch {
	case !p.running:
	case p.scored:
		p.goOn()
	default:
		p.view.Drill.Resume()
		p.runClock()
	}
}

func (p *page) Leave() {
	p.view.Drill.Pause()
	p.pause.Stop()
	if p.running {
		p.stopClock()
	}
}

// HandleBack ends a rush with its result, and does not throw it away.
func (p *page) HandleBack() bool {
	running := p.running
	if running {
		p.end()
	}
	return running
}

func (p *page) start() {
	p.rush, p.running, p.record = rush.New(p.all, p.random), true, false
	p.set()
}

func (p *page) set() {
	p.scored = false
	p.view.Begin(p.rush.Puzzle.Exercise(p.engine))
	p.env.Nav.Rebuild()
	p.runClock()
}

// runClock wakes when the second that is shown has passed.
func (p *page) runClock() {
	now := p.env.Clock.Now()
	p.rush.Resume(now)
	if p.rush.Over(now) {
		p.end()
		return
	}
	p.drawTime()
	p.tick.Set((p.rush.Left(now)-1)%time.Second+1, p.runClock)
}

func (p *page) stopClock() {
	p.rush.Pause(p.env.Clock.Now())
	p.tick.Stop()
}

// score keeps a new best at once, so that no kill can lose it.
func (p *page) score(solved bool) {
	if p.scored {
		return
	}
	env := p.env
	p.scored = true
	p.stopClock()
	p.rush.Score(solved)
	if progress := env.Profile.Puzzles.Get(); p.rush.Solved > progress.BestRush {
		progress.BestRush, p.record = p.rush.Solved, true
		env.Profile.Puzzles.Set(progress)
	}
	if !solved {
		p.pause.Set(missedPause, p.goOn)
		return
	}
	p.view.Remark, p.view.Tint = env.Text("puzzle.solved"), ui.Good
	p.view.Draw()
	p.pause.Set(solvedPause, p.goOn)
}

func (p *page) goOn() {
	if p.rush.Over(p.env.Clock.Now()) {
		p.end()
		return
	}
	p.rush.Draw()
	p.set()
}

func (p *page) end() {
	p.Leave()
	p.running = false
	p.env.Nav.Rebuild()
	p.env.Platform.Feedback(map[bool]sound.Effect{true: sound.Win, false: sound.Notice}[p.record])
}

func (p *page) Build() fyne.CanvasObject {
	env := p.env
	if !p.running {
		return p.buildCover()
	}
	skip := ui.Tool(ui.IconLast, env.Text("rush.pass"), p.pass)
	stage := p.view.Build([]*ui.Button{skip}, ui.Tool(ui.IconClose, env.Text("rush.stop"), p.end), ui.Stack())
	p.time, p.caption = ui.NewLabel("", ui.Heading).Centered().Lines(1), shell.NewCaption("")
	stage.Bar = ui.Bar(env.BackTool(), ui.Middle(ui.Column(0, p.time, p.caption)), env.SoundTool())
	p.task = drillview.NewTask(env, p.rush.Puzzle.Position.Turn())
	stage.Above = p.task.Card
	p.view.Draw()
	return stage.Build()
}

func (p *page) pass() {
	if !p.scored && p.view.Drill.Phase() == drill.Asking {
		p.score(false)
		p.view.Drill.Solve() // so that it takes no move, nor a second tap
		p.view.Draw()
		p.pause.Set(solvedPause, p.goOn)
	}
}

func (p *page) draw() {
	env, set := p.env, p.rush.Puzzle
	p.task.Set(env.Text(set.Themes[0].Key()), env.Words.Solver(set.Position.Turn()))
	p.caption.SetText(words.Join(env.Text("rush.solved", p.rush.Solved), env.Text("rush.missed", len(p.rush.Missed), rush.Lives)))
	p.drawTime()
}

func (p *page) drawTime() {
	const hurry = 20 * time.Second
	left := p.rush.Left(p.env.Clock.Now())
	p.time.SetText(words.Clock(left + time.Second - 1))
	if left <= hurry {
		p.time.SetTint(ui.Accent)
	}
}
