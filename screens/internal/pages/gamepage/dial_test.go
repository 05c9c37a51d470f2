package gamepage_test

import (
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/screens/internal/apptest"
	"chuhe/sound"
)

func typeClockPart(p *apptest.Phone, key, was, typed string) {
	p.Tap(p.Text("clock.value", p.Text(key), was))
	p.EnterText(typed)
	p.Tap("common.ok")
}

func TestAClockIsSetFreelyAndOutlivesAKill(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Two players", "Set the clock", "Main time: more", "Byo-yomi: more", "Byo-yomi: more", "Periods: more")
	typeClockPart(p, "clock.limit", "None", "3601")
	p.WantText("from 0 to 3600")
	typeClockPart(p, "clock.limit", "None", " ４７")
	p.Tap("OK")
	p.WantText("1 min\nat most 47 s a move\nbyo-yomi 10 s × 2")
	p.Tap("Start")
	p.Pass(40 * time.Second)
	p.WantText("0:20", "0:07")
	p.WantSound(sound.Notice)
	p.Touch("h2e2 h9g7")
	p.WantText("0:10 ×2")

	p = p.Restart()
	p.Go.Continue(game.Xiangqi)
	p.Pass(33 * time.Second)
	p.WantText("0:07", "×1")
	p.Pass(8 * time.Second)
	p.WantText("Red ran out of time.")
}

func TestLayoutOfClocks(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Tap("menu.two_players", "clock.own")
		p.CheckLayout()
		none := p.Text("clock.none")
		typeClockPart(p, "clock.base", none, "1439")
		typeClockPart(p, "clock.increment", none, "3599")
		typeClockPart(p, "clock.byoyomi", none, "3599")
		typeClockPart(p, "clock.periods", "1", "30")
		p.CheckLayout()
		p.Tap("common.ok")
		p.CheckLayout()
		setup := p.Settings().TwoPlayers.Setup(game.Variant{Kind: game.Xiangqi}, game.First)
		setup.Clock = play.TimeControl{Base: 90 * time.Minute, Byoyomi: time.Minute, Periods: 30}
		p.StartGame(setup)
		p.CheckLayout()
	})
}
