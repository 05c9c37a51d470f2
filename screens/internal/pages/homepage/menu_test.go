package homepage_test

import (
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/pages/homepage"
	"chuhe/sound"
)

func TestLayoutOfMenuAndSettings(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.CheckLayout()
		p.Tap("menu.exit")
		p.CheckLayout()
		p.Tap("common.cancel", "settings.title")
		p.CheckLayout()
		p.Tap("common.back", "menu.two_players", "newgame.handicap_one_chariot")
		p.CheckLayout()
		p.Profile.Results.Set(ladder.Results{Tallies: map[game.Kind]map[int]ladder.Tally{game.Xiangqi: {10: {Wins: 120, Draws: 340, Losses: 560, Streak: -9}}}})
		p.Tap("common.back", "menu.play", "10", "newgame.handicap_two_horses")
		p.CheckLayout()
		p.Tap("newgame.start", "common.back")
		p.CheckLayout()
	})
}

func TestWelcomeLeadsToTheMenuWithMusic(t *testing.T) {
	p := apptest.New(t)
	menu := p.Nav.Top()
	p.Nav.Replace(homepage.NewWelcome(p.Env, menu))
	p.Settle()
	p.WantText("Play the computer")
	if !p.Nav.IsTop(menu) || p.System.Tune != sound.MenuMusic {
		t.Errorf("the page is %T, with music %v", p.Nav.Top(), p.System.Tune)
	}
}

func TestBackClosesOneThingAtATimeAndAsksBeforeLeaving(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Two players", "Start", "More", "Help", "How the pieces move")
	for _, next := range []string{"The rules of xiangqi", "Red to move", "Continue", "Leave Chuhe?", "Continue", "Leave Chuhe?"} {
		p.PressBack()
		p.WantText(next)
	}
	if p.System.Exited {
		t.Fatal("the app left without an answer")
	}
	if p.Tap("Exit"); !p.System.Exited {
		t.Error("Exit did nothing")
	}
}

func TestExitIsAbsentWhereAppsMayNotLeave(t *testing.T) {
	p := apptest.New(t)
	p.System.NoExit = true
	p.Nav.Rebuild()
	p.PressBack()
	p.WantNoText("Exit")
}
