package gamepage_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"chuhe/internal/prefs"
	"chuhe/internal/store/storetest"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board"
	"chuhe/screens/internal/board/boardtest"
	"chuhe/sound"
)

func stampOn(scene board.Scene) art.Inscription {
	for _, item := range scene.Over {
		if shifted, ok := item.Sprite.(art.Shifted); ok {
			return shifted.Sprite.(art.Stamp).Inscription
		}
	}
	return art.Inscription{}
}

func TestMateIsStampedWithItsName(t *testing.T) {
	for _, c := range []struct {
		locale, fen, move, barred string
		want                      art.Inscription
	}{
		{"en", "4k4/9/4N4/9/9/9/9/9/C8/3K5", "a1e1", "e8 d9 f9", art.Inscription{Text: "马后炮", Caption: "Cannon behind the horse"}},
		{"zh-TW", "4k4/9/4N4/9/9/9/9/9/C8/3K5", "a1e1", "e8 d9 f9", art.Inscription{Text: "馬後炮"}},
		{"zh-CN", "3k5/4P4/R8/9/9/9/9/9/9/5K3", "a7a9", "d8 e9", art.Inscription{Text: "绝杀"}},
		{"en", "3k5/9/4P4/9/9/9/9/9/9/5K3", "e7e8", "d8 e9", art.Inscription{Text: "困毙", Caption: "Stalemate"}},
	} {
		p := apptest.Start(t, &storetest.Disk{}, c.locale)
		p.StartFrom(c.fen)
		p.Touch(c.move)
		p.WantSound(sound.Mate)
		if got, barred := stampOn(p.XiangqiView().Scene()), strings.Join(p.Marked(art.Barred), " "); got != c.want || barred != c.barred {
			t.Errorf("%s: the stamp is %+v, and %q are barred", c.fen, got, barred)
		}
		p.Tap("game.undo")
		if stampOn(p.XiangqiView().Scene()).Text != "" || p.Marked(art.Holder) != nil {
			t.Errorf("%s: the mate's marks outlast it", c.fen)
		}
	}
}

func TestEachMomentIsOverWithinASecondUnlessMotionIsOff(t *testing.T) {
	for _, less := range []bool{false, true} {
		p := apptest.New(t)
		film := boardtest.NewFilm(t)
		p.ChangeSettings(func(s *prefs.Settings) { s.LessMotion = less })
		p.StartGame(twoPlayers())
		var performed []string
		for move := range strings.FieldsSeq("h2e2 h7e7 e2e6 f9e8 b2b9 a9b9") {
			if p.Touch(move); p.XiangqiView().Remaining() > 0 {
				performed = append(performed, move)
			}
			if less && !film.Still() {
				t.Errorf("with less motion %s is animated", move)
			}
			if film.Advance(time.Second); !film.Still() {
				t.Errorf("%s goes on after a second", move)
			}
		}
		if want := []string{"e2e6", "b2b9", "a9b9"}; slices.Equal(performed, want) == less {
			t.Errorf("less motion %v: %v were performed", less, performed)
		}
		p.WantText("+0.5")
		if p.Tap("game.undo", "game.flip"); p.XiangqiView().Remaining() > 0 {
			t.Error("an old capture is performed again")
		}
	}
}

func TestResultWaitsUntilTheWinHasBeenSeen(t *testing.T) {
	for name, win := range map[string]func(*apptest.Phone) board.Scene{
		"xiangqi": func(p *apptest.Phone) board.Scene {
			p.StartGame(twoPlayers())
			p.Touch(apptest.QuickMate)
			return p.XiangqiView().Scene()
		},
		"gomoku": func(p *apptest.Phone) board.Scene {
			setup := twoPlayers()
			setup.Variant = p.Settings().Gomoku.Variant()
			p.StartGame(setup)
			p.Place("h8 a1 i8 a2 j8 a3 k8 a4 l8")
			p.WantSound(sound.Five)
			return p.GomokuView().Scene()
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := apptest.New(t)
			boardtest.NewFilm(t)
			if stampOn(win(p)).Text == "" {
				t.Error("there is no stamp")
			}
			if p.Pass(1500 * time.Millisecond); p.Dialogs.SheetOpen() {
				t.Error("the result covers the moment")
			}
			if p.Pass(500 * time.Millisecond); !p.Dialogs.SheetOpen() {
				t.Error("the result does not come")
			}
		})
	}
}
