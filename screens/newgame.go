package screens

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/res"
	"chuhe/screens/internal/ui"
)

// newGamePage sets up a game. Each choice is remembered as soon as it is made.
type newGamePage struct {
	*app
	title   string
	variant game.Variant
	choices *prefs.NewGame // part of the settings, unless the game goes on from a record
	// given are the moves of a record that the game goes on from.
	given []game.Move
}

func (a *app) newXiangqiPage(choices *prefs.NewGame, title string) *newGamePage {
	return &newGamePage{app: a, title: title, variant: game.Variant{Kind: game.Xiangqi}, choices: choices}
}

func (p *newGamePage) build() fyne.CanvasObject { return p.buildWith(nil, nil, nil) }

// buildWith adds a tool to the bar, and choices of the opponent and the variant. Each may be nil.
func (p *newGamePage) buildWith(tool, opponent, variant fyne.CanvasObject) fyne.CanvasObject {
	body := ui.Column(18, opponent, p.firstPieceChoice())
	if p.choices.Level > 0 {
		body.Add(p.sideChoice(p.variant.Kind, p.choices.Side, setter(p.app, &p.choices.Side)))
		body.Add(p.levelChoice())
	}
	body.Add(variant)
	if p.takesHandicap() {
		body.Add(p.handicapSection())
	}
	body.Add(p.clockChoice(p.choices.Clock, setter(p.app, &p.choices.Clock)))
	return ui.Page(p.bar(p.title, tool), body, ui.Primary(ui.IconPlay, p.text("newgame.start"), p.start))
}

// firstPieceChoice shows the picture pieces before the first game of someone who may read no Chinese. Otherwise it is nil.
func (p *newGamePage) firstPieceChoice() fyne.CanvasObject {
	if p.variant.Kind != game.Xiangqi || p.language != res.English || p.inProgress.ID != "" {
		return nil
	}
	return ui.Section(p.text("settings.pieces"), p.pieceSetChoice(rebuilding(p.app, setter(p.app, &p.settings.Pictures))))
}

func (p *newGamePage) takesHandicap() bool {
	return p.variant == game.Variant{Kind: game.Xiangqi} && len(p.given) == 0
}

func (p *newGamePage) start() {
	choices := *p.choices
	if !p.takesHandicap() {
		choices.Handicap = play.NoHandicap
	}
	p.startGameAfter(choices.Setup(p.variant, game.Side(p.random.IntN(2))), p.given)
}

func (a *app) sideChoice(kind game.Kind, chosen prefs.SideChoice, choose func(prefs.SideChoice)) fyne.CanvasObject {
	const size = 44
	return ui.Section(a.text("newgame.side"), ui.Choice(0, []ui.Option[prefs.SideChoice]{
		{Value: prefs.FirstSide, Text: a.sideName(kind, game.First), Picture: a.kind(kind).token(game.First, size)},
		{Value: prefs.SecondSide, Text: a.sideName(kind, game.Second), Picture: a.kind(kind).token(game.Second, size)},
		{Value: prefs.RandomSide, Text: a.text("newgame.random"), Picture: ui.Sized(size, size, ui.Center(ui.IconDice.Image(34, ui.Muted)))},
	}, chosen, choose))
}

func (p *newGamePage) levelChoice() fyne.CanvasObject {
	kind, level := p.variant.Kind, p.choices.Level
	var options []ui.Option[int]
	for n := 1; n <= p.kind(kind).levels(); n++ {
		options = append(options, ui.Option[int]{Value: n, Text: strconv.Itoa(n)})
	}
	record := p.text("newgame.no_results")
	if tally := p.results.At(kind, level); tally.Games() > 0 {
		record = p.text("newgame.results", tally.Wins, tally.Draws, tally.Losses)
	}
	section := ui.Section(p.text("newgame.level"), ui.Choice(5, options, level, rebuilding(p.app, setter(p.app, &p.choices.Level))),
		ui.Pad(2, 0, ui.Line(ui.Gap, 1, ui.NewLabel(p.kind(kind).levelName(level), ui.Strong), ui.NewLabel(record, ui.Caption).Trailing())))
	if advice, _ := p.levelAdvice(kind, level); advice != "" {
		section.Add(ui.Pad(2, 0, ui.NewLabel(advice, ui.Note.In(ui.Accent))))
	}
	return section
}

