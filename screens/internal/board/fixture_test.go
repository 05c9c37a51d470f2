package board

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"chuhe/screens/internal/art"
)

// fixture is a 9 by 9 board that logs its touches, on a driver whose animations wait to be ticked.
type fixture struct {
	*Board
	t      *testing.T
	driver *heldDriver
	events []string
}

type heldApp struct {
	fyne.App
	driver *heldDriver
}

func (a heldApp) Driver() fyne.Driver { return a.driver }

type heldDriver struct {
	fyne.Driver
	animation *fyne.Animation
	refreshed []fyne.CanvasObject
}

func (d *heldDriver) StartAnimation(a *fyne.Animation) { d.animation = a }

func (d *heldDriver) CanvasForObject(o fyne.CanvasObject) fyne.Canvas {
	return watchedCanvas{d.Driver.CanvasForObject(o), d}
}

type watchedCanvas struct {
	fyne.Canvas
	driver *heldDriver
}

func (c watchedCanvas) Refresh(o fyne.CanvasObject) {
	c.driver.refreshed = append(c.driver.refreshed, o)
}

func newFixture(t *testing.T) *fixture {
	app := test.NewTempApp(t)
	f := &fixture{t: t, driver: &heldDriver{Driver: app.Driver()}}
	fyne.SetCurrentApp(heldApp{app, f.driver})
	t.Cleanup(func() { fyne.SetCurrentApp(app) })

	f.Board = New(art.Gomoku{Size: 9})
	f.SetInteractive(true)
	f.Resize(fyne.NewSize(360, 600))
	log := func(verb string) func(Point) {
		return func(p Point) { f.events = append(f.events, fmt.Sprintf("%s %d,%d", verb, p.File, p.Rank)) }
	}
	f.OnPress, f.OnDrag, f.OnRelease = log("press"), log("drag"), log("release")
	f.OnCancel = func() { f.events = append(f.events, "cancel") }
	return f
}

// near returns a position so many cells to the right of a point and below it.
func (f *fixture) near(p Point, right, down float32) fyne.Position {
	cell := float32(f.projection.cell)
	return f.PositionOf(p).AddXY(right*cell, down*cell)
}

func finger(id int, pos fyne.Position) *mobile.TouchEvent {
	return &mobile.TouchEvent{ID: id, PointEvent: fyne.PointEvent{Position: pos}}
}

func (f *fixture) tap(pos fyne.Position) {
	f.pad.TouchDown(finger(0, pos))
	f.pad.TouchUp(finger(0, pos))
}

func (f *fixture) expect(want string) {
	f.t.Helper()
	if got := strings.Join(f.events, "; "); got != want {
		f.t.Errorf("got the events %q, want %q", got, want)
	}
	f.events = nil
}

// expectDrawn checks where the middle of an object is.
func (f *fixture) expectDrawn(object fyne.CanvasObject, want fyne.Position) {
	f.t.Helper()
	got := object.Position().AddXY(object.Size().Width/2, object.Size().Height/2)
	if off := got.Subtract(want); off.X*off.X+off.Y*off.Y > 1 {
		f.t.Errorf("it is drawn at %v, want %v", got, want)
	}
}

func stones(points ...Point) (scene Scene) {
	for i, p := range points {
		scene.Pieces = append(scene.Pieces, Item{p, art.Stone{White: i%2 == 1}})
	}
	return scene
}
