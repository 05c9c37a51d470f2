// Package newgamepage sets up a game on this device.
package newgamepage

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/choices"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// page remembers each choice in the settings as soon as it is made, unless the game goes on from a record.
type page struct {
	env      *shell.Env
	kind     kinds.Kind
	random   *rand.Rand
	opponent shell.Opponent
	from     *continuation // nil for a game from the usual start
}

// New returns the page for a game from the usual start.
func New(env *shell.Env, kind kinds.Kind, random *rand.Rand, opponent shell.Opponent) shell.Page {
	return &page{env: env, kind: kind, random: random, opponent: opponent}
}

func (p *page) twoPlayers() bool {
	return p.opponent == shell.Friend || p.opponent == shell.AskOpponent && p.env.Settings().Gomoku.OnOneDevice
}

func (p *page) chosen() prefs.NewGame {
	if p.from != nil {
		return p.from.choices
	}
	settings := p.env.Settings()
	return *settings.NewGame(p.kind.ID(), p.twoPlayers())
}

func (p *page) change(change func(*prefs.NewGame)) {
	if p.from != nil {
		change(&p.from.choices)
		return
	}
	p.env.Profile.Settings.Change(func(s *prefs.Settings) { change(s.NewGame(p.kind.ID(), p.twoPlayers())) })
}

func (p *page) Build() fyne.CanvasObject {
	env, form := p.env, choices.Form{Env: p.env, Kind: p.kind, Chosen: p.chosen(), Change: p.change}
	bar, body := env.Bar(opponentText(env, p.opponent), nil), ui.Column(18)
	if p.opponent == shell.AskOpponent {
		bar = env.Bar(p.kind.Name(), env.HelpTool(p.kind.HelpTopic()))
		body.Add(p.opponentChoice())
	}
	if p.twoPlayers() {
		body.Add(choices.FaceToFace(env))
	}
	body.Add(p.firstPieceChoice())
	if !p.twoPlayers() {
		body.Add(p.levelChoice())
	}
	if p.from == nil {
		body.Add(p.kind.OpeningChoice()) // above the side, whose meaning it changes
	}
	if !p.twoPlayers() {
		body.Add(p.sideChoice(form))
	}
	if p.from == nil {
		body.Add(p.kind.VariantChoice())
	}
	if p.takesHandicap() {
		body.Add(form.Handicap(p.handicapGivers()))
	}
	body.Add(form.Clock())
	if p.from == nil {
		body.Add(form.Judging())
	}
	return ui.Page(bar, body, ui.Primary(ui.IconPlay, env.Text("newgame.start"), p.start))
}

func opponentText(env *shell.Env, opponent shell.Opponent) string {
	if opponent == shell.Friend {
		return env.Text("menu.two_players")
	}
	return env.Text("menu.play")
}

func (p *page) opponentChoice() fyne.CanvasObject {
	env := p.env
	choose := shell.ThenRebuild(env, shell.SaveSetting(env, func(s *prefs.Settings, two bool) { s.Gomoku.OnOneDevice = two }))
	return ui.Grid(0, 8,
		ui.Tile(ui.IconComputer, env.Text("gomoku.computer"), func() { choose(false) }).SetChosen(!p.twoPlayers()),
		ui.Tile(ui.IconPeople, env.Text("menu.two_players"), func() { choose(true) }).SetChosen(p.twoPlayers()),
		ui.Tile(ui.IconNetwork, env.Text("lan.tile"), func() {
			env.Profile.Nearby.Change(func(n *prefs.Nearby) { n.Kind = p.kind.ID() })
			env.Go.Nearby()
		}))
}

func (p *page) swap2() bool { return p.from == nil && p.kind.Swap2Chosen() }

func (p *page) sideChoice(form choices.Form) fyne.CanvasObject {
	if p.swap2() {
		return form.Opener()
	}
	return form.Side()
}

// firstPieceChoice shows the picture pieces before the first game of someone who may read no Chinese. Otherwise it is nil.
func (p *page) firstPieceChoice() fyne.CanvasObject {
	if !p.kind.Can(kinds.PicturePieces) || p.env.Words.ReadsChinese() || p.env.Profile.Games().Of(p.kind.ID()).ID != "" {
		return nil
	}
	return ui.Section(p.env.Text("settings.pieces"), xiangqi.PieceSetChoice(p.env))
}

func (p *page) handicapGivers() []ui.Option[bool] {
	w := p.env.Words
	if p.twoPlayers() {
		return []ui.Option[bool]{
			{Value: true, Text: w.Text("newgame.side_gives", w.Side(p.kind.ID(), game.First))},
			{Value: false, Text: w.Text("newgame.side_gives", w.Side(p.kind.ID(), game.Second))},
		}
	}
	return []ui.Option[bool]{{Value: false, Text: w.Text("newgame.computer_gives")}, {Value: true, Text: w.Text("newgame.you_give")}}
}

// startingPoint returns the variant, and the moves that are on its board already.
func (p *page) startingPoint() (game.Variant, []game.Move) {
	if p.from != nil {
		return p.from.variant, p.from.moves
	}
	return p.kind.Variant(), nil
}

func (p *page) takesHandicap() bool {
	variant, moves := p.startingPoint()
	return p.kind.Can(kinds.Handicap) && variant.FEN == "" && len(moves) == 0
}

func (p *page) start() {
	chosen := p.chosen()
	if !p.takesHandicap() {
		chosen.Handicap = play.NoHandicap
	}
	variant, moves := p.startingPoint()
	setup := chosen.Setup(variant, game.Side(p.random.IntN(2)))
	setup.Swap2 = p.swap2()
	p.env.Go.Start(setup, moves)
}
