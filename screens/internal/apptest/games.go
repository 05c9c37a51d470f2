package apptest

import (
	"strings"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/store"
	"chuhe/screens/internal/pages/gamepage"
)

func (p *Phone) StartFrom(fen string) {
	p.StartGame(play.Setup{Variant: game.Variant{Kind: game.Xiangqi, FEN: fen}, Seats: [2]play.Seat{{Kind: play.Human}, {Kind: play.Human}}})
}

// BeatComputer mates with two cannons, as Red.
func (p *Phone) BeatComputer() {
	p.T.Helper()
	for _, pair := range [][2]string{{"b2e2", "b7e7"}, {"h2h4", "e7e3"}, {"e2e6", "a6a5"}} {
		p.Touch(pair[0])
		p.Reply(game.Move(pair[1]))
	}
	p.Touch("h4e4")
	p.Pass(time.Second)
}

// BeforeTheFoul leaves Black to move against a four whose only block, g7, is a double three.
const BeforeTheFoul = "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1"

// Playing returns the game page, which must be on top.
func (p *Phone) Playing() *gamepage.Page {
	p.T.Helper()
	return Top[*gamepage.Page](p)
}

// StartGame is a short cut past the new-game page.
func (p *Phone) StartGame(setup play.Setup) {
	p.Go.Start(setup, nil)
	p.Settle()
}

// Reply has the computer make a move, and waits until it is shown.
func (p *Phone) Reply(move game.Move) {
	p.T.Helper()
	g := p.Playing().Game()
	length := g.Len()
	p.Rival.moves <- move
	p.WaitFor("the computer's move", func() bool { return g.Len() > length })
}

// WantMoves checks the moves of the game on the disk.
func (p *Phone) WantMoves(want string) {
	p.T.Helper()
	games, err := play.InProgress.Load(store.New(p.Disk))
	var got []string
	for _, move := range games.Latest().Moves() {
		got = append(got, string(move))
	}
	if err != nil || strings.Join(got, " ") != want {
		p.T.Fatalf("the saved moves are %q (%v), want %q", got, err, want)
	}
}

// QuickMate is a game in which Black overlooks a mate with the sixth ply.
const QuickMate = "b2e2 b7e7 h2h4 e7e3 e2e6 a6a5 h4e4"
