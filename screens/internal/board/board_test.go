package board

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"chuhe/screens/internal/art"
)

func TestBoardFitsAnySizeInProportion(t *testing.T) {
	f := newFixture(t)
	f.SetSurface(art.Xiangqi{})
	for _, size := range []fyne.Size{{Width: 320, Height: 568}, {Width: 740, Height: 360}, {Width: 800, Height: 1280}} {
		f.Resize(size)
		drawn := f.background.raster.Size()
		if spare := min(size.Width-drawn.Width, size.Height-drawn.Height); spare != 0 {
			t.Errorf("in %v the board is %v", size, drawn)
		}
		if math.Abs(float64(drawn.Width/drawn.Height-f.Aspect())) > 0.005 {
			t.Errorf("%v is not in the proportion %v", drawn, f.Aspect())
		}
		f.expectDrawn(f.background.raster, fyne.NewPos(size.Width/2, size.Height/2))
	}
}

func TestFlipTurnsPointsPiecesAndArrows(t *testing.T) {
	f := newFixture(t)
	f.SetScene(Scene{Pieces: stones(Point{1, 0}).Pieces, Over: []Item{{Point{1, 0}, art.Arrow{Files: 1, Ranks: 2}}}})
	if corner := f.PositionOf(Point{}); corner.X > 40 || corner.Y < 400 {
		t.Errorf("the first point is at %v, not at the bottom left", corner)
	}
	opposite := f.PositionOf(Point{7, 8})
	f.SetFlipped(true)
	f.expectDrawn(f.pieces[0].raster, opposite)
	if got := f.over[0].drawn; got != (art.Arrow{Files: -1, Ranks: -2}) {
		t.Errorf("the arrow is drawn as %+v", got)
	}
}

func TestRegionCropsTheBoard(t *testing.T) {
	f := newFixture(t)
	f.SetScene(stones(Point{3, 3}, Point{8, 8}))
	f.SetRegion(Region{Point{2, 2}, Point{6, 4}})
	f.SetMinCell(10)
	if got := f.MinSize(); math.Abs(float64(got.Width-52))+math.Abs(float64(got.Height-32)) > 0.01 {
		t.Errorf("the minimum size is %v", got)
	}
	if !slices.Contains(f.objects, fyne.CanvasObject(f.pieces[0].raster)) || slices.Contains(f.objects, fyne.CanvasObject(f.pieces[1].raster)) {
		t.Error("it does not show just the stone inside the region")
	}
	f.tap(f.near(Point{6, 4}, 0.55, -0.55))
	f.expect("press 6,4; release 6,4")
}

func TestSlideOnlyMovesAndKeepsTheVictimUntilItArrives(t *testing.T) {
	f := newFixture(t)
	f.SetScene(stones(Point{0, 0}, Point{4, 0}))
	mover, victim := f.pieces[0].raster, fyne.CanvasObject(f.pieces[1].raster)
	f.Slide(Point{0, 0}, Point{4, 0})
	f.SetScene(stones(Point{4, 0}))
	f.expectDrawn(mover, f.PositionOf(Point{0, 0}))

	f.driver.refreshed = nil
	f.driver.animation.Tick(0.5)
	f.arrange() // Fyne may lay the board out at any time
	f.expectDrawn(mover, f.PositionOf(Point{3, 0}))
	if at := slices.Index(f.objects, victim); at < 0 || at > slices.Index(f.objects, fyne.CanvasObject(mover)) {
		t.Error("the victim is not in view under the mover")
	}
	if len(f.driver.refreshed) != 0 {
		t.Errorf("a frame of the slide refreshed %d objects", len(f.driver.refreshed))
	}

	f.driver.animation.Tick(1)
	f.expectDrawn(mover, f.PositionOf(Point{4, 0}))
	if slices.Contains(f.objects, victim) {
		t.Error("the victim is still there")
	}
}

func TestSecondMoveFinishesTheFirst(t *testing.T) {
	f := newFixture(t)
	f.SetScene(stones(Point{0, 0}, Point{8, 8}))
	f.Slide(Point{0, 0}, Point{0, 5})
	first := f.driver.animation
	f.Slide(Point{8, 8}, Point{8, 2})
	first.Tick(0.5)
	f.expectDrawn(f.pieces[0].raster, f.PositionOf(Point{0, 5}))
	f.expectDrawn(f.pieces[1].raster, f.PositionOf(Point{8, 8}))
}

func TestCarriedPieceFollowsTheFinger(t *testing.T) {
	for name, end := range map[string]Point{"and returns": {2, 2}, "and settles where it is dropped": {6, 6}} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.SetScene(stones(Point{2, 2}))
			f.OnPress = f.Carry
			if end != (Point{2, 2}) {
				f.OnRelease = func(p Point) { f.Slide(Point{2, 2}, p) }
			}
			drop := f.near(Point{6, 6}, 0.3, 0.2)
			f.pad.TouchDown(finger(0, f.PositionOf(Point{2, 2})))
			f.pad.TouchMoved(finger(0, drop))
			f.expectDrawn(f.pieces[0].raster, drop)
			f.pad.TouchUp(finger(0, drop))
			f.driver.animation.Tick(0)
			f.expectDrawn(f.pieces[0].raster, drop)
			f.driver.animation.Tick(1)
			f.expectDrawn(f.pieces[0].raster, f.PositionOf(end))
		})
	}
}

