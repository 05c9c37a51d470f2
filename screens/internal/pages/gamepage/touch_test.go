package gamepage_test

import (
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/rules"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board/boardtest"
	"chuhe/screens/internal/xiangqiview"
)

func dragEdgeChariot(p *apptest.Phone) *boardtest.Finger[rules.Point] {
	finger := boardtest.Press(p.XiangqiView(), rules.NewPoint(0, 0))
	finger.MoveTo(rules.NewPoint(0, 2))
	return finger
}

func TestDragThatBecomesBackNeitherMovesNorLeaves(t *testing.T) {
	for name, c := range map[string]struct {
		interrupt func(*apptest.Phone)
		leaves    bool
	}{
		"Back while it is held":    {func(*apptest.Phone) {}, false},
		"Back after a cancel":      {func(p *apptest.Phone) { p.Nav.CancelTouch(); p.Pass(time.Second) }, false},
		"Back long after a cancel": {func(p *apptest.Phone) { p.Nav.CancelTouch(); p.Pass(2 * time.Second) }, true},
		"a second Back":            {(*apptest.Phone).PressBack, true},
	} {
		t.Run(name, func(t *testing.T) {
			p := apptest.New(t)
			p.StartGame(twoPlayers())
			page, finger := p.Playing(), dragEdgeChariot(p)
			c.interrupt(p)
			p.PressBack()
			finger.Release()
			p.Settle()
			if left := !p.Nav.IsTop(page); left != c.leaves || page.Game().Len() != 0 {
				t.Errorf("left the game: %v, with %d moves made", left, page.Game().Len())
			}
		})
	}
}

func TestDragAreaIsTheBoardWhileItTakesTouches(t *testing.T) {
	p := apptest.New(t)
	if _, size := p.Nav.DragArea(); !size.IsZero() {
		t.Errorf("the menu has a drag area of %v", size)
	}
	p.StartGame(twoPlayers())
	origin := p.Origin(p.XiangqiView())
	if at, size := p.Nav.DragArea(); at != origin || size != p.XiangqiView().Size() {
		t.Errorf("the area is %v at %v", size, at)
	}
	p.Tap("common.more")
	if _, size := p.Nav.DragArea(); !size.IsZero() {
		t.Errorf("under a sheet the area is %v", size)
	}
}

func TestDangerOutlastsOtherMarksButNotTheMove(t *testing.T) {
	p := apptest.New(t)
	p.StartGame(twoPlayers())
	p.XiangqiView().SetDangers([]rules.Point{rules.NewPoint(1, 0)})
	p.XiangqiView().SetMarks(xiangqiview.Marks{})
	if got := p.Marked(art.Danger); len(got) != 1 || got[0] != "b0" {
		t.Errorf("the pieces in danger are %v", got)
	}
	if p.Touch("h2e2"); p.Marked(art.Danger) != nil {
		t.Error("the mark outlasts the move")
	}
}

func twoPlayers() play.Setup {
	return play.Setup{Variant: game.Variant{Kind: game.Xiangqi}, Seats: [2]play.Seat{{Kind: play.Human}, {Kind: play.Human}}}
}
