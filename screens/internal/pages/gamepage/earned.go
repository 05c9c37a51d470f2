package gamepage

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/mate"
	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/rival"
	"chuhe/screens/internal/ui"
)

func (p *Page) earned() ladder.Earned { return p.env.Profile.Results.Get().EarnedBy(p.saved()) }

func (p *Page) rating() ladder.Rating { return p.env.Profile.Results.Get().Ratings[p.kind.ID()] }

// placing reports whether this game is being played for the placement match, in which no help is given.
func (p *Page) placing() bool {
	_, level, fair := ladder.Fair(p.Game().Setup())
	return fair && !p.Game().Outcome().Over() && p.rating().Placement.Awaits(p.kind.ID(), level) && p.saved().Unaided
}

// honours lists what the game has earned, or is nil.
func (p *Page) honours() fyne.CanvasObject {
	const side = 28
	env, earned := p.env, p.earned()
	var lines []fyne.CanvasObject
	add := func(picture fyne.CanvasObject, text string) {
		lines = append(lines, ui.HBox(ui.Gap, ui.Sized(side, side, picture), ui.Grow(ui.NewLabel(text, ui.Note.Bold()))))
	}
	if earned.Seal {
		_, level, _ := ladder.Fair(p.Game().Setup())
		add(rival.WinSeal(env), env.Text("ladder.earned_seal", kinds.OpponentName(env.Words, p.kind.ID(), level)))
	}
	if earned.Mate != mate.NoPattern {
		add(rival.MateSeal(env, earned.Mate, rival.Solid), env.Text("ladder.earned_mate", env.Text("mate."+string(earned.Mate))))
	}
	if earned.NewBest {
		add(ui.IconStar.Image(side, ui.Accent), env.Text("ladder.earned_best"))
	} else if earned.Rated && earned.Before == 0 && p.rating().Points() > 0 {
		add(ui.IconChart.Image(side, ui.Accent), env.Text("ladder.earned_rating"))
	}
	if lines == nil {
		return nil
	}
	plate := ui.Plate()
	plate.FillColor, plate.StrokeWidth = ui.Wash.Color(), 0
	return ui.Stack(plate, ui.Pad(12, 7, ui.Column(4, lines...)))
}

func figureLabel(text string, tint ui.Tint) *ui.Label {
	return ui.NewLabel(text, ui.Heading.In(tint)).Centered()
}

// figures are the game's length, the accuracy and the rating, as far as it has them.
func (p *Page) figures() fyne.CanvasObject {
	length, caption := 0, "ladder."+string(p.kind.ID())+"_length"
	if g := p.Game(); g.Len() > 0 {
		length = p.kind.MoveNumber(g.Mover(0), g.Len()-1)
	}
	figures := []fyne.CanvasObject{ui.Figure(figureLabel(strconv.Itoa(length), ui.Ink), p.env.Text(caption))}
	if p.accuracy != nil {
		figures = append(figures, p.accuracy.build())
	}
	return ui.Pad(4, 8, ui.Grid(0, 2, append(figures, p.ratingFigure())...))
}

// ratingFigure is nil unless the game was against a level, on even terms.
func (p *Page) ratingFigure() fyne.CanvasObject {
	env, earned, rating := p.env, p.earned(), p.rating()
	if _, _, fair := ladder.Fair(p.Game().Setup()); !fair {
		return nil
	}
	points, caption := strconv.Itoa(rating.Points()), env.Text("ladder.rating")
	switch change := rating.Points() - earned.Before; {
	case !earned.Rated && !p.saved().Unaided:
		return ui.Figure(figureLabel("–", ui.Muted), env.Text("ladder.aided"))
	case !earned.Rated:
		return ui.Figure(figureLabel("–", ui.Muted), env.Text("ladder.not_rated"))
	case rating.Placement.Underway():
		return ui.Figure(figureLabel(fmt.Sprintf("%d / %d", rating.Placement.Played, ladder.PlacementGames), ui.Ink), env.Text("ladder.placing"))
	case earned.Before == 0 || change == 0:
		return ui.Figure(figureLabel(points, ui.Ink), caption)
	case change > 0:
		return ui.Figure(figureLabel(points, ui.Good), fmt.Sprintf("%s +%d", caption, change))
	default:
		return ui.Figure(figureLabel(points, ui.Ink), fmt.Sprintf("%s −%d", caption, -change))
	}
}

// nextOpponent leads on to another level, or to the next game of a placement match. Otherwise it is nil.
func (p *Page) nextOpponent() fyne.CanvasObject {
	if !p.leadsOn() {
		return nil
	}
	_, level, _ := ladder.Fair(p.Game().Setup())
	return rival.NextBanner(p.env, p.kind, level, 56)
}

func (p *Page) leadsOn() bool {
	own, level, fair := ladder.Fair(p.Game().Setup())
	next, id := p.env.Profile.Results.Get().Next(p.kind.ID(), level), p.kind.ID()
	if p.rating().Placement.Underway() || p.rating().Placed {
		return fair
	}
	won := p.Game().Outcome().Result == game.WinFor(own)
	return fair && next != level && won == (ladder.Rung(id, next) > ladder.Rung(id, level))
}

func (p *Page) firstPlayersSide() game.Side {
	if p.Game().Player(game.First) == 0 {
		return game.First
	}
	return game.Second
}

// runningScore is nil unless two players share the device.
func (p *Page) runningScore() fyne.CanvasObject {
	if !p.Game().Setup().TwoPlayers() {
		return nil
	}
	env, score, first := p.env, p.Game().Score(), p.firstPlayersSide()
	player := func(side game.Side) fyne.CanvasObject {
		return ui.Figure(ui.Center(p.token(side, 36)), p.playerNumber(side))
	}
	tally := ui.Column(0, ui.NewLabel(fmt.Sprintf("%d : %d", score.Wins[0], score.Wins[1]), ui.Title).Centered())
	if score.Draws > 0 {
		tally.Add(ui.NewLabel(env.Text("ladder.draws", score.Draws), ui.Caption.Tight()).Centered())
	}
	return ui.Card(ui.Column(6, ui.Grid(0, 0, player(first), ui.Middle(tally), player(first.Other())),
		ui.NewLabel(env.Text("ladder.swap"), ui.Caption.Tight()).Centered()))
}
