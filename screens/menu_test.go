package screens

import (
	"testing"

	"chuhe/internal/store/storetest"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

func TestWelcomeLeadsToTheMenuWithMusic(t *testing.T) {
	p := newPhone(t)
	p.replace(&welcomePage{app: p.app})
	p.settle()
	p.wantText("Play the computer")
	if len(p.visits) != 1 || p.heard.tune != sound.MenuMusic {
		t.Errorf("%d pages, with music %v", len(p.visits), p.heard.tune)
	}
}

func TestBackClosesOneThingAtATimeAndAsksBeforeLeaving(t *testing.T) {
	p := newPhone(t)
	p.tap("Two players", "Start", "More", "Help", "How the pieces move")
	for _, next := range []string{"The rules of xiangqi", "Red to move", "Continue", "Leave Chuhe?", "Continue", "Leave Chuhe?"} {
		p.pressBack()
		p.wantText(next)
	}
	if p.exited {
		t.Fatal("the app left without an answer")
	}
	if p.tap("Exit"); !p.exited {
		t.Error("Exit did nothing")
	}
}

func TestExitIsAbsentWhereAppsMayNotLeave(t *testing.T) {
	p := newPhone(t)
	p.exit = nil
	p.rebuild()
	p.pressBack()
	p.wantNoText("Exit")
}

func TestSoundToggleActsAtOnceAndIsRemembered(t *testing.T) {
	p := newPhone(t)
	want := func(music, effects bool) {
		t.Helper()
		if p.heard.musicOn != music || p.heard.effectsOn != effects {
			t.Errorf("music %v and effects %v, want %v and %v", p.heard.musicOn, p.heard.effectsOn, music, effects)
		}
	}
	want(true, true)
	p.tap("Settings", "Music", "Back")
	want(false, true)
	p.tap("Sound")
	want(false, false)
	p = p.restart()
	want(false, false)
	p.tap("Muted")
	want(false, true)
	p.tap("Settings", "Effects", "Back", "Muted")
	want(true, true)
}

func TestLanguageFollowsTheDeviceUntilOneIsChosen(t *testing.T) {
	p := startPhone(t, &storetest.Disk{}, "zh-HK")
	p.tap("雙人對弈", "開始")
	p.touch("h0g2")
	p.wantText("馬二進三")
	p.tap("更多", "設定", "简体中文", "返回")
	p.wantText("马二进三")
	p.tap("更多", "设置", "English", "ICCS\nh2e2")
	p = p.restart()
	p.tap("Continue")
	p.wantText("h0g2")
}

func TestThemeChangeRedrawsThePageWhereItWas(t *testing.T) {
	p := newPhone(t)
	p.tap("Settings")
	before := ui.FindScroll(p.pageLayer)
	before.ScrollToBottom()
	p.tap("Dark")
	after := ui.FindScroll(p.pageLayer)
	if !ui.IsDark() || after == before || after.Offset != before.Offset || after.Offset.Y == 0 {
		t.Errorf("dark is %v, and the page went from %v to %v", ui.IsDark(), before.Offset, after.Offset)
	}
	if p.tap("Light"); ui.IsDark() {
		t.Error("the theme stayed dark")
	}
}

func TestNewGameRemembersTheLastChoice(t *testing.T) {
	p := newPhone(t)
	choices := []string{"Random", "7", "Two horses", "I give it", "10 + 5"}
	p.tap("Play the computer")
	p.tap(choices...)
	p = p.restart()
	p.tap("Play the computer")
	for _, choice := range choices {
		if !p.button(choice).Chosen() {
			t.Errorf("%q was forgotten", choice)
		}
	}
}