func TestDroppedPieceLingersUntilItsMoveIsAccepted(t *testing.T) {
	from, to := Point{2, 2}, Point{6, 6}
	for _, accepted := range []bool{true, false} {
		f := newFixture(t)
		f.SetScene(stones(from))
		f.OnPress, f.OnRelease = f.Carry, f.Linger
		f.pad.TouchDown(finger(0, f.PositionOf(from)))
		f.pad.TouchUp(finger(0, f.near(to, 0.3, 0.2)))
		f.SetScene(stones(from))
		f.driver.animation.Tick(0.5)
		f.expectDrawn(f.pieces[0].raster, f.PositionOf(to))
		end := from
		if accepted {
			end = to
			f.Slide(from, to)
		} else {
			f.driver.animation.Tick(1)
		}
		f.driver.animation.Tick(0)
		f.expectDrawn(f.pieces[0].raster, f.PositionOf(to))
		f.driver.animation.Tick(1)
		f.expectDrawn(f.pieces[0].raster, f.PositionOf(end))
	}
}

func TestOnlyAChangeAsksForAFrame(t *testing.T) {
	f := newFixture(t)
	f.SetScene(stones(Point{1, 1}, Point{2, 2}))
	f.driver.refreshed = nil
	f.SetScene(stones(Point{1, 1}, Point{2, 2}))
	f.SetFlipped(false)
	if len(f.driver.refreshed) != 0 {
		t.Errorf("the same scene refreshed %d objects", len(f.driver.refreshed))
	}
	for name, change := range map[string]func(){
		"taking a stone away": func() { f.SetScene(stones(Point{1, 1})) },
		"showing the board":   func() { f.Hidden = true; f.Show() },
	} {
		f.driver.refreshed = nil
		change()
		if !slices.Equal(f.driver.refreshed, []fyne.CanvasObject{f.pad}) {
			t.Errorf("%s refreshed %v, want only the pad, which has no texture", name, f.driver.refreshed)
		}
	}
}

func TestObjectsAreReused(t *testing.T) {
	f := newFixture(t)
	random := rand.New(rand.NewPCG(1, 2))
	seen := map[fyne.CanvasObject]bool{}
	for range 500 {
		var points []Point
		for _, i := range random.Perm(81)[:2+random.IntN(19)] {
			points = append(points, Point{i % 9, i / 9})
		}
		scene := stones(points...)
		scene.Over = []Item{{points[0], art.Arrow{Files: random.IntN(5), Ranks: 1}}}
		f.SetScene(scene)
		if got := f.Scene(); !slices.Equal(got.Pieces, scene.Pieces) {
			t.Fatalf("the board holds %v, want %v", got.Pieces, scene.Pieces)
		}
		f.Slide(points[0], points[1])
		for _, object := range f.objects {
			seen[object] = true
		}
	}
	// Twenty stones, an arrow, a victim, the wood, the net and the pad.
	if len(seen) > 25 {
		t.Errorf("%d objects were made", len(seen))
	}
}

func TestPictureShowsTheSceneEitherWayUp(t *testing.T) {
	for flipped, at := range map[bool][2]int{false: {13, 173}, true: {173, 13}} {
		picture := Picture(art.Gomoku{Size: 9}, flipped, stones(Point{}), 186)
		stone, wood := picture.RGBAAt(at[0]+3, at[1]+3), picture.RGBAAt(at[1]+5, at[0]+5)
		if picture.Rect.Dy() != 186 || stone.R > 80 || wood.R < 180 {
			t.Errorf("flipped %v: in %v the stone is %v and the far corner %v", flipped, picture.Rect, stone, wood)
		}
	}
}

func TestIconIsCentredAndChanges(t *testing.T) {
	test.NewTempApp(t)
	icon := NewIcon(art.Stone{Pose: art.Token}, 20)
	window := test.NewTempWindow(t, icon)
	window.SetPadded(false)
	window.Resize(fyne.NewSize(100, 40))
	brightness := func() uint32 {
		red, _, _, _ := window.Canvas().Capture().At(55, 25).RGBA()
		return red >> 8
	}
	black := brightness()
	icon.SetSprite(art.Stone{White: true, Pose: art.Token})
	if white := brightness(); black > 80 || white < 200 || icon.figure.raster.Size() != fyne.NewSquareSize(40) {
		t.Errorf("the stones' brightness is %d and %d, at the size %v", black, white, icon.figure.raster.Size())
	}
}

// BenchmarkFullGomokuBoard is the most that a scene can cost: one stone changes among 400.
func BenchmarkFullGomokuBoard(b *testing.B) {
	test.NewTempApp(b)
	board := New(art.Gomoku{Size: 20})
	board.Resize(fyne.NewSquareSize(360))
	var points []Point
	for i := range 400 {
		points = append(points, Point{i % 20, i / 20})
	}
	scenes := []Scene{stones(points...), stones(points[:399]...)}
	for i := 0; b.Loop(); i++ {
		board.SetScene(scenes[i%2])
	}
}
