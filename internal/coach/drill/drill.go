// Package drill takes a player through an exercise: it asks for a move, judges it, plays the
// reply or the refutation at a pace that the eye can follow, and gives hints.
package drill

import (
	"context"
	"slices"
	"time"

	"chuhe/internal/clock"
	"chuhe/internal/coach"
	"chuhe/internal/task"
	"chuhe/rules"
)

// The pauses.
const (
	ReplyPause = 550 * time.Millisecond
	// StudyPause comes before a move that is to be taken in: one of a solution, or of a refutation after its first.
	StudyPause    = time.Second
	SlowPause     = 700 * time.Millisecond // a longer judgement is reported as Slow
	TakeBackPause = 1100 * time.Millisecond
)

// Phase is what a Drill is doing.
type Phase uint8

// The phases.
const (
	Asking    Phase = iota
	Answering       // the move is being judged, or its reply played
	Refuted         // a wrong move and its refutation stay until Retry
	Solved
	Waiting // for its exercise
)

// Event is something that happened in a Drill.
type Event uint8

// The events.
const (
	Moved     Event = iota // by either side
	Slow                   // the judgement takes a while
	Judged                 // the judgement has come
	Wrong                  // follows Judged; see Refutation
	Asked                  // a move is awaited again
	Hinted                 // see Hint
	Revealing              // the solution begins to play itself
	Finished               // the last move has been shown
)

// HintLevel is how much of the next move has been given away.
type HintLevel uint8

// The levels of a hint.
const (
	NoHint HintLevel = iota
	PieceHint
	MoveHint
)

// Drill runs one exercise at a time. It belongs to the goroutine that post leads to.
type Drill struct {
	OnEvent func(Event)

	exercise coach.Exercise
	entered  rules.Move // the move that led to the exercise's position
	phase    Phase

	before, shown rules.Position
	last          rules.Move
	// trail leads from start to the position shown. Its first kept moves, and then reply, lead to the exercise's.
	start        rules.Position
	trail, reply coach.Moves
	kept         int

	hint       rules.Move
	hintLevel  HintLevel
	refutation coach.Answer
	revealing  bool

	search task.Task
	pause  clock.Timer
}

// New returns a drill that waits for Begin.
func New(c clock.Clock, post func(func())) *Drill {
	return &Drill{OnEvent: func(Event) {}, search: task.Task{Post: post}, pause: clock.Timer{Clock: c, Post: post}}
}

// Begin sets an exercise, in place of any other. It sends no event.
func (d *Drill) Begin(exercise coach.Exercise) {
	d.Pause()
	position := exercise.Position()
	*d = Drill{OnEvent: d.OnEvent, search: d.search, pause: d.pause, exercise: exercise, before: position, shown: position, start: position}
}

// Await shows a position whose exercise is not ready yet.
func (d *Drill) Await(position rules.Position) {
	d.Begin(coach.Script{From: position})
	d.phase = Waiting
}

// Line returns the moves that led to the position shown, as far back as both sides took turns.
func (d *Drill) Line() (start rules.Position, moves coach.Moves) { return d.start, d.trail }

// Exercise returns what is left to do.
func (d *Drill) Exercise() coach.Exercise { return d.exercise }

// Phase returns what the drill is doing.
func (d *Drill) Phase() Phase { return d.phase }

// Shown returns the position on the board, the move that led to it, and the position before that move.
// Unless the move has just been made, the last two positions are the same.
func (d *Drill) Shown() (position rules.Position, last rules.Move, before rules.Position) {
	return d.shown, d.last, d.before
}

// Hint returns the next move of the solution, and how much of it may be shown.
func (d *Drill) Hint() (rules.Move, HintLevel) { return d.hint, d.hintLevel }

// Refutation returns the answer to the latest wrong move.
func (d *Drill) Refutation() coach.Answer { return d.refutation }

// Underway reports whether the player has found a right move and has more to find.
func (d *Drill) Underway() bool { return d.entered != rules.NoMove }

// Revealed reports whether the solution is playing itself, or has.
func (d *Drill) Revealed() bool { return d.revealing }

// Searching reports whether the drill waits for the engine.
func (d *Drill) Searching() bool { return d.search.Running() }

// Try plays the player's legal move, and judges it. It does nothing unless the drill is Asking.
func (d *Drill) Try(move rules.Move) {
	if d.phase == Asking {
		d.judge(move)
	}
}

func (d *Drill) judge(move rules.Move) {
	d.phase = Answering
	d.step(move)
	d.pause.Set(SlowPause, func() { d.OnEvent(Slow) })
	exercise := d.exercise
	d.search.Start(func(ctx context.Context, _ func(func())) func() {
		answer, _ := exercise.Try(ctx, move) // it fails only if it is stopped
		return func() { d.respond(answer) }
	})
}

func (d *Drill) step(move rules.Move) {
	d.before, d.last = d.shown, move
	d.shown, _ = d.before.Play(move)
	d.trail = append(slices.Clip(d.trail), move)
	d.OnEvent(Moved)
}

// playOut shows moves one after another, and then calls done.
func (d *Drill) playOut(moves coach.Moves, done func()) { d.playAfter(ReplyPause, moves, done) }

func (d *Drill) playAfter(pause time.Duration, moves coach.Moves, done func()) {
	if len(moves) == 0 {
		done()
		return
	}
	d.pause.Set(pause, func() {
		d.step(moves[0])
		d.playAfter(StudyPause, moves[1:], done)
	})
}

func (d *Drill) respond(answer coach.Answer) {
	d.pause.Stop()
	d.OnEvent(Judged)
	switch answer.Verdict {
	case coach.Solved:
		d.playOut(answer.Reply, d.Solve)
	case coach.Right:
		d.exercise, d.entered, d.hintLevel = answer.Next, d.last, NoHint
		d.kept, d.reply = len(d.trail), answer.Reply
		if len(answer.Reply) > 0 {
			d.entered = answer.Reply[len(answer.Reply)-1]
		}
		d.playOut(answer.Reply, d.Retry)
	default:
		d.refute(answer)
	}
}

func (d *Drill) refute(answer coach.Answer) {
	d.refutation, d.revealing = answer, false // or it would show the same move for ever
	if len(answer.Reply) == 0 {
		d.pause.Set(TakeBackPause, d.Retry)
	} else {
		d.phase = Refuted
		d.playOut(answer.Reply, func() {})
	}
	d.OnEvent(Wrong)
}

// Retry shows the exercise as it stands, taking back whatever was wrong, and waits for a move.
func (d *Drill) Retry() {
	d.pause.Stop()
	d.phase, d.last = Asking, d.entered
	d.shown = d.exercise.Position()
	d.before, d.trail = d.shown, slices.Concat(d.trail[:d.kept], d.reply)
	if end, _ := d.trail.PlayFrom(d.start); end.Key() != d.shown.Key() {
		d.start, d.trail, d.kept, d.reply = d.shown, nil, 0, nil
	}
	if d.revealing {
		d.Reveal()
	} else {
		d.OnEvent(Asked)
	}
}

// Solve ends an exercise that is done by other means than a move.
func (d *Drill) Solve() {
	d.Pause()
	d.phase = Solved
	d.OnEvent(Finished)
}

// Pause stops the search and the moves that are being played out.
func (d *Drill) Pause() {
	d.search.Stop()
	d.pause.Stop()
}

// Resume asks again for a move whose answer Pause cut short.
func (d *Drill) Resume() {
	if d.phase == Answering {
		d.Retry()
	}
}
