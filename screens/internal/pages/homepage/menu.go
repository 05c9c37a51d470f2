// Package homepage is the welcome and the menu.
package homepage

import (
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/lesson"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/game"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/splash"
	"chuhe/screens/internal/ui"
)

// gap is tighter than on other pages, so that the whole menu fits a usual phone.
const gap = 8

type menu struct {
	env    *shell.Env
	kinds  kinds.Registry
	course func() lesson.Course
	// problems were met while loading, and have yet to be shown.
	problems []error
	builtOn  puzzle.Day
}

// New returns the menu. It tells of the problems when it is first shown.
func New(env *shell.Env, registry kinds.Registry, course func() lesson.Course, problems []error) shell.Page {
	return &menu{env: env, kinds: registry, course: course, problems: problems}
}

func (p *menu) Build() fyne.CanvasObject {
	p.builtOn = puzzle.DayOf(p.env.Clock.Now())
	parts := append(p.games(), p.opponents(), ui.Grid(0, gap, p.dailyPuzzle(), p.nextLesson()), ui.Grid(4, gap, p.tiles()...))
	return ui.Cover(splash.NewHeader(), ui.Column(gap, parts...), p.tools())
}

func (p *menu) tiles() []fyne.CanvasObject {
	env := p.env
	return []fyne.CanvasObject{
		ui.SmallTile(ui.IconComputer, env.Text("menu.play"), func() { env.Go.NewGame(game.Xiangqi, shell.Computer) }),
		ui.SmallTile(ui.IconPeople, env.Text("menu.two_players"), func() { env.Go.NewGame(game.Xiangqi, shell.Friend) }),
		ui.SmallTile(ui.IconNetwork, env.Text("lan.tile"), env.Go.Nearby),
		ui.SmallTile(ui.IconStones, env.Text("gomoku.name"), func() { env.Go.NewGame(game.Gomoku, shell.AskOpponent) }),
		ui.SmallTile(ui.IconLesson, env.Text("course.title"), env.Go.Lessons),
		ui.SmallTile(ui.IconPuzzle, env.Text("training.title"), env.Go.Puzzles),
		ui.SmallTile(ui.IconBook, env.Text("library.title"), env.Go.Library),
		ui.SmallTile(ui.IconBoard, env.Text("menu.analysis"), env.Go.Analyse),
	}
}

func (p *menu) tools() fyne.CanvasObject {
	env := p.env
	tools := ui.Grid(0, 0, ui.Tool(ui.IconChart, env.Text("progress.title"), env.Go.Progress),
		env.HelpTool(shell.AllHelp), ui.Tool(ui.IconSettings, env.Text("settings.title"), env.Go.Settings), env.SoundTool())
	if env.Platform.CanExit() {
		tools.Add(ui.Tool(ui.IconExit, env.Text("menu.exit"), p.askToExit))
	}
	return tools
}

func (p *menu) Enter() {
	if p.builtOn != puzzle.DayOf(p.env.Clock.Now()) { // the app has been in the background overnight
		p.env.Nav.Rebuild()
	}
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
