package lan

import (
	"errors"

	"chuhe/internal/game"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
)

// seat is the game that a Client plays or watches. It is its Table's play.Host.
type seat struct {
	client *Client
	table  *play.Table
	id     string
	// step is the host's count of changes to the board; sentAt is what it was at the player's latest move.
	step, sentAt int
}

// Table returns the game that the player plays or watches, or nil in the lobby.
func (c *Client) Table() *play.Table {
	if c.seat == nil {
		return nil
	}
	return c.seat.table
}

// Playing reports whether the player has a seat in a game that is not over.
func (c *Client) Playing() bool {
	table := c.Table()
	return table != nil && !table.Link().Watching() && !table.Game().Outcome().Over()
}

// Watch asks to follow a game, which then becomes the Table.
func (c *Client) Watch(id string) {
	c.watching = id
	c.send(wire.Request{Type: wire.Watch, Game: id})
}

// LeaveGame returns to the lobby, unless the player is still Playing.
func (c *Client) LeaveGame() {
	if c.seat != nil && !c.Playing() {
		c.left, c.seat, c.watching = c.seat.id, nil, ""
		c.send(wire.Request{Type: wire.Leave, Game: c.left})
	}
}

// rejoin takes up what a lost connection interrupted, given the game in which the host has a seat for the player.
func (c *Client) rejoin(seatedIn string) {
	switch {
	case seatedIn != "":
	case c.watching != "":
		c.Watch(c.watching)
	case c.seat != nil:
		c.seat = nil
		c.OnNotice(wire.NoSuchGame, "")
	}
}

func (c *Client) notice(notice wire.Update) {
	switch {
	case notice.Reason == wire.StaleMove:
		return // the state that overtook the move is on its way
	case notice.About == wire.Move && c.seat != nil:
		c.seat.table.Link().Unsend()
	case notice.About == wire.Watch && c.watching != "":
		c.seat, c.watching = nil, ""
	}
	c.OnNotice(notice.Reason, notice.Player)
}

func (c *Client) follow(state *wire.Game) error {
	if c.seat != nil && c.seat.id == state.ID {
		return c.seat.follow(state)
	}
	if state.Setup == nil {
		return nil // the last words of a game that was left
	}
	setup, seated := *state.Setup, false
	for side := range setup.Seats {
		if setup.Seats[side].Name == c.config.Nickname && !seated {
			setup.Seats[side].Kind, seated = play.Human, true
		}
	}
	if seated && state.ID == c.left && state.Outcome.Over() || !seated && c.watching == "" {
		c.send(wire.Request{Type: wire.Leave, Game: state.ID})
		return nil
	}
	return c.sit(setup, state)
}

func (c *Client) sit(setup play.Setup, state *wire.Game) error {
	if c.Playing() && c.seat.table.Link().Online() {
		return errors.New("the host dropped a game in progress")
	}
	g, err := play.Restore(play.Saved{ID: state.ID, Started: state.Started, Setup: setup})
	if err != nil {
		return err
	}
	s := &seat{client: c, id: state.ID}
	s.table = play.NewLinkedTable(g, c.config.Env, s)
	if err := s.follow(state); err != nil {
		return err
	}
	c.seat, c.watching = s, ""
	if s.table.Link().Watching() {
		c.watching = s.id
	}
	return nil
}

// follow also settles a move that was on its way: the step says whether the host has yet to see it.
func (s *seat) follow(state *wire.Game) error {
	link := s.table.Link()
	returning := !link.Online()
	s.step = state.Step
	if err := link.Follow(state.Report); err != nil {
		return err
	}
	if s.step != s.sentAt {
		link.Unsend()
	} else if returning && link.Sent() != "" {
		s.Move(link.Sent())
	}
	return nil
}

// Move implements play.Host.
func (s *seat) Move(move game.Move) {
	s.sentAt = s.step
	s.send(wire.Request{Type: wire.Move, Step: s.step, Move: move})
}

// Offer implements play.Host.
func (s *seat) Offer(offer play.Offer) { s.send(wire.Request{Type: wire.Offer, Offer: offer}) }

// Answer implements play.Host.
func (s *seat) Answer(offer play.Offer, accept bool) {
	s.send(wire.Request{Type: wire.Answer, Offer: offer, Accept: accept})
}

// Resign implements play.Host.
func (s *seat) Resign() { s.send(wire.Request{Type: wire.Resign}) }

// Claim implements play.Host.
func (s *seat) Claim() { s.send(wire.Request{Type: wire.Claim}) }

func (s *seat) send(request wire.Request) {
	request.Game = s.id
	s.client.send(request)
}
