package play

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"chuhe/internal/game"
)

// In gomoku's Swap2 opening one player, the opener, places three stones. The other takes a
// colour, or adds two stones and lets the opener take one. Until a colour is taken the opener
// has the seat of game.First. If the choice goes the other way, the players change seats.
//
// A game's history is thus a list of steps, each a move or a choice. Without Swap2 every step is a move.

// Choice is a player's answer to the stones of a Swap2 opening.
type Choice string

// The choices.
const (
	NoChoice  Choice = ""
	TakeBlack Choice = "black"
	TakeWhite Choice = "white"
	AddTwo    Choice = "add_two"
)

// ErrMustChoose refuses a stone while the opening waits for a Choice.
var ErrMustChoose = errors.New("a colour must be chosen first")

// Decision is one choice and the time that it took.
type Decision struct {
	Choice Choice        `json:"choice"`
	Spent  time.Duration `json:"spent_ns,omitempty"`
}

// SavedSwap2 is the choices of a Swap2 opening, as they are stored.
type SavedSwap2 struct {
	Made []Decision `json:"made,omitempty"`
	// Undone are the choices that were taken back, in the order of play.
	Undone []Decision `json:"undone,omitempty"`
}

// choicePoints are the opening's two choices: the stones on the board at each, its options, and
// the option that makes the players change seats. The second comes only after AddTwo.
var choicePoints = [...]struct {
	stones  int
	options []Choice
	swap    Choice
}{
	{3, []Choice{TakeBlack, TakeWhite, AddTwo}, TakeBlack},
	{5, []Choice{TakeBlack, TakeWhite}, TakeWhite},
}

// stepOfChoice returns the index, among all the steps, of the first or second choice.
func stepOfChoice(index int) int { return choicePoints[index].stones + index }

// InOpening reports whether the game has a Swap2 opening in which no colour has been taken.
func (g *Game) InOpening() bool {
	return g.setup.Swap2 && (g.decided == 0 || g.decisions[g.decided-1].Choice == AddTwo)
}

// Choices returns the options of the player who must choose now, or nil.
func (g *Game) Choices() []Choice {
	if !g.InOpening() || g.played < choicePoints[g.decided].stones || g.Outcome().Over() {
		return nil
	}
	return slices.Clone(choicePoints[g.decided].options)
}

// Choose answers the opening's stones for the side to act. An answer that comes too late
// ends the game on time and returns ErrOver.
func (g *Game) Choose(choice Choice, now time.Time) error {
	if g.CheckFlag(now); g.Outcome().Over() {
		return ErrOver
	}
	if !slices.Contains(g.Choices(), choice) {
		return fmt.Errorf("%q cannot be chosen now", choice)
	}
	g.dropUndone()
	g.decisions = append(g.decisions, Decision{Choice: choice, Spent: g.turnTime(now)})
	g.setDecided(len(g.decisions))
	g.startTurn(now)
	return nil
}

// SeatsSwapped reports whether the opening has made the players change seats.
func (g *Game) SeatsSwapped() bool {
	return g.decided > 0 && g.decisions[g.decided-1].Choice == choicePoints[g.decided-1].swap
}

// Opener returns the present side of the player who places the first stones of a Swap2 opening.
func (g *Game) Opener() game.Side {
	if g.SeatsSwapped() {
		return game.Second
	}
	return game.First
}

// StartingSetup returns the setup with the players in the seats where they began.
func (g *Game) StartingSetup() Setup {
	if g.SeatsSwapped() {
		return g.setup.Swapped()
	}
	return g.setup
}

// JustTaken returns the side that was taken in the opening, from that choice until a person next places a stone.
func (g *Game) JustTaken() (side game.Side, ok bool) {
	if g.decided == 0 || g.InOpening() {
		return game.First, false
	}
	choice := stepOfChoice(g.decided - 1)
	for step := choice + 1; step < g.steps(); step++ {
		if g.setup.Seats[g.actor(step)].Kind == Human {
			return game.First, false
		}
	}
	return g.actor(choice), true
}

// ToAct returns the side whose player must move or choose, and whose clock runs.
// It differs from Turn only in a Swap2 opening, where a player places stones of both colours.
func (g *Game) ToAct() game.Side { return g.actor(g.steps()) }

// steps returns the number of moves and choices that have been made and not taken back.
func (g *Game) steps() int { return g.played + g.decided }

// actor returns the present side of the player who took a step, or who is to take the next.
func (g *Game) actor(step int) game.Side {
	switch {
	case !g.InOpening() && (g.decided == 0 || step > stepOfChoice(g.decided-1)):
		return g.Mover(step - g.decided)
	case step < stepOfChoice(0) || step == stepOfChoice(1):
		return g.Opener()
	default:
		return g.Opener().Other()
	}
}

// choicesBefore counts the choices among the first steps, including those that can be redone.
func (g *Game) choicesBefore(step int) (count int) {
	for count < len(g.decisions) && stepOfChoice(count) < step {
		count++
	}
	return count
}

// spentOn returns the time that a step took.
func (g *Game) spentOn(step int) time.Duration {
	choices := g.choicesBefore(step)
	if g.choicesBefore(step+1) > choices {
		return g.decisions[choices].Spent
	}
	return g.plies[step-choices].Spent
}

// setDecided makes the first choices stand, and seats the players accordingly.
func (g *Game) setDecided(count int) {
	g.setup, g.decided = g.StartingSetup(), count
	if g.SeatsSwapped() {
		g.setup = g.setup.Swapped()
	}
}

func (g *Game) saveSwap2() *SavedSwap2 {
	if !g.setup.Swap2 {
		return nil
	}
	return &SavedSwap2{
		Made:   append([]Decision(nil), g.decisions[:g.decided]...),
		Undone: append([]Decision(nil), g.decisions[g.decided:]...),
	}
}

// restoreSwap2 takes the choices of a saved game, whose seats are already as those choices left them.
func (g *Game) restoreSwap2(saved Saved) error {
	g.setup.Swap2 = saved.Swap2 != nil
	if saved.Swap2 == nil {
		return nil
	}
	if v := g.setup.Variant; v.Kind != game.Gomoku || v.FEN != "" || g.setup.Continued || g.setup.Odds != (Odds{}) {
		return errors.New("a Swap2 opening needs an empty gomoku board")
	}
	g.decisions, g.decided = slices.Concat(saved.Swap2.Made, saved.Swap2.Undone), len(saved.Swap2.Made)
	if !choicesFit(saved.Swap2.Made, len(saved.Plies)) || !choicesFit(g.decisions, len(g.plies)) {
		return errors.New("the choices of the Swap2 opening do not fit its stones")
	}
	return nil
}

// choicesFit reports whether a game with so many stones can have had exactly these choices.
func choicesFit(decisions []Decision, stones int) bool {
	for i, decision := range decisions {
		if point := choicePoints[i]; stones < point.stones || !slices.Contains(point.options, decision.Choice) {
			return false
		}
		if decision.Choice != AddTwo {
			return i == len(decisions)-1
		}
	}
	return stones <= choicePoints[len(decisions)].stones
}
