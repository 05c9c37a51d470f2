package gamepage_test

import (
	"strings"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/screens/internal/apptest"
)

func touchAll(p *apptest.Phone, moves string) {
	for move := range strings.FieldsSeq(moves) {
		p.Touch(move)
	}
}

func startLenient(p *apptest.Phone, fen string) {
	variant := game.Variant{Kind: game.Xiangqi, FEN: fen, Judging: game.Lenient}
	p.StartGame(play.Setup{Variant: variant, Seats: [2]play.Seat{{Kind: play.Human}, {Kind: play.Human}}})
}

func TestAfterThreeCyclesThePlayerIsToldToVaryEvenAfterAKill(t *testing.T) {
	p, cycles := apptest.New(t), strings.Repeat("a8a9 e9e8 a9a8 e8e9 ", 3)
	startLenient(p, "4k4/R8/9/9/9/9/9/9/9/3K5 w")
	touchAll(p, cycles)
	p = p.Restart()
	p.Go.Continue(game.Xiangqi)
	p.Settle()
	p.Touch("a8a9")
	p.WantText("You must vary")
	p.WantMoves(strings.TrimSpace(cycles))
}

func TestTheResultNamesTheLongerMoveLimit(t *testing.T) {
	p := apptest.New(t)
	startLenient(p, "4k4/9/9/9/9/9/P8/9/9/3K5 w - - 119 80")
	p.Touch("a3a4")
	p.Pass(time.Second)
	p.WantText("Sixty moves each")
}

func TestANewGameAllowsThreeCyclesUnlessStrictWasChosen(t *testing.T) {
	const cycle = "b0c2 b9c7 c2b0 c7b9 "
	for taps, cycles := range map[string]int{"Start": 3, "Lenient repetition,Strict repetition,Start": 2} {
		p := apptest.New(t)
		p.Tap("Two players")
		p.Tap(strings.Split(taps, ",")...)
		touchAll(p, strings.Repeat(cycle, cycles))
		p.Pass(time.Second)
		p.WantText("neither side varied")
		p.WantMoves(strings.TrimSpace(strings.Repeat(cycle, cycles)))
	}
}

func TestLayoutOfTheChoiceOfJudging(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Tap("menu.two_players", "judging.lenient")
		p.CheckLayout()
	})
}
