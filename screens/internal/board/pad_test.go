package board

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"
)

func TestTouchGoesToTheNearestPointEitherWayUp(t *testing.T) {
	f := newFixture(t)
	for _, flipped := range []bool{false, true} {
		f.SetFlipped(flipped)
		for i := range 81 {
			p := Point{i % 9, i / 9}
			for _, off := range []float32{-0.48, 0, 0.48} {
				f.tap(f.near(p, off, -off))
				f.expect(fmt.Sprintf("press %d,%d; release %[1]d,%d", p.File, p.Rank))
			}
		}
	}
}

func TestMarginBelongsToTheEdgeAndTheTableToNothing(t *testing.T) {
	f := newFixture(t)
	f.tap(f.near(Point{0, 8}, -0.6, -0.8))
	f.expect("press 0,8; release 0,8")
	f.tap(f.near(Point{4, 8}, 0, -2))
	f.expect("")
}

func TestTremblingFingerKeepsItsPoint(t *testing.T) {
	f := newFixture(t)
	f.pad.TouchDown(finger(0, f.near(Point{3, 3}, 0.4, 0)))
	f.pad.TouchMoved(finger(0, f.near(Point{3, 3}, 0.7, 0.1)))
	f.pad.TouchUp(finger(0, f.near(Point{3, 3}, 0.75, 0)))
	f.expect("press 3,3; release 3,3")
}

func TestDragReportsEachPointOnce(t *testing.T) {
	f := newFixture(t)
	f.pad.TouchDown(finger(0, f.PositionOf(Point{1, 1})))
	for step := range 20 {
		f.pad.TouchMoved(finger(0, f.near(Point{1, 1}, float32(step)/10, 0)))
	}
	f.pad.TouchUp(finger(0, f.PositionOf(Point{3, 1})))
	f.expect("press 1,1; drag 2,1; drag 3,1; release 3,1")
}

// The mobile driver sends no Tapped after a slow press, and no TouchUp to a Draggable that has moved.
func TestPadTakesOnlyRawTouches(t *testing.T) {
	switch any(newFixture(t).pad).(type) {
	case fyne.Tappable, fyne.DoubleTappable, fyne.Draggable:
		t.Error("the pad takes the driver's gestures")
	}
}

func TestEveryPressEndsOnce(t *testing.T) {
	for name, interrupt := range map[string]func(*fixture){
		"the driver cancels":   func(f *fixture) { f.pad.TouchCancel(finger(0, fyne.Position{})) },
		"off the board":        func(f *fixture) { f.pad.TouchUp(finger(0, f.near(Point{4, 8}, 0, -2))) },
		"the board is flipped": func(f *fixture) { f.SetFlipped(true) },
		"the board is locked":  func(f *fixture) { f.SetInteractive(false) },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.pad.TouchDown(finger(0, f.PositionOf(Point{4, 8})))
			interrupt(f)
			f.pad.TouchUp(finger(0, f.PositionOf(Point{4, 8})))
			f.expect("press 4,8; cancel")
		})
	}
}

func TestNewestFingerTakesOver(t *testing.T) {
	f := newFixture(t)
	f.pad.TouchDown(finger(0, f.PositionOf(Point{0, 0})))
	f.pad.TouchDown(finger(1, f.PositionOf(Point{5, 5})))
	f.pad.TouchMoved(finger(0, f.PositionOf(Point{2, 0})))
	f.pad.TouchCancel(finger(0, f.PositionOf(Point{2, 0})))
	f.pad.TouchUp(finger(1, f.PositionOf(Point{5, 5})))
	f.expect("press 0,0; cancel; press 5,5; release 5,5")
}

func TestPhonesShiftIsUndone(t *testing.T) {
	f := newFixture(t)
	for _, goos := range []string{"android", "ios"} {
		f.pad.shift = touchShift(goos)
		f.tap(f.near(Point{4, 4}, 0, -0.45).SubtractXY(0, 8))
		f.expect("press 4,4; release 4,4")
	}
}

func TestMouse(t *testing.T) {
	f := newFixture(t)
	mouse := func(p Point, button desktop.MouseButton) *desktop.MouseEvent {
		return &desktop.MouseEvent{Button: button, PointEvent: fyne.PointEvent{Position: f.PositionOf(p)}}
	}
	f.pad.MouseMoved(mouse(Point{7, 7}, 0))
	f.pad.MouseDown(mouse(Point{1, 1}, desktop.MouseButtonSecondary))
	f.pad.MouseUp(mouse(Point{1, 1}, desktop.MouseButtonSecondary))
	f.expect("")

	f.pad.MouseDown(mouse(Point{1, 1}, desktop.MouseButtonPrimary))
	f.pad.MouseMoved(mouse(Point{1, 4}, desktop.MouseButtonPrimary))
	f.pad.MouseUp(mouse(Point{1, 4}, desktop.MouseButtonPrimary))
	f.expect("press 1,1; drag 1,4; release 1,4")

	f.pad.MouseDown(mouse(Point{1, 1}, desktop.MouseButtonPrimary))
	f.pad.MouseOut()
	f.expect("press 1,1; cancel")
}

// The driver gives a drag to the topmost visible object that is Touchable or Draggable.
func TestDiagramLeavesTouchesToThePageBehind(t *testing.T) {
	f := newFixture(t)
	catchers := func() (count int) {
		for _, object := range append(test.WidgetRenderer(f.Board).Objects(), f.Board) {
			switch object.(type) {
			case mobile.Touchable, fyne.Draggable, fyne.Tappable:
				if object.Visible() {
					count++
				}
			}
		}
		return count
	}
	if catchers() != 1 {
		t.Errorf("%d objects of an interactive board take touches", catchers())
	}
	f.SetInteractive(false)
	if catchers() != 0 {
		t.Error("a board that is not interactive takes touches")
	}
}

func TestFingerThatLeavesTheBoardIsCaughtBeforeItTapsAButton(t *testing.T) {
	f := newFixture(t)
	caught := func() bool {
		return slices.ContainsFunc(f.objects, func(o fyne.CanvasObject) bool {
			_, draggable := o.(fyne.Draggable)
			return draggable && o.Visible() && o.Position().Y < -1000 && o.Position().Y+o.Size().Height > 2000
		})
	}
	f.pad.TouchDown(finger(0, f.PositionOf(Point{4, 0})))
	if !caught() || f.objects[len(f.objects)-1] != f.pad {
		t.Error("nothing under the pad takes a drag beyond the board")
	}
	f.pad.TouchCancel(finger(0, fyne.Position{}))
	if caught() {
		t.Error("drags are still caught after the touch")
	}
}
