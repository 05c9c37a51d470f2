package settingspage_test

import (
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"chuhe/internal/store/storetest"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
)

func TestSoundToggleActsAtOnceAndIsRemembered(t *testing.T) {
	p := apptest.New(t)
	want := func(music, effects bool) {
		t.Helper()
		if p.System.MusicOn != music || p.System.EffectsOn != effects {
			t.Errorf("music %v and effects %v, want %v and %v", p.System.MusicOn, p.System.EffectsOn, music, effects)
		}
	}
	want(true, true)
	p.Tap("Settings", "Music", "Back")
	want(false, true)
	p.Tap("Sound")
	want(false, false)
	p = p.Restart()
	want(false, false)
	p.Tap("Muted")
	want(false, true)
	p.Tap("Settings", "Effects", "Back", "Muted")
	want(true, true)
}

func TestLanguageFollowsTheDeviceUntilOneIsChosen(t *testing.T) {
	p := apptest.Start(t, &storetest.Disk{}, "zh-HK")
	p.Tap("雙人對弈", "開始")
	p.Touch("h0g2")
	p.WantText("馬二進三")
	p.Tap("更多", "設定", "简体中文", "返回")
	p.WantText("马二进三")
	p.Tap("更多", "设置", "English", "ICCS\nh2e2")
	p = p.Restart()
	p.Tap("Continue")
	p.WantText("h0g2")
}

func TestThemeChangeRedrawsThePageWhereItWas(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Settings")
	before := ui.FindScroll(p.Nav.Layer())
	before.ScrollToBottom()
	p.Tap("Dark")
	after := ui.FindScroll(p.Nav.Layer())
	if !ui.IsDark() || after == before || after.Offset != before.Offset || after.Offset.Y == 0 {
		t.Errorf("dark is %v, and the page went from %v to %v", ui.IsDark(), before.Offset, after.Offset)
	}
	if p.Tap("Light"); ui.IsDark() {
		t.Error("the theme stayed dark")
	}
}

func TestTextFollowsTheSystemAndTheTabletUntilASizeIsChosen(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Settings")
	want := func(size float32) {
		t.Helper()
		p.Frame()
		lines := uitest.Find[*canvas.Text](p.Button("Music"))
		if len(lines) != 1 || math.Abs(float64(lines[0].TextSize-size)) > 0.01 {
			t.Fatalf("the text is %+v, want one line of size %v", lines[0], size)
		}
	}
	want(16)
	p.Window.Resize(fyne.NewSize(800, 1280))
	want(20)
	p.Window.Resize(fyne.NewSize(740, 360))
	want(16)
	for system, size := range map[float32]float32{1.125: 18, 2: 24, 0.85: 16} {
		p.SetForeground(false)
		p.System.Fonts = system
		p.SetForeground(true)
		want(size)
	}
	p.Tap("Largest")
	p = p.Restart()
	p.Tap("Settings")
	want(24)
}
