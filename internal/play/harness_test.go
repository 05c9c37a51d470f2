package play_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"chuhe/internal/ai/effort"
	"chuhe/internal/clock/clocktest"
	"chuhe/internal/game"
	"chuhe/internal/play"
)

var (
	person   = play.Seat{Kind: play.Human}
	computer = play.Seat{Kind: play.Computer, Level: 3}
)

func xiangqi(red, black play.Seat) play.Setup {
	return play.Setup{Variant: game.Variant{Kind: game.Xiangqi}, Seats: [2]play.Seat{red, black}}
}

// question is one call to the engine, which waits until the test answers it.
type question struct {
	ctx    context.Context
	answer chan game.Move
}

type puppet chan question

func (p puppet) Hint(ctx context.Context, _ game.Board) game.Advice {
	return game.Advice{Move: p.ask(ctx)}
}

func (p puppet) ask(ctx context.Context) game.Move {
	q := question{ctx, make(chan game.Move)}
	p <- q
	return <-q.answer
}

// Move takes an answer that ends in "!" for the hardest of moves, and any other for one from the book.
func (p puppet) Move(ctx context.Context, board game.Board, _ int, _ time.Duration) (game.Move, effort.Effort) {
	move, hard := strings.CutSuffix(string(p.ask(ctx)), "!")
	if hard {
		return game.Move(move), effort.Effort{Difficulty: 1}
	}
	return game.Move(move), effort.Effort{Kind: effort.Book}
}

func (p puppet) AcceptsDraw(ctx context.Context, board game.Board, _ game.Side) bool {
	return p.ask(ctx) == "yes"
}

// Swap2 reads its answer as a choice, if there is one, and then stones: "add_two c3 c4".
func (p puppet) Swap2(ctx context.Context, board game.Board, _ int, _ time.Duration) (turn play.Swap2Turn) {
	for word := range strings.FieldsSeq(string(p.ask(ctx))) {
		if isChoice(word) {
			turn.Choice = play.Choice(word)
		} else {
			turn.Stones = append(turn.Stones, game.Move(word))
		}
	}
	return turn
}

func (p puppet) Swap2Hint(ctx context.Context, board game.Board) play.Swap2Turn {
	return p.Swap2(ctx, board, 0, 0)
}

type harness struct {
	*play.Table
	t      *testing.T
	clock  *clocktest.Fake
	engine puppet
	posted chan func()
	saved  play.Saved
	events []play.Event
	// instant is the setting for moves without a pause.
	instant bool
}

func sit(t *testing.T, setup play.Setup) *harness {
	t.Helper()
	return sitAtPace(t, setup, 0)
}

func sitAtPace(t *testing.T, setup play.Setup, pace time.Duration) *harness {
	t.Helper()
	h := &harness{t: t, clock: &clocktest.Fake{}, engine: make(puppet), posted: make(chan func(), 64)}
	g, err := play.NewGame(setup, h.clock.Now())
	if err != nil {
		t.Fatal(err)
	}
	post := func(f func()) { h.posted <- f }
	h.Table = play.NewTable(g, play.Env{
		Engine: h.engine, Clock: h.clock, Post: post, Pace: pace, Instant: func() bool { return h.instant },
		Save: func(saved play.Saved, done func()) {
			post(func() {
				h.saved = saved
				done()
			})
		},
	})
	h.OnEvent = func(event play.Event) {
		if !slices.Equal(h.saved.Moves(), g.Moves()) || h.saved.Outcome != g.Outcome() {
			t.Errorf("event %d was reported before the game was saved", event)
		}
		h.events = append(h.events, event)
	}
	h.Resume()
	h.settle()
	return h
}

func (h *harness) settle() {
	for len(h.posted) > 0 {
		(<-h.posted)()
	}
}

func (h *harness) move(moves ...game.Move) {
	h.t.Helper()
	for _, move := range moves {
		if err := h.Move(move); err != nil {
			h.t.Fatalf("%s: %v", move, err)
		}
		h.settle()
	}
}

func (h *harness) answer(q question, move game.Move) {
	h.settle() // so that the next thing posted is the answer
	q.answer <- move
	(<-h.posted)()
	h.settle()
}

func (h *harness) reply(move game.Move) { h.answer(<-h.engine, move) }

func (h *harness) wait(seconds int) {
	for range seconds {
		h.clock.Advance(time.Second)
		h.settle()
	}
}

func (h *harness) wantMoves(want string) {
	h.t.Helper()
	h.settle()
	var got []string
	for _, move := range h.saved.Moves() {
		got = append(got, string(move))
	}
	if strings.Join(got, " ") != want {
		h.t.Errorf("the saved moves are %q, want %q", got, want)
	}
}

func (h *harness) wantOutcome(result game.Result, reason game.Reason) {
	h.t.Helper()
	h.settle()
	if want := (game.Outcome{Result: result, Reason: reason}); h.saved.Outcome != want {
		h.t.Errorf("the saved outcome is %v, want %v", h.saved.Outcome, want)
	}
	if result != game.Undecided && h.events[len(h.events)-1] != play.Ended {
		h.t.Errorf("the end was not reported: %v", h.events)
	}
}
