package play

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"chuhe/internal/game"
)

// ErrOffline refuses a move while the host cannot be reached.
var ErrOffline = errors.New("the host cannot be reached")

// Host carries a player's wishes to the authority on a networked game. No call
// blocks, and none changes the game: that waits for the host's Report.
type Host interface {
	Move(game.Move)
	Offer(Offer)
	Answer(offer Offer, accept bool)
	Resign()
	Claim()
}

// Link is the side of a Table that faces a host. It belongs to the Table's goroutine.
type Link struct {
	table *Table
	host  Host

	online   bool
	latest   Report
	reported time.Time
	// sent is a move that the host has yet to acknowledge.
	sent    game.Move
	consent consent
}

// consent is what a player has asked for or accepted. Requests cross on the
// way, so none of it lapses: the host may yet act on an earlier one.
type consent struct {
	takeBacks         int
	draw, resignation bool
}

func (c *consent) give(offer Offer) {
	if offer == TakeBackOffer {
		c.takeBacks++
	}
	c.draw = c.draw || offer == DrawOffer
}

// NewLinkedTable seats the players of a game that a host keeps. One whose
// seats are both Remote is only watched. It is offline until the first Follow.
func NewLinkedTable(g *Game, env Env, host Host) *Table {
	t := NewTable(g, env)
	t.link = &Link{table: t, host: host}
	return t
}

// Link returns the way to the host, or nil if the game is kept on this device.
func (t *Table) Link() *Link { return t.link }

// Watching reports whether neither player is on this device.
func (l *Link) Watching() bool {
	_, seated := l.table.game.setup.OnlyHuman()
	return !seated
}

// Online reports whether the game is up to date with its host.
func (l *Link) Online() bool { return l.online }

// Sent returns the move that is on its way to the host, if there is one.
func (l *Link) Sent() game.Move { return l.sent }

// Presence says whether a player is there, as far as the host last knew.
func (l *Link) Presence(side game.Side) Presence { return l.latest.Presence[side] }

// Pending returns the offer that awaits an answer, and who made it.
func (l *Link) Pending() (Offer, game.Side) { return l.latest.Offer, l.latest.Offerer }

// CanOffer reports whether Offer would do anything.
func (l *Link) CanOffer(offer Offer) bool {
	g, side := l.table.game, l.table.Actor()
	if !l.canAct() || l.latest.Offer != NoOffer || l.Presence(side.Other()) != Present {
		return false
	}
	if offer == TakeBackOffer && g.TakeBackTarget(side) < 0 {
		return false
	}
	return g.Outcome().Over() == (offer == RematchOffer)
}

// Offer asks for the opponent's consent.
func (l *Link) Offer(offer Offer) {
	if l.CanOffer(offer) {
		l.consent.give(offer)
		l.host.Offer(offer)
	}
}

// Answer accepts or declines the opponent's offer.
func (l *Link) Answer(accept bool) {
	if !l.canAct() || l.latest.Offer == NoOffer || l.latest.Offerer == l.table.Actor() {
		return
	}
	if accept {
		l.consent.give(l.latest.Offer)
	}
	l.host.Answer(l.latest.Offer, accept)
}

// ClaimIn returns the time until the game can be claimed, if the opponent is away.
func (l *Link) ClaimIn() (wait time.Duration, away bool) {
	t := l.table
	away = l.canAct() && !t.game.Outcome().Over() && l.Presence(t.Actor().Other()) != Present
	return max(l.latest.ClaimIn-t.now().Sub(l.reported), 0), away
}

// Claim takes the win from an opponent who has been away too long.
func (l *Link) Claim() {
	if wait, away := l.ClaimIn(); away && wait == 0 {
		l.host.Claim()
	}
}

// Drop notes that the connection is lost. The clock runs on, as the host's does, unless the host has adjourned the game.
func (l *Link) Drop(adjourned bool) {
	if adjourned {
		l.table.game.Pause(l.table.now())
	}
	if l.online {
		l.online, l.latest.Offer = false, NoOffer
		l.table.changed(LinkChanged)
	}
}

// Unsend gives up a move that the host will not play.
func (l *Link) Unsend() {
	if l.sent != "" {
		l.sent = ""
		l.table.changed(LinkChanged)
	}
}

// Follow applies a host's report, or says what is wrong with it and changes nothing.
// The first report need only be legal, since the device may have forgotten what it did.
func (l *Link) Follow(report Report) error {
	t, g := l.table, l.table.game
	if !l.reported.IsZero() && !l.Watching() {
		if err := errors.Join(l.checkMoves(report), l.checkEnd(report.Outcome)); err != nil {
			return err
		}
	}
	before, outcome := slices.Clone(g.plies), g.Outcome()
	if err := g.follow(report, t.now()); err != nil {
		return err
	}
	l.online, l.latest, l.reported = true, report, t.now()

	common := CommonPlies(before, g.plies)
	if common < len(before) {
		l.sent, l.consent.takeBacks = "", max(l.consent.takeBacks-1, 0)
		t.events = append(t.events, TookBack)
	}
	if common < g.played {
		l.sent = ""
		t.events = append(t.events, Moved)
	}
	if g.Outcome().Over() && !outcome.Over() {
		l.sent = ""
		t.events = append(t.events, Ended)
	}
	t.changed(LinkChanged)
	return nil
}

// checkMoves refuses a report in which the host moves for this player, or takes back unasked. One
// that was out of reach may have been killed with moves that it could not save, and so may lack some.
func (l *Link) checkMoves(report Report) error {
	g, sent := l.table.game, l.sent
	kept := min(max(report.Kept, 0), g.played)
	same := CommonPlies(g.plies[kept:g.played], report.Plies)
	if l.online && kept+same < g.played && l.consent.takeBacks == 0 {
		return errors.New("moves were taken back without consent")
	}
	for i := same; i < len(report.Plies); i++ {
		if g.Mover(kept+i) != l.table.Actor() {
			continue
		}
		if report.Plies[i].Move != sent {
			return errors.New("a move was made for this player")
		}
		sent = ""
	}
	return nil
}

// checkEnd refuses an end that this player knows to be false.
func (l *Link) checkEnd(outcome game.Outcome) error {
	g := l.table.game
	lost := outcome.Result == game.WinFor(l.table.Actor().Other())
	switch {
	case outcome == g.Outcome():
	case g.Outcome().Over():
		return errors.New("the result was changed")
	case outcome.Reason == game.Agreement && !l.consent.draw,
		outcome.Reason == game.Resignation && lost && !l.consent.resignation,
		outcome.Reason == game.Abandonment && lost && l.online,
		outcome.Reason == game.Timeout && !g.setup.Clock.Limited():
		return fmt.Errorf("the game cannot have ended by %s", outcome.Reason)
	}
	return nil
}

func (l *Link) canAct() bool { return l.online && !l.Watching() }

func (l *Link) move(move game.Move) error {
	if err := l.table.game.board.Clone().Play(move); err != nil {
		return err
	}
	l.sent = move
	l.host.Move(move)
	l.table.changed(LinkChanged)
	return nil
}

func (l *Link) resign() {
	if l.canAct() {
		l.consent.resignation = true
		l.host.Resign()
	}
}