// rebuilding is for a choice on which other parts of the page depend.
func rebuilding[T any](a *app, choose func(T)) func(T) {
	return func(value T) {
		choose(value)
		a.rebuild()
	}
}

// levelAdvice suggests another level after a run of wins or losses. Otherwise its text is empty.
func (a *app) levelAdvice(kind game.Kind, level int) (text string, suggested int) {
	streak := a.results.At(kind, level).Streak
	switch suggested = a.results.Suggest(kind, level, a.kind(kind).levels()); {
	case suggested > level:
		return a.text("newgame.move_up", streak, suggested), suggested
	case suggested < level:
		return a.text("newgame.move_down", suggested), suggested
	default:
		return "", level
	}
}

func (p *newGamePage) handicapSection() fyne.CanvasObject {
	givers := []ui.Option[bool]{
		{Value: false, Text: p.text("newgame.computer_gives")},
		{Value: true, Text: p.text("newgame.you_give")},
	}
	if p.choices.Level == 0 {
		givers = []ui.Option[bool]{
			{Value: true, Text: p.text("newgame.side_gives", p.sideName(game.Xiangqi, game.First))},
			{Value: false, Text: p.text("newgame.side_gives", p.sideName(game.Xiangqi, game.Second))},
		}
	}
	section := p.handicapChoice(p.choices.Handicap, rebuilding(p.app, setter(p.app, &p.choices.Handicap)))
	if p.choices.Handicap != play.NoHandicap {
		section.Add(ui.Choice(0, givers, p.choices.OwnHandicap, setter(p.app, &p.choices.OwnHandicap)))
	}
	return section
}

func (a *app) handicapChoice(chosen play.Handicap, choose func(play.Handicap)) *fyne.Container {
	var options []ui.Option[play.Handicap]
	for _, handicap := range []play.Handicap{play.NoHandicap, play.OneHorse, play.TwoHorses, play.OneChariot} {
		options = append(options, ui.Option[play.Handicap]{Value: handicap, Text: a.handicapText(handicap)})
	}
	return ui.Section(a.text("newgame.handicap"), ui.Choice(0, options, chosen, choose))
}

func (a *app) handicapText(handicap play.Handicap) string {
	if handicap == play.NoHandicap {
		return a.text("newgame.no_handicap")
	}
	return a.text("newgame.handicap_" + string(handicap))
}

var timeControls = []play.TimeControl{
	{},
	{Base: 3 * time.Minute, Increment: 2 * time.Second},
	{Base: 5 * time.Minute, Increment: 3 * time.Second},
	{Base: 10 * time.Minute, Increment: 5 * time.Second},
	{Base: 20 * time.Minute, Increment: 10 * time.Second},
	{Base: 60 * time.Minute, Increment: 30 * time.Second},
}

func (a *app) clockChoice(chosen play.TimeControl, choose func(play.TimeControl)) fyne.CanvasObject {
	var options []ui.Option[play.TimeControl]
	for _, control := range timeControls {
		options = append(options, ui.Option[play.TimeControl]{Value: control, Text: a.timeControlText(control)})
	}
	return ui.Section(a.text("newgame.clock"), ui.Choice(3, options, chosen, choose),
		ui.Pad(2, 0, ui.NewLabel(a.text("newgame.clock_detail"), ui.Caption)))
}

func (a *app) timeControlText(control play.TimeControl) string {
	if !control.Limited() {
		return a.text("newgame.no_clock")
	}
	return a.text("newgame.time_control", int(control.Base/time.Minute), int(control.Increment/time.Second))
}
