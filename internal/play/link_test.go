package play_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"chuhe/internal/clock/clocktest"
	"chuhe/internal/game"
	"chuhe/internal/play"
)

// fakeHost writes down what it is asked.
type fakeHost []string

func (h *fakeHost) Move(move game.Move)    { *h = append(*h, "move "+string(move)) }
func (h *fakeHost) Offer(offer play.Offer) { *h = append(*h, "offer "+string(offer)) }
func (h *fakeHost) Resign()                { *h = append(*h, "resign") }
func (h *fakeHost) Claim()                 { *h = append(*h, "claim") }
func (h *fakeHost) Answer(offer play.Offer, accept bool) {
	*h = append(*h, fmt.Sprint("answer ", offer, " ", accept))
}

// linked is Red's table at a game that a host keeps.
type linked struct {
	*play.Table
	t      *testing.T
	host   fakeHost
	events []play.Event
}

// report describes a running game with both players present.
func report(moves string) play.Report {
	r := play.Report{Running: true, Presence: [2]play.Presence{play.Present, play.Present}}
	for move := range strings.FieldsSeq(moves) {
		r.Plies = append(r.Plies, play.Ply{Move: game.Move(move)})
	}
	return r
}

func ending(moves string, result game.Result, reason game.Reason) play.Report {
	r := report(moves)
	r.Outcome = game.Outcome{Result: result, Reason: reason}
	return r
}

func offering(moves string, offer play.Offer) play.Report {
	r := report(moves)
	r.Offer, r.Offerer = offer, game.Second
	return r
}

func join(t *testing.T, first play.Report) *linked {
	t.Helper()
	clock := &clocktest.Fake{}
	clock.Advance(1) // a link takes the zero time for "never"
	g, err := play.NewGame(xiangqi(person, play.Seat{Kind: play.Remote}), clock.Now())
	if err != nil {
		t.Fatal(err)
	}
	l := &linked{t: t}
	l.Table = play.NewLinkedTable(g, play.Env{
		Clock: clock, Post: func(f func()) { f() }, Save: func(_ play.Saved, done func()) { done() },
	}, &l.host)
	l.follow(first)
	l.OnEvent = func(event play.Event) { l.events = append(l.events, event) }
	return l
}

func (l *linked) follow(r play.Report) {
	l.t.Helper()
	if err := l.Link().Follow(r); err != nil {
		l.t.Fatal(err)
	}
}

func (l *linked) wantEvents(want ...play.Event) {
	l.t.Helper()
	if !slices.Equal(l.events, want) {
		l.t.Errorf("the events are %v, want %v", l.events, want)
	}
	l.events = nil
}

func TestALinkedMoveWaitsForTheHost(t *testing.T) {
	l := join(t, report(""))
	if err := l.Move("h2e2"); err != nil || l.Link().Sent() != "h2e2" || l.Game().Len() != 0 || !slices.Equal(l.host, fakeHost{"move h2e2"}) {
		t.Fatalf("%v; sent %q, and the host heard %q", err, l.Link().Sent(), l.host)
	}
	if err := l.Move("b2e2"); !errors.Is(err, play.ErrNotYourTurn) {
		t.Errorf("a second move gave %v", err)
	}
	l.wantEvents(play.LinkChanged)
	l.follow(report("h2e2"))
	l.wantEvents(play.Moved, play.LinkChanged)
	l.follow(report("h2e2 h9g7"))
	l.wantEvents(play.Moved, play.LinkChanged)
	l.follow(ending("h2e2 h9g7", game.FirstWins, game.Resignation))
	l.wantEvents(play.Ended, play.LinkChanged)
}

func TestUnsendFreesThePlayerToMoveAgain(t *testing.T) {
	l := join(t, report(""))
	l.Link().Unsend()
	l.wantEvents()
	err := l.Move("h2e2")
	l.Link().Unsend()
	if err != nil || !l.HumanToMove() {
		t.Errorf("%v, with %q still sent", err, l.Link().Sent())
	}
}

func TestAHostIsBelievedOnlyAboutWhatThePlayerAllowed(t *testing.T) {
	const moves = "h2e2 h9g7"
	var (
		nothing   = func(*linked) {}
		undo      = func(l *linked) { l.Undo() }
		offerDraw = func(l *linked) { l.OfferDraw() }
		resign    = func(l *linked) { l.Resign() }
		drop      = func(l *linked) { l.Link().Drop(false) }
		drawn     = ending(moves, game.Draw, game.Agreement)
	)
	answer := func(accept bool) func(*linked) {
		return func(l *linked) {
			l.follow(offering(moves, play.DrawOffer))
			l.Link().Answer(accept)
		}
	}
	for name, c := range map[string]struct {
		act      func(*linked)
		report   play.Report
		believed bool
	}{
		"a move for the player":         {nothing, report(moves + " h0g2"), false},
		"an unasked take-back":          {offerDraw, report(""), false},
		"a take-back":                   {undo, report(""), true},
		"moves lost while out of reach": {drop, report(""), true},
		"an unasked draw":               {undo, drawn, false},
		"an offered draw":               {offerDraw, drawn, true},
		"an accepted draw":              {answer(true), drawn, true},
		"a declined draw":               {answer(false), drawn, false},
		"a false resignation":           {nothing, ending(moves, game.SecondWins, game.Resignation), false},
		"a resignation":                 {resign, ending(moves, game.SecondWins, game.Resignation), true},
		"leaving while present":         {nothing, ending(moves, game.SecondWins, game.Abandonment), false},
		"leaving":                       {drop, ending(moves, game.SecondWins, game.Abandonment), true},
		"the opponent's leaving":        {nothing, ending(moves, game.FirstWins, game.Abandonment), true},
		"a timeout with no clock":       {nothing, ending(moves, game.SecondWins, game.Timeout), false},
		"a mate that is none":           {nothing, ending(moves, game.SecondWins, "checkmate"), false},
		"more kept than were played":    {nothing, play.Report{Kept: 3}, false},
	} {
		l := join(t, report(moves))
		c.act(l)
		err := l.Link().Follow(c.report)
		if (err == nil) != c.believed || err != nil && (l.Game().Len() != 2 || l.Game().Outcome().Over()) {
			t.Errorf("%s: %v, leaving %v and %v", name, err, l.Game().Moves(), l.Game().Outcome())
		}
	}
}

func TestEachConsentAllowsOneTakeBack(t *testing.T) {
	l := join(t, report("h2e2 h9g7 h0g2 i9h9"))
	l.Undo()
	l.follow(report("h2e2 h9g7"))
	l.wantEvents(play.TookBack, play.LinkChanged)
	if l.Link().Follow(report("")) == nil {
		t.Error("one consent allowed two take-backs")
	}
}

func TestConsentsAddUp(t *testing.T) {
	l := join(t, report("h2e2 h9g7 h0g2 i9h9"))
	l.Undo()
	l.Undo()
	l.follow(report("h2e2 h9g7"))
	l.follow(report(""))
	l.wantEvents(play.TookBack, play.LinkChanged, play.TookBack, play.LinkChanged)
}
