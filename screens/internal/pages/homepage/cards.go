package homepage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/rival"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

const bannerPicture, rowPicture = 80, 40

// unfinished is a game to go back to.
type unfinished struct {
	saved play.Saved
	title string
	open  func()
}

func (p *menu) unfinished() (games []unfinished) {
	env := p.env
	if seat, ok := env.Profile.Seat(); ok {
		games = append(games, unfinished{seat.Game, env.Text("lan.return"), env.Go.ReturnToSeat})
	}
	for _, saved := range env.Profile.Games().Unfinished() {
		games = append(games, unfinished{saved, env.Text("menu.continue"), func() { env.Go.Continue(saved.Kind()) }})
	}
	return games
}

// games puts the game in progress, or else one against the next opponent, a single tap away.
func (p *menu) games() []fyne.CanvasObject {
	env, main, games := p.env, p.kinds[0], p.unfinished()
	latest := env.Settings().VersusComputer.Level
	if len(games) == 0 {
		return []fyne.CanvasObject{rival.NextBanner(env, main, latest, bannerPicture), p.picturesOffer()}
	}
	first := games[0]
	banner := ui.PictureBanner(p.pictureOf(first.saved, bannerPicture), "", first.title, p.kinds.Summary(env.Words, first.saved), first.open)
	var rows []fyne.CanvasObject
	for _, g := range games[1:] {
		rows = append(rows, linkWith(p.pictureOf(g.saved, rowPicture), g.title, p.kinds.Summary(env.Words, g.saved), g.open))
	}
	current := env.Profile.Games().Of(main.ID())
	if _, _, fair := ladder.Fair(current.Setup); !fair || current.Outcome.Over() {
		level := env.Profile.Results.Get().Next(main.ID(), latest)
		rows = append(rows, linkWith(rival.Picture(env, main.ID(), level, rowPicture), rival.PlayText(env, main, level),
			kinds.OpponentTitle(env.Words, main, level), func() { env.Go.Challenge(main.ID(), level) }))
	}
	if rows == nil {
		return []fyne.CanvasObject{banner}
	}
	return []fyne.CanvasObject{banner, ui.Group(rows...)}
}

func linkWith(picture fyne.CanvasObject, title, detail string, open func()) fyne.CanvasObject {
	return ui.PictureRow(picture, title, detail, ui.IconNext.Image(16, ui.Muted), open)
}

// pictureOf shows a game's opponent, or else its two sides.
func (p *menu) pictureOf(saved play.Saved, side float32) fyne.CanvasObject {
	_, level, plays := saved.Setup.Computer()
	if _, ok := ladder.FigureAt(saved.Kind(), level); plays && ok {
		return rival.Picture(p.env, saved.Kind(), level, side)
	}
	kind, err := p.kinds.Of(saved.Kind())
	if err != nil {
		return nil
	}
	token := 0.66 * side
	first, second := kind.Token(game.First, token), kind.Token(game.Second, token)
	return ui.Sized(side, side, ui.Arranged(func(_ float32, place ui.Placer) float32 {
		place(second, side-token, 0, token, token)
		place(first, 0, side-token, token, token)
		return side
	}, second, first))
}

// picturesOffer shows before the first game of someone who may read no Chinese. Otherwise it is nil.
func (p *menu) picturesOffer() fyne.CanvasObject {
	env := p.env
	if env.Words.ReadsChinese() || env.Profile.Games().Of(game.Xiangqi).ID != "" {
		return nil
	}
	set := shell.SaveSetting(env, func(s *prefs.Settings, on bool) { s.Pictures = on })
	return ui.Group(ui.Toggle("", env.Text("ladder.pictures"), env.Text("ladder.pictures_detail"), env.Settings().Pictures, set))
}

// opponents shows the ten in a row, with their seals.
func (p *menu) opponents() fyne.CanvasObject {
	env, id, results := p.env, p.kinds[0].ID(), p.env.Profile.Results.Get()
	var faces []fyne.CanvasObject
	for _, level := range ladder.Levels(id) {
		faces = append(faces, rival.Medallion(env, id, level))
	}
	standing := env.Text("ladder.seals", results.Seals(id), len(faces))
	if points := results.Ratings[id].Points(); points > 0 {
		standing = env.Text("menu.rating", points)
	} else if results.Total(id).Games() == 0 {
		standing = env.Text("ladder.placement")
	}
	title := ui.NewLabel(env.Text("ladder.title"), ui.Strong)
	head := ui.HBox(8, title, ui.Grow(ui.NewLabel(standing, ui.Caption.Tight()).Trailing()), ui.IconNext.Image(16, ui.Muted))
	return ui.Panel(title, ui.Column(6, head, ui.Described("", ui.Grid(0, 1, faces...))), env.Go.Opponents)
}

func (p *menu) dailyPuzzle() fyne.CanvasObject {
	env, progress, today := p.env, p.env.Profile.Puzzles.Get(), p.builtOn
	icon, detail := ui.IconStar, env.Text("menu.daily_open")
	if progress.SolvedDaily(today) {
		icon, detail = ui.IconCheck, env.Text("menu.daily_done")
	}
	if streak := progress.Streak(today); streak > 0 {
		detail += "\n" + env.Text("menu.streak", streak)
	}
	return ui.LinkCard(icon, env.Text("puzzle.daily"), detail, env.Go.DailyPuzzle)
}

// nextLesson gives way to the rated puzzles once the course is finished.
func (p *menu) nextLesson() fyne.CanvasObject {
	env, progress := p.env, p.env.Profile.Lessons.Get()
	if len(progress.Steps) == 0 && env.Profile.Games().Latest().ID == "" {
		return ui.LinkCard(ui.IconLesson, env.Text("course.offer"), env.Text("course.offer_detail"), env.Go.Lessons)
	}
	course := p.course()
	next := progress.Next(course)
	if next < 0 {
		return ui.LinkCard(ui.IconPuzzle, env.Text("puzzle.rating"), env.Text("menu.course_done", env.Profile.Puzzles.Get().Rating), env.Go.Puzzles)
	}
	detail := env.Text(course[next].TitleKey()) + "\n" + env.Text("menu.lessons_done", progress.Count(course), len(course))
	return ui.LinkCard(ui.IconLesson, env.Text("menu.next_lesson"), detail, func() { env.Go.Lesson(next) })
}
