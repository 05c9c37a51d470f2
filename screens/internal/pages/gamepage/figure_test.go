package gamepage_test

import (
	"testing"
	"time"

	"chuhe/internal/banter"
	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
)

func TestAFigureGreetsFallsSilentAndHasTheLastWord(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Play Xiong Xin")
	p.WantText("I know more about sheep.")
	p.Pass(5 * time.Second)
	p.WantNoText("sheep")
	if p.WantText("Xiong Xin", "Level 1"); p.Time.Pending() != 0 {
		t.Error("a timer still runs")
	}
	p.BeatComputer()
	p.Tap("Board")
	p.Pass(time.Minute)
	p.WantText("Back to my flock.")
	p.Tap("Undo")
	p.WantNoText("flock")
}

func TestRemarksCanBeTurnedOff(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Settings", "Remarks", "Back")
	p = p.Restart()
	p.Tap("Play Xiong Xin")
	p.WantNoText("sheep")
}

func TestInstantRepliesShortenThePause(t *testing.T) {
	for instant, want := range map[bool]int{false: 1, true: 2} {
		p := apptest.New(t)
		p.Device.Pace, p.Rival.Free = 600*time.Millisecond, true
		if instant {
			p.Tap("Settings", "Instant replies", "Back")
		}
		p.Tap("Play Xiong Xin")
		p.Pass(5 * time.Second)
		p.Touch("h2e2")
		p.WaitFor("the pause", func() bool { return p.Time.Pending() > 0 })
		if p.Pass(300 * time.Millisecond); p.Playing().Game().Len() != want {
			t.Errorf("with instant replies %v, the game has %d moves", instant, p.Playing().Game().Len())
		}
	}
}

func TestEveryRemarkFitsTheSmallestScreen(t *testing.T) {
	occasions := []banter.Occasion{banter.Greeting, banter.Gain, banter.Setback, banter.Check, banter.Win, banter.Loss, banter.Draw}
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Window.Resize(apptest.ScreenSizes[0])
		p.ChangeSettings(func(s *prefs.Settings) { s.VersusComputer.Clock.Base = 20 * time.Minute })
		p.Go.Challenge(game.Xiangqi, 1)
		card := uitest.Find[*ui.PlayerCard](p.Front())[0]
		for _, level := range ladder.Levels(game.Xiangqi) {
			figure, _ := ladder.FigureAt(game.Xiangqi, level)
			for _, occasion := range occasions {
				state := card.State()
				state.Remark = p.Text("figure." + figure.Key + "_" + string(occasion))
				card.Set(state)
				p.CheckLayoutAsItIs()
			}
		}
	})
}
