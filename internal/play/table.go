package play

import (
	"errors"
	"time"

	"chuhe/internal/clock"
	"chuhe/internal/game"
	"chuhe/internal/task"
)

// ErrNotYourTurn refuses a touch while another kind of seat is to move.
var ErrNotYourTurn = errors.New("it is the opponent's turn")

// A kill gives no warning, so a running clock is saved this often.
const checkpointInterval = 5 * time.Second

// Event is something that happened at a Table.
type Event uint8

// The events.
const (
	Moved    Event = iota // by any seat, or redone
	TookBack              // one move or more
	Ended                 // follows Moved when a move ends the game
	Thinking              // the computer has begun a move, a hint or the answer to an offer
	Hinted
	DrawDeclined
	LinkChanged // anything that a Link tells
	Chose       // in a Swap2 opening, without placing a stone
)

// Env is what a Table needs from the app.
type Env struct {
	Engine Engine
	Clock  clock.Clock
	// Post runs a function on the goroutine that uses the Table.
	Post func(func())
	// Save stores the game and then calls done on that goroutine, whether or not it succeeded.
	Save func(saved Saved, done func())
	// Pace is the least time that the computer takes over a move, so that the eye can follow.
	// It takes longer where a person would, unless Pace is zero.
	Pace time.Duration
	// Instant, unless it is nil, reports whether the player would rather not wait.
	Instant func() bool
}

// Table seats two players at a Game. All its methods belong to one goroutine.
// A change is saved before OnEvent hears of it, so what a screen shows is never lost.
type Table struct {
	OnEvent func(Event)

	env  Env
	game *Game
	open bool
	link *Link // nil unless a host keeps the game

	unsaved int     // saves under way
	events  []Event // waiting for them

	activity   activity
	task       task.Task
	pace, flag clock.Timer

	hint          game.Advice
	hintedChoice  Choice
	hintedOpening []game.Move // the stones of a Swap2 opening, from the first, as a hint would have them
}

// NewTable seats the players. Nothing happens until Resume.
func NewTable(g *Game, env Env) *Table {
	timer := clock.Timer{Clock: env.Clock, Post: env.Post}
	return &Table{OnEvent: func(Event) {}, env: env, game: g, task: task.Task{Post: env.Post}, pace: timer, flag: timer}
}

// Game returns the game, for reading only.
func (t *Table) Game() *Game { return t.game }

// Resume starts the clock, and the computer if it is to move. A host's clock heeds neither this nor Pause.
func (t *Table) Resume() {
	if !t.open && t.link == nil {
		t.open = true
		t.game.Resume(t.now())
		t.save()
	}
}

// Pause stops the clock and the computer at once, and saves.
func (t *Table) Pause() {
	if t.open {
		t.open = false
		t.game.Pause(t.now())
		t.changed()
	}
}

// HumanToMove reports whether the game is waiting for a touch.
func (t *Table) HumanToMove() bool {
	return !t.game.Outcome().Over() && t.seatToMove().Kind == Human && (t.link == nil || t.link.online && t.link.sent == "")
}

// Move plays the move of the human whose turn it is.
func (t *Table) Move(move game.Move) error {
	if t.game.Outcome().Over() {
		return ErrOver
	}
	if t.link != nil && !t.link.online {
		return ErrOffline
	}
	if !t.HumanToMove() {
		return ErrNotYourTurn
	}
	if t.link != nil {
		return t.link.move(move)
	}
	return t.play(move)
}

// CanUndo reports whether Undo would change anything.
func (t *Table) CanUndo() bool {
	if t.link != nil {
		return t.link.CanOffer(TakeBackOffer)
	}
	return t.undoTarget() >= 0
}

// Undo goes back to the latest turn of a human, and reopens a game that had ended.
// In a networked game it asks the opponent instead.
func (t *Table) Undo() {
	if t.link != nil {
		t.link.Offer(TakeBackOffer)
	} else if target := t.undoTarget(); target >= 0 {
		t.game.unaided = false
		t.game.Seek(target, t.now())
		t.changed(TookBack)
	}
}

