package screens

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/ui"
)

// challengePage chooses the terms on which to ask a player for a game.
type challengePage struct {
	room     *roomPage
	opponent string
}

// remembered returns a callback that stores a choice for the next challenge too.
func remembered[T any](a *app, field *T) func(T) {
	return func(value T) {
		*field = value
		a.saveNearby(nil)
	}
}

func (p *challengePage) build() fyne.CanvasObject {
	a := p.room.app
	kind, choices := p.terms().Variant.Kind, &a.nearby.Challenge
	body := ui.Column(18,
		ui.Choice(0, []ui.Option[game.Kind]{
			{Value: game.Xiangqi, Text: a.kindName(game.Xiangqi)},
			{Value: game.Gomoku, Text: a.kindName(game.Gomoku)},
		}, kind, rebuilding(a, remembered(a, &a.nearby.Kind))),
		a.sideChoice(kind, choices.Side, remembered(a, &choices.Side)))
	if kind == game.Gomoku {
		body.Add(a.gomokuVariantChoice())
	} else {
		body.Add(p.handicapSection())
	}
	body.Add(a.clockChoice(choices.Clock, remembered(a, &choices.Clock)))
	return ui.Page(a.bar(a.text("lan.challenge_title", p.opponent), nil), body, ui.Primary(ui.IconPlay, a.text("lan.send"), p.send))
}

func (p *challengePage) handicapSection() fyne.CanvasObject {
	a := p.room.app
	choices := &a.nearby.Challenge
	section := a.handicapChoice(choices.Handicap, rebuilding(a, remembered(a, &choices.Handicap)))
	if choices.Handicap != play.NoHandicap {
		section.Add(ui.Choice(0, []ui.Option[bool]{
			{Value: false, Text: a.text("lan.they_give")},
			{Value: true, Text: a.text("lan.you_give")},
		}, choices.OwnHandicap, remembered(a, &choices.OwnHandicap)))
	}
	return section
}

func (p *challengePage) terms() wire.Terms {
	choices := p.room.nearby.Challenge
	terms := wire.Terms{
		Variant: game.Variant{Kind: game.Xiangqi}, Clock: choices.Clock,
		Side: choices.Side.Side(game.First), RandomSide: choices.Side == prefs.RandomSide,
	}
	if p.room.nearby.Kind == game.Gomoku {
		terms.Variant = p.room.settings.Gomoku.Variant()
	} else if choices.Handicap != play.NoHandicap {
		terms.Handicap, terms.TakesHandicap = choices.Handicap, !choices.OwnHandicap
	}
	return terms
}

func (p *challengePage) send() {
	p.room.client.Challenge(p.opponent, p.terms())
	p.room.pop()
	ui.FindScroll(p.room.pageLayer).ScrollToTop()
}

func (p *roomPage) challengeCard(c wire.Challenge) fyne.CanvasObject {
	own := c.From == p.shown.self
	icon, title := ui.IconPlay, p.text("lan.challenged", c.From)
	var answers fyne.CanvasObject = ui.Grid(0, ui.Gap,
		ui.Secondary(ui.IconClose, p.text("game.decline"), func() { p.client.Reply(c, false) }),
		ui.Primary(ui.IconCheck, p.text("lan.accept_challenge"), func() { p.client.Reply(c, true) }))
	if own {
		icon, title = ui.IconHourglass, p.text("lan.waiting_for", c.To)
		answers = ui.Secondary(ui.IconClose, p.text("lan.withdraw"), p.client.Withdraw)
	}
	words := ui.Column(4, ui.NewLabel(title, ui.Heading), ui.NewLabel(p.termsText(c.Terms, own), ui.Note.In(ui.Muted)))
	return ui.Card(ui.Column(14, ui.Line(12, 1, icon.Image(28, ui.Accent), words), answers))
}

// termsText describes a challenge to the player who made it, or to the other.
func (a *app) termsText(terms wire.Terms, challenger bool) string {
	side := terms.Side
	if !challenger {
		side = side.Other()
	}
	sides := a.text("lan.you_play", a.sideName(terms.Variant.Kind, side))
	if terms.RandomSide {
		sides = a.text("lan.random_sides")
	}
	var odds string
	if terms.Handicap != play.NoHandicap {
		odds = a.text("lan.odds_taken", a.handicapText(terms.Handicap))
		if terms.TakesHandicap != challenger {
			odds = a.text("lan.odds_given", a.handicapText(terms.Handicap))
		}
	}
	return joinDetails(a.variantText(terms.Variant), sides, a.timeControlText(terms.Clock), odds)
}

func (a *app) variantText(variant game.Variant) string {
	switch {
	case variant.FEN != "":
		return joinDetails(a.kindName(variant.Kind), a.text("lan.set_position"))
	case variant.Kind == game.Gomoku:
		return joinDetails(a.kindName(variant.Kind), a.gomokuVariantText(variant))
	default:
		return a.kindName(variant.Kind)
	}
}

func (a *app) kindName(kind game.Kind) string {
	if kind == game.Gomoku {
		return a.text("gomoku.name")
	}
	return a.text("lan.xiangqi")
}
