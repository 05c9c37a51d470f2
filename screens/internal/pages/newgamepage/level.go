package newgamepage

import (
	"math/rand/v2"
	"strconv"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/rival"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// Challenge starts a game against a level, with no questions. It keeps the player's
// usual side and clock, but takes no handicap, so that the game counts.
func Challenge(env *shell.Env, kind kinds.Kind, random *rand.Rand, level int) {
	settings := env.Settings()
	chosen := *settings.NewGame(kind.ID(), false)
	chosen.Level, chosen.Handicap = level, play.NoHandicap
	setup := chosen.Setup(kind.Variant(), game.Side(random.IntN(2)))
	setup.Swap2 = kind.Swap2Chosen()
	env.Go.Start(setup, nil)
}

func (p *page) levelChoice() fyne.CanvasObject {
	env, id, level := p.env, p.kind.ID(), p.chosen().Level
	var options []ui.Option[int]
	for i, each := range ladder.Levels(id) {
		options = append(options, ui.Option[int]{Value: each, Text: strconv.Itoa(i + 1), Picture: p.levelPicture(each)})
	}
	name, about := p.kind.LevelName(level), env.Text("ladder.strength", ladder.Strength(id, level))
	if figure, ok := ladder.FigureAt(id, level); ok {
		name, about = kinds.OpponentName(env.Words, id, level), words.Join(name, about)+"\n"+env.Text("figure."+figure.Key+"_style")
	}
	record := ui.NewLabel(rival.Record(env, env.Profile.Results.Get().At(id, level)), ui.Caption).Trailing()
	choose := shell.ThenRebuild(env, func(level int) { p.change(func(n *prefs.NewGame) { n.Level = level }) })
	return ui.Section(env.Text("newgame.level"), ui.Choice(5, options, level, choose),
		ui.Pad(2, 0, ui.Column(2, ui.HBox(ui.Gap, ui.NewLabel(name, ui.Strong), ui.Grow(record)), ui.NewLabel(about, ui.Caption))))
}

// levelPicture is a figure's portrait. A level with no figure has only its seal, or nil.
func (p *page) levelPicture(level int) fyne.CanvasObject {
	env, id := p.env, p.kind.ID()
	if _, ok := ladder.FigureAt(id, level); ok {
		return ui.Described(kinds.OpponentName(env.Words, id, level), rival.Picture(env, id, level, 42))
	}
	if env.Profile.Results.Get().Beaten(id, level) {
		return ui.Described(env.Text("ladder.beaten"), ui.Sized(16, 16, rival.WinSeal(env)))
	}
	return nil
}