// CanRedo reports whether there are moves or choices to make again.
func (t *Table) CanRedo() bool { return t.game.steps() < len(t.game.plies)+len(t.game.decisions) }

// Redo plays again what one Undo took back.
func (t *Table) Redo() {
	if !t.CanRedo() {
		return
	}
	t.game.Seek(t.game.steps()+1, t.now())
	for t.CanRedo() && t.seatToMove().Kind != Human {
		t.game.Seek(t.game.steps()+1, t.now())
	}
	t.changed(Moved)
}

// Actor returns the side that a touch on this device speaks for.
func (t *Table) Actor() game.Side {
	if side, ok := t.game.setup.OnlyHuman(); ok {
		return side
	}
	return t.game.ToAct()
}

// Resign gives the game to the opponent of the Actor.
func (t *Table) Resign() { t.ResignFor(t.Actor()) }

// ResignFor is Resign where two players share the device, and either may give up. It ignores
// a side that is not played here.
func (t *Table) ResignFor(side game.Side) {
	if t.game.setup.Seats[side].Kind != Human {
		return
	}
	if t.link != nil {
		t.link.resign()
		return
	}
	t.end(game.Outcome{Result: game.WinFor(side.Other()), Reason: game.Resignation})
}

// AgreeDraw ends the game with the consent of both players.
func (t *Table) AgreeDraw() { t.end(game.Outcome{Result: game.Draw, Reason: game.Agreement}) }

func (t *Table) end(outcome game.Outcome) {
	if !t.game.Outcome().Over() && t.link == nil {
		t.game.End(outcome, t.now())
		t.changed(Ended)
	}
}

func (t *Table) play(move game.Move) error { return t.report(Moved, t.game.Play(move, t.now())) }

// report saves and announces a step that was taken, or the end of the game if it came too late. It returns err.
func (t *Table) report(event Event, err error) error {
	if err == nil {
		t.changed(event)
	} else if errors.Is(err, ErrOver) {
		t.changed(Ended)
	}
	return err
}

// undoTarget returns the number of steps that Undo leaves, or -1.
func (t *Table) undoTarget() int {
	target := t.game.steps() - 1
	if t.game.declared.Over() {
		target++ // the ending itself is the first thing to take back
	}
	for target >= 0 && !t.isHumanStep(target) {
		target--
	}
	return target
}

func (t *Table) isHumanStep(step int) bool {
	return t.game.setup.Seats[t.game.actor(step)].Kind == Human
}

func (t *Table) seatToMove() Seat { return t.game.setup.Seats[t.game.ToAct()] }

func (t *Table) now() time.Time { return t.env.Clock.Now() }

// changed drops all that belonged to the previous state, and saves the new one.
func (t *Table) changed(events ...Event) {
	t.stopTask()
	t.flag.Stop()
	t.hint, t.hintedChoice = game.Advice{}, NoChoice
	t.events = append(t.events, events...)
	if len(events) > 0 && events[0] == Moved && t.game.Outcome().Over() {
		t.events = append(t.events, Ended)
	}
	t.save()
}

func (t *Table) save() {
	t.unsaved++
	t.env.Save(t.game.Save(t.now()), func() {
		t.unsaved--
		if t.unsaved == 0 {
			t.proceed()
		}
	})
}

// proceed reports what is now safely stored, and lets the next turn begin.
func (t *Table) proceed() {
	events := t.events
	t.events = nil
	if t.game.Running() && t.link == nil {
		t.watchFlag()
		if t.seatToMove().Kind == Computer && t.activity == idle {
			t.startComputerMove()
			events = append(events, Thinking)
		}
	}
	for _, event := range events {
		t.OnEvent(event)
	}
}

func (t *Table) watchFlag() {
	if !t.game.setup.Clock.Limited() {
		return
	}
	t.flag.Set(min(t.game.Left(t.game.ToAct(), t.now()), checkpointInterval), func() {
		if t.game.CheckFlag(t.now()) {
			t.changed(Ended)
		} else {
			t.save()
		}
	})
}
