// Package riverpage is the opponents at xiangqi, on a path along the river between Chu and Han.
package riverpage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"chuhe/internal/ladder"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/rival"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

type page struct {
	env  *shell.Env
	kind kinds.Kind

	scroll *ui.Scroll
	next   fyne.CanvasObject
	// entered is set once the page has been scrolled to the next opponent.
	entered bool
}

// New returns the page.
func New(env *shell.Env, kind kinds.Kind) shell.Page { return &page{env: env, kind: kind} }

func (p *page) Build() fyne.CanvasObject {
	env, id, results := p.env, p.kind.ID(), p.env.Profile.Results.Get()
	next := results.Next(id, env.Settings().VersusComputer.Level)
	path := path{walked: ladder.Rung(id, next)}
	for _, level := range ladder.Levels(id) {
		figure, _ := ladder.FigureAt(id, level)
		station := station{p.station(level, level == next), figure.Camp}
		path.stations = append(path.stations, station)
		if level == next {
			p.next = station.button
		}
	}
	p.scroll = ui.NewScroll(path.build())
	var footer fyne.CanvasObject
	if rating := results.Ratings[id]; rating.Points() == 0 || rating.Placement.Underway() {
		footer = ui.Readable(ui.Pad(ui.Margin, 8, ui.Group(rival.PlacementLink(env, p.kind))))
	}
	caption := shell.NewCaption(env.Text("ladder.seals", results.Seals(id), len(path.stations)))
	return ui.Between(env.CaptionedBar(env.Text("ladder.title"), caption, nil), p.scroll, footer)
}

func (p *page) Enter() {
	if !p.entered {
		p.entered = true
		p.scroll.ScrollToOffset(fyne.NewPos(0, max(p.next.Position().Y+(p.next.Size().Height-p.scroll.Size().Height)/2, 0)))
	}
}

// station is a portrait above a plaque. The next opponent's are ringed in red.
func (p *page) station(level int, next bool) *ui.Button {
	env, id := p.env, p.kind.ID()
	name, number := ui.NewLabel(kinds.OpponentName(env.Words, id, level), ui.Strong.Tight()).Centered(), kinds.LevelNumber(env.Words, id, level)
	plate, lines := ui.Plate(), ui.Column(0, name, ui.NewLabel(number, ui.Caption.Tight()).Centered())
	spoken := ui.JoinNames(name.Text(), number) // the name comes before the picture above it
	halo := &canvas.Circle{FillColor: ui.Paper.Color()}
	if next {
		plate.StrokeColor, plate.StrokeWidth = ui.Accent.Color(), 2
		halo.StrokeColor, halo.StrokeWidth = ui.Accent.Color(), 3
		lines.Add(ui.NewLabel(env.Text("ladder.next"), ui.Caption.Tight().In(ui.Accent)).Centered())
		spoken = ui.JoinNames(spoken, env.Text("ladder.next"))
	}
	picture := ui.Sized(portraitSide+2*haloWidth, portraitSide+2*haloWidth, ui.Stack(halo, rival.Picture(env, id, level, portraitSide)))
	content := ui.Column(2, picture, ui.Center(ui.Stack(plate, ui.Pad(12, 4, lines))))
	return ui.Spot(name, ui.Described(ui.JoinNames(spoken, ui.NameOf(picture, env.Text)), content), func() { p.introduce(level) })
}

// introduce says who a figure was and how it plays, and offers a game.
func (p *page) introduce(level int) {
	env, id := p.env, p.kind.ID()
	figure, _ := ladder.FigureAt(id, level)
	about := func(part string) string { return env.Text("figure." + figure.Key + "_" + part) }
	options := func() {
		env.Profile.Settings.Change(func(s *prefs.Settings) { s.VersusComputer.Level = level })
		env.Go.NewGame(id, shell.Computer)
	}
	env.Dialogs.Sheet(func() *fyne.Container {
		standing := words.Join(kinds.LevelNumber(env.Words, id, level), p.kind.LevelName(level))
		head := ui.HBox(14, rival.Picture(env, id, level, 124), ui.Grow(ui.Column(3,
			ui.NewLabel(kinds.OpponentName(env.Words, id, level), ui.Title),
			ui.NewLabel(about("title"), ui.Note.In(ui.Accent)),
			ui.NewLabel(standing, ui.Caption.Tight()),
			ui.NewLabel(words.Join(env.Text("figure.camp_"+string(figure.Camp)), env.Text("ladder.strength", ladder.Strength(id, level))), ui.Caption.Tight()))))
		play := ui.Card(ui.Column(4,
			ui.NewLabel(about("style"), ui.Strong),
			ui.NewLabel(rival.Record(env, env.Profile.Results.Get().At(id, level)), ui.Caption)))
		return ui.Column(14, ui.Halves(12, head, ui.Column(12, ui.NewLabel(about("life"), ui.Body), play)), ui.Grid(0, ui.Gap,
			ui.Secondary(ui.IconSettings, env.Text("ladder.options"), options),
			ui.Primary(ui.IconPlay, env.Text("menu.play_now"), func() { env.Go.Challenge(id, level) })))
	})
}
