package nearbypage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/lan"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/choices"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// challengePage chooses the terms on which to ask a player for a game. They are remembered for the next challenge.
type challengePage struct {
	env      *shell.Env
	kinds    kinds.Registry
	client   *lan.Client
	opponent string
}

func (p *roomPage) openChallenge(opponent string) {
	p.env.Nav.Open(&challengePage{env: p.env, kinds: p.opener.Kinds, client: p.client(), opponent: opponent})
}

// kind is the game that was chosen last, if the app has it. The page shows which.
func (p *challengePage) kind() kinds.Kind {
	if kind, err := p.kinds.Of(p.env.Profile.Nearby.Get().Kind); err == nil {
		return kind
	}
	return p.kinds[0]
}

func (p *challengePage) Build() fyne.CanvasObject {
	env, kind, nearby := p.env, p.kind(), p.env.Profile.Nearby
	form := choices.Form{Env: env, Kind: kind, Chosen: nearby.Get().Challenge, Change: func(change func(*prefs.NewGame)) {
		nearby.Change(func(n *prefs.Nearby) { change(&n.Challenge) })
	}}
	var games []ui.Option[game.Kind]
	for _, each := range p.kinds {
		games = append(games, ui.Option[game.Kind]{Value: each.ID(), Text: each.Name()})
	}
	chooseGame := shell.ThenRebuild(env, func(id game.Kind) { nearby.Change(func(n *prefs.Nearby) { n.Kind = id }) })
	body := ui.Column(18, ui.Choice(0, games, kind.ID(), chooseGame), form.Side(), kind.VariantChoice())
	if kind.Can(kinds.Handicap) {
		body.Add(form.Handicap([]ui.Option[bool]{{Value: false, Text: env.Text("lan.they_give")}, {Value: true, Text: env.Text("lan.you_give")}}))
	}
	body.Add(form.Clock())
	body.Add(form.Judging())
	return ui.Page(env.Bar(env.Text("lan.challenge_title", p.opponent), nil), body, ui.Primary(ui.IconPlay, env.Text("lan.send"), p.send))
}

func (p *challengePage) send() {
	kind, chosen := p.kind(), p.env.Profile.Nearby.Get().Challenge
	terms := wire.Terms{Variant: kind.Variant(), Clock: chosen.Clock, Side: chosen.Side.Side(game.First), RandomSide: chosen.Side == prefs.RandomSide}
	if kind.Can(kinds.Handicap) && chosen.Handicap != play.NoHandicap {
		terms.Handicap, terms.TakesHandicap = chosen.Handicap, !chosen.OwnHandicap
	}
	p.client.Challenge(p.opponent, terms)
	p.env.Nav.Pop()
	p.env.Nav.ScrollToTop()
}

func (p *roomPage) challengeCard(c wire.Challenge) fyne.CanvasObject {
	env, own := p.env, c.From == p.shown.self
	icon, title := ui.IconPlay, env.Text("lan.challenged", c.From)
	var answers fyne.CanvasObject = ui.Grid(0, ui.Gap,
		ui.Secondary(ui.IconClose, env.Text("game.decline"), func() { p.client().Reply(c, false) }),
		ui.Primary(ui.IconCheck, env.Text("lan.accept_challenge"), func() { p.client().Reply(c, true) }))
	if own {
		icon, title = ui.IconHourglass, env.Text("lan.waiting_for", c.To)
		answers = ui.Secondary(ui.IconClose, env.Text("lan.withdraw"), p.client().Withdraw)
	}
	lines := ui.Column(4, ui.NewLabel(title, ui.Heading), ui.NewLabel(p.termsText(c.Terms, own), ui.Note.In(ui.Muted)))
	return ui.Card(ui.Column(14, ui.HBox(12, icon.Image(28, ui.Accent), ui.Grow(lines)), answers))
}

// termsText describes a challenge to the player who made it, or to the other.
func (p *roomPage) termsText(terms wire.Terms, challenger bool) string {
	w := p.env.Words
	kind, err := p.opener.Kinds.Of(terms.Variant.Kind)
	if err != nil {
		return p.opener.Kinds.Name(terms.Variant.Kind)
	}
	variant := kind.VariantText(terms.Variant)
	if terms.Variant.FEN != "" {
		variant = w.Text("lan.set_position")
	}
	side := terms.Side
	if !challenger {
		side = side.Other()
	}
	sides := w.Text("lan.you_play", w.Side(kind.ID(), side))
	if terms.RandomSide {
		sides = w.Text("lan.random_sides")
	}
	var odds string
	if terms.Handicap != play.NoHandicap {
		odds = w.Text("lan.odds_taken", w.Handicap(terms.Handicap))
		if terms.TakesHandicap != challenger {
			odds = w.Text("lan.odds_given", w.Handicap(terms.Handicap))
		}
	}
	var judging string
	if kind.Can(kinds.ChooseJudging) {
		judging = w.Judging(terms.Variant.Judging)
	}
	return words.Join(kind.Name(), variant, sides, w.TimeControl(terms.Clock), odds, judging)
}
