package profile

import (
	"slices"

	"chuhe/internal/play"
	"chuhe/internal/prefs"
)

// Seat returns the unfinished networked game that the player can go back to, if there is one.
func (p *Profile) Seat() (seat prefs.NearbySeat, ok bool) {
	seat = p.Nearby.Get().Seat
	return seat, seat.Game.ID != ""
}

// SaveSeat remembers the player's networked game until it is over, and then puts it into the library.
// It ignores a game that the player only watches. It calls done when it has finished.
func (p *Profile) SaveSeat(seat prefs.NearbySeat, done func()) {
	nearby, saved := p.Nearby.Get(), seat.Game
	_, seated := saved.Setup.OnlyHuman()
	unchanged := saved.ID == nearby.Seat.Game.ID && slices.Equal(saved.Plies, nearby.Seat.Game.Plies) && seat.Room == nearby.Seat.Room
	if !seated || saved.Outcome.Over() && saved.ID == nearby.Finished || !saved.Outcome.Over() && unchanged {
		done()
		return
	}
	if nearby.Seat.Game.ID != saved.ID {
		p.archivePlayed(nearby.Seat.Game)
	}
	nearby.Seat = seat
	if saved.Outcome.Over() {
		p.archivePlayed(saved)
		p.count(saved)
		p.noteDeed(0)
		nearby.Seat, nearby.Finished = prefs.NearbySeat{}, saved.ID
	}
	p.Nearby.Set(nearby)
	p.AfterWrites(done)
}

// GiveUpSeat puts the unfinished networked game into the library.
func (p *Profile) GiveUpSeat() {
	if seat, ok := p.Seat(); ok {
		p.archivePlayed(seat.Game)
		p.Nearby.Change(func(n *prefs.Nearby) { n.Seat = prefs.NearbySeat{} })
	}
}

func (p *Profile) archivePlayed(saved play.Saved) {
	if len(saved.Plies) > 0 {
		p.Archive(saved, "", nil)
	}
}
