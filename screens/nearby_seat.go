package screens

import (
	"slices"

	"fyne.io/fyne/v2"

	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/ui"
)

func (a *app) hasSeat() bool { return a.nearby.Seat.Game.ID != "" }

// seatBanner leads from the menu back to an unfinished networked game.
func (a *app) seatBanner() fyne.CanvasObject {
	seat := a.nearby.Seat
	return ui.Banner(ui.IconNetwork, a.text("lan.return"), a.gameSummary(seat.Game), func() { a.open(a.newRoomPage(seat.Room, true)) })
}

// saveSeat remembers the player's game until it is over, and then keeps it in the library.
func (p *roomPage) saveSeat(saved play.Saved, done func()) {
	_, seated := saved.Setup.OnlyHuman()
	seat := &p.nearby.Seat
	unchanged := saved.ID == seat.Game.ID && slices.Equal(saved.Plies, seat.Game.Plies) && !saved.Outcome.Over() && seat.Room == p.way
	if !seated || unchanged || saved.ID == p.nearby.Finished && saved.Outcome.Over() {
		done()
		return
	}
	if seat.Game.ID != saved.ID {
		p.giveUpSeat()
	}
	*seat = prefs.NearbySeat{Room: p.way, RoomID: p.client.Room().ID, Game: saved}
	if saved.Outcome.Over() {
		p.nearby.Finished = saved.ID
		p.shelveSeat()
	}
	p.saveNearby(done)
}

// checkSeat gives up a game that its room no longer has. Only a player without a seat is sent the lobby.
func (p *roomPage) checkSeat() {
	if p.client.Table() != nil {
		p.returning = false
	} else if p.hasSeat() && len(p.client.Players()) > 0 && (p.returning || p.client.Room().ID == p.nearby.Seat.RoomID) {
		p.returning = false
		p.giveUpSeat()
		p.toast(p.networkProblem(wire.NoSuchGame, ""))
	}
}

// giveUpSeat keeps an unfinished networked game in the library, and offers it on the menu no more.
func (a *app) giveUpSeat() {
	if a.hasSeat() {
		a.shelveSeat()
		a.saveNearby(nil)
	}
}

func (a *app) shelveSeat() {
	if saved := a.nearby.Seat.Game; len(saved.Plies) > 0 {
		a.keepGame(saved, "", nil)
	}
	a.nearby.Seat = prefs.NearbySeat{}
}
