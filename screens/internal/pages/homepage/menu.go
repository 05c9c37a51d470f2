// Package homepage is the welcome and the menu.
package homepage

import (
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/lesson"
	"chuhe/internal/game"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/splash"
	"chuhe/screens/internal/ui"
)

type menu struct {
	env    *shell.Env
	kinds  kinds.Registry
	course func() lesson.Course
	// problems were met while loading, and have yet to be shown.
	problems []error
}

// New returns the menu. It tells of the problems when it is first shown.
func New(env *shell.Env, registry kinds.Registry, course func() lesson.Course, problems []error) shell.Page {
	return &menu{env: env, kinds: registry, course: course, problems: problems}
}

func (p *menu) Build() fyne.CanvasObject {
	body := ui.Column(ui.Gap, append(p.mainActions(), ui.Grid(3, ui.Gap, p.tiles()...))...)
	return ui.Cover(splash.NewHeader(), body, p.tools())
}

// action is a way into a game.
type action struct {
	icon          ui.Icon
	title, detail string
	do            func()
}

// mainActions keeps continuing a game, and starting the usual one, within two taps. The first is a banner.
func (p *menu) mainActions() []fyne.CanvasObject {
	env, main := p.env, p.kinds[0]
	var actions []action
	if seat, ok := env.Profile.Seat(); ok {
		actions = append(actions, action{ui.IconNetwork, env.Text("lan.return"), p.kinds.Summary(env.Words, seat.Game), env.Go.ReturnToSeat})
	}
	for _, saved := range env.Profile.Games().Unfinished() {
		actions = append(actions, action{ui.IconPlay, env.Text("menu.continue"), p.kinds.Summary(env.Words, saved), func() { env.Go.Continue(saved.Kind()) }})
	}
	level := kinds.LevelText(env.Words, main, env.Settings().VersusComputer.Level)
	actions = append(actions, action{ui.IconComputer, env.Text("menu.play"), level, func() { env.Go.NewGame(main.ID(), shell.Computer) }})

	banner := ui.Banner(actions[0].icon, actions[0].title, actions[0].detail, actions[0].do)
	if len(actions) == 1 {
		return []fyne.CanvasObject{banner, p.lessonsOffer()}
	}
	var rows []fyne.CanvasObject
	for _, a := range actions[1:] {
		rows = append(rows, ui.Link(a.icon, a.title, a.detail, a.do))
	}
	return []fyne.CanvasObject{banner, ui.Group(rows...)}
}

// lessonsOffer is the way into the course, for someone who has neither played nor finished it. Otherwise it is nil.
func (p *menu) lessonsOffer() fyne.CanvasObject {
	env, progress := p.env, p.env.Profile.Lessons.Get()
	if env.Profile.Games().Latest().ID != "" {
		return nil
	}
	if len(progress.Steps) == 0 {
		return ui.Group(ui.Link(ui.IconLesson, env.Text("course.offer"), env.Text("course.offer_detail"), env.Go.Lessons))
	}
	next := progress.Next(p.course())
	if next < 0 {
		return nil
	}
	return ui.Group(ui.Link(ui.IconLesson, env.Text("course.go_on"), env.Text(p.course()[next].TitleKey()), func() { env.Go.Lesson(next) }))
}

func (p *menu) tiles() []fyne.CanvasObject {
	env := p.env
	return []fyne.CanvasObject{
		ui.Tile(ui.IconPeople, env.Text("menu.two_players"), func() { env.Go.NewGame(game.Xiangqi, shell.Friend) }),
		ui.Tile(ui.IconNetwork, env.Text("lan.title"), env.Go.Nearby),
		ui.Tile(ui.IconStones, env.Text("gomoku.name"), func() { env.Go.NewGame(game.Gomoku, shell.AskOpponent) }),
		ui.Tile(ui.IconLesson, env.Text("course.title"), env.Go.Lessons),
		ui.Tile(ui.IconPuzzle, env.Text("puzzle.title"), env.Go.Puzzles),
		ui.Tile(ui.IconBook, env.Text("library.title"), env.Go.Library),
	}
}

func (p *menu) tools() fyne.CanvasObject {
	env := p.env
	tools := ui.Grid(0, 0, env.HelpTool(shell.AllHelp), ui.Tool(ui.IconSettings, env.Text("settings.title"), env.Go.Settings), env.SoundTool())
	if env.Platform.CanExit() {
		tools.Add(ui.Tool(ui.IconExit, env.Text("menu.exit"), p.askToExit))
	}
	return tools
}

func (p *menu) Enter() {
	var texts []string
	for _, err := range p.problems {
		texts = append(texts, p.env.Words.StorageProblem(err))
	}
	p.problems = nil
	if texts != nil {
		p.env.Dialogs.Tell(p.env.Text("storage.title"), strings.Join(texts, "\n"))
	}
}

func (p *menu) HandleBack() bool {
	if p.env.Platform.CanExit() {
		p.askToExit()
	}
	return true
}

// askToExit first tries again whatever is unsaved, so that what it says is true.
func (p *menu) askToExit() {
	env := p.env
	env.Profile.Retry(func() {
		if !env.Nav.IsTop(p) {
			return
		}
		q := shell.Question{Title: env.Text("menu.exit_title"), Icon: ui.IconExit, Yes: env.Text("menu.exit"), Accepted: env.Go.Exit}
		if err := env.Profile.Unsaved(); err != nil {
			q.Body = env.Text("menu.exit_unsaved") + "\n" + env.Words.StorageProblem(err)
			env.Dialogs.CloseToast()
		} else if len(env.Profile.Games().Unfinished()) > 0 {
			q.Body = env.Text("menu.exit_saved")
		}
		env.Dialogs.Ask(q)
	})
}
