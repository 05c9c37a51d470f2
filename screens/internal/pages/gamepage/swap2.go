package gamepage

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// choiceRow has a button for each choice of a Swap2 opening. It shows only while a person must choose.
type choiceRow struct {
	Container *fyne.Container
	end       *End
	shown     []play.Choice
	buttons   []*ui.Button
}

func newChoiceRow(end *End) *choiceRow {
	row := &choiceRow{Container: ui.Stack(), end: end}
	row.Container.Hide()
	return row
}

func (r *choiceRow) draw() {
	table := r.end.page.table
	var choices []play.Choice
	if table.HumanToMove() && r.end.acts() {
		choices = table.Game().Choices()
	}
	if !slices.Equal(choices, r.shown) {
		r.show(choices)
	}
	for i, button := range r.buttons {
		button.SetChosen(r.shown[i] == table.HintedChoice())
	}
}

func (r *choiceRow) show(choices []play.Choice) {
	r.shown, r.buttons = choices, nil
	var objects []fyne.CanvasObject
	for _, choice := range choices {
		button := ui.Chip(r.picture(choice), r.end.page.env.Text("gomoku_swap2.choice_"+string(choice)), func() {
			_ = r.end.page.table.Choose(choice) // refused only if the turn or the game has just ended, which an event will show
		})
		r.buttons, objects = append(r.buttons, button), append(objects, button)
	}
	ui.Replace(r.Container, shell.AnswerRow(objects...))
	ui.SetVisible(r.Container, len(choices) > 0)
	ui.Relayout(r.end.page.stage) // Fyne would leave the stage as it is, and push the tools off the screen
}

func (r *choiceRow) picture(choice play.Choice) fyne.CanvasObject {
	const size = 22
	switch choice {
	case play.TakeBlack:
		return r.end.page.kind.Token(game.First, size)
	case play.TakeWhite:
		return r.end.page.kind.Token(game.Second, size)
	default:
		return ui.IconAdd.Image(size, ui.Accent)
	}
}

// numbersPlayers reports whether two people share the device in a game where their colours cannot name them.
func (p *Page) numbersPlayers() bool {
	g := p.Game()
	return g.Setup().TwoPlayers() && (g.Setup().Swap2 || g.Series() != play.Series{})
}

func (p *Page) playerNumber(side game.Side) string {
	return p.env.Text("gomoku_swap2.player", p.Game().Player(side)+1)
}

// openingName is empty once the opening is over.
func (p *Page) openingName() string {
	if !p.Game().InOpening() {
		return ""
	}
	return p.env.Text("gomoku_swap2.name")
}

// openingStatus says who must place stones or choose.
func (p *Page) openingStatus(yours bool) string {
	g := p.Game()
	switch choosing := g.Choices() != nil; {
	case yours && choosing:
		return p.env.Text("gomoku_swap2.your_choice")
	case yours:
		return p.env.Text("game.your_move")
	case choosing:
		return p.env.Text("gomoku_swap2.chooses", p.SeatName(g.ToAct()))
	default:
		return p.env.Text("gomoku_swap2.places", p.SeatName(g.ToAct()))
	}
}

// openingRemark says what to do at this step of a Swap2 opening, or how it came out. Otherwise it is empty.
func (p *Page) openingRemark() string {
	g := p.Game()
	if taken, ok := g.JustTaken(); ok {
		return p.coloursRemark(taken)
	}
	stones, choosing := strconv.Itoa(g.Len()), g.Choices() != nil
	switch {
	case !g.InOpening():
		return ""
	case !p.table.HumanToMove() && choosing:
		return p.env.Text("gomoku_swap2.computer_choosing")
	case !p.table.HumanToMove():
		return p.env.Text("gomoku_swap2.computer_placing")
	case choosing && p.numbersPlayers():
		return p.env.Text("gomoku_swap2.choose_"+stones, p.SeatName(g.ToAct()))
	case choosing:
		return p.env.Text("gomoku_swap2.answer_computer_" + stones)
	default:
		return p.env.Text("gomoku_swap2.place_" + stones)
	}
}

func (p *Page) coloursRemark(taken game.Side) string {
	colour, other := p.sideName(taken), p.sideName(taken.Other())
	switch own, alone := p.Game().Setup().OnlyHuman(); {
	case !alone:
		return p.env.Text("gomoku_swap2.player_took", colour, other, p.SeatName(taken), p.SeatName(taken.Other()))
	case own == taken:
		return p.env.Text("gomoku_swap2.you_took", colour, other)
	default:
		return p.env.Text("gomoku_swap2.computer_took", colour, other)
	}
}
