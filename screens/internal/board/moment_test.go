package board

import (
	"image"
	"runtime"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board/boardtest"
)

// awaitPictures shows the first frame of the latest moment, and waits until its pictures are drawn.
func awaitPictures(b *Board) *moment {
	m := b.moments[len(b.moments)-1]
	m.animation.Tick(0)
	for slices.ContainsFunc(m.actors, func(a *actor) bool { return a.picture.Load() == nil }) {
		runtime.Gosched()
	}
	return m
}

func (m *moment) seek(to time.Duration) {
	m.animation.Tick(float32(to) / float32(m.animation.Duration))
}

func TestCapturedPieceFliesFromItsPointToItsTarget(t *testing.T) {
	f := newFixture(t)
	landings, target := 0, fyne.NewPos(40, 590)
	victim := Item{Point{4, 4}, art.Stone{}}
	f.Perform(f.Fly(victim, Point{4, 0}, Target{Centre: target, Side: 20, Landed: func() { landings++ }}))
	m := awaitPictures(f.Board)
	flier := m.actors[0].raster
	if flier.Visible() {
		t.Error("it flies before it is struck")
	}
	m.seek(Landing + time.Microsecond)
	f.expectDrawn(flier, f.PositionOf(victim.At))
	m.seek(Landing + 50*time.Millisecond)
	if middle := flier.Position().Y + flier.Size().Height/2; middle >= f.PositionOf(victim.At).Y {
		t.Error("it is not first knocked away from its taker")
	}
	m.seek(m.animation.Duration - 100*time.Microsecond)
	f.expectDrawn(flier, target)
	m.animation.Tick(1)
	m.animation.Tick(1)
	if landings != 1 || slices.Contains(f.objects, fyne.CanvasObject(flier)) || f.Remaining() != 0 {
		t.Errorf("it landed %d times, or is still on the board", landings)
	}
}

func TestLineIsDrawnFromItsPointEitherWayUp(t *testing.T) {
	for _, flipped := range []bool{false, true} {
		for _, ray := range []art.Ray{{Ranks: 4}, {Ranks: -4}, {Files: 4}, {Files: -2, Ranks: 1}} {
			f := newFixture(t)
			f.SetFlipped(flipped)
			line := Item{Point{4, 4}, ray}
			f.SetScene(Scene{Under: []Item{line}})
			f.Perform(Draw(line, 0))
			m := awaitPictures(f.Board)
			m.seek(m.animation.Duration / 2)
			inked := func(p Point) bool {
				at := f.PositionOf(p).Subtract(m.actors[0].raster.Position())
				return m.actors[0].raster.Generator(0, 0).(*image.RGBA).RGBAAt(int(at.X), int(at.Y)).A > 0
			}
			inScene := func() bool { return slices.Contains(f.objects, fyne.CanvasObject(f.under[0].raster)) }
			if !inked(line.At) || inked(Point{4 + ray.Files, 4 + ray.Ranks}) || inScene() {
				t.Errorf("flipped %v: half way through, %+v is not drawn from its start alone", flipped, ray)
			}
			if m.animation.Tick(1); !inScene() {
				t.Error("the line does not stay")
			}
		}
	}
}

func TestTouchEndsAMomentAndStillCounts(t *testing.T) {
	f := newFixture(t)
	f.Perform(Brush(Item{Point{4, 4}, art.Swash{}}))
	f.tap(f.PositionOf(Point{4, 4}))
	f.expect("press 4,4; release 4,4")
	f.driver.refreshed = nil
	f.driver.animation.Tick(0.5)
	if f.Remaining() != 0 || len(f.driver.refreshed) != 0 {
		t.Errorf("%v remains, and a late frame refreshed %v", f.Remaining(), f.driver.refreshed)
	}
}

func TestVacancyKeepsClearOfPiecesAndOnTheBoard(t *testing.T) {
	var scene Scene
	for i := range 90 {
		if p := (Point{i % 9, i / 9}); p.File < 5 || p.Rank > 1 {
			scene.Pieces = append(scene.Pieces, Item{p, art.Stone{}})
		}
	}
	item := Vacancy(art.Xiangqi{}, scene, art.Stamp{Inscription: art.Inscription{Text: "绝杀"}, Size: 1})
	v := view{surface: art.Xiangqi{}}
	at, box, whole := v.placeOf(item.At), item.Sprite.Bounds(), v.bounds()
	if at.x+box.Left < 4.4 || at.y+box.Top < 7.4 || at.x+box.Right > whole.Right || at.y+box.Bottom > whole.Bottom {
		t.Errorf("the stamp covers %+v from %v", box, at)
	}
}

// BenchmarkMoment is our own work for one frame, on a board 1080 pixels wide. It plays more at once
// than a game ever does: a capture, a check and a mate. The worst frame is that of the median run.
func BenchmarkMoment(b *testing.B) {
	const frame = time.Second / 60
	test.NewTempApp(b)
	film := boardtest.NewFilm(b)
	board := New(art.Xiangqi{})
	board.Resize(fyne.NewSize(1080, 1280))
	words := art.Inscription{Text: "马后炮", Caption: "Cannon behind the horse"}
	victim := Item{Point{4, 7}, art.Piece{Piece: rules.NewPiece(rules.Black, rules.Horse)}}
	var frames int
	var worst []time.Duration
	for b.Loop() {
		board.Perform(board.Fly(victim, Point{4, 2}, Target{Side: 90}), Burst(Item{victim.At, art.Splash}, Landing),
			Draw(Item{Point{4, 0}, art.Ray{Ranks: 9, Bold: true}}, Landing), Draw(Item{Point{0, 8}, art.Ray{Files: 4}}, Landing),
			Brush(Item{Point{4, 4}, art.Shifted{Sprite: art.Swash{Inscription: words}}}), Stamp(Item{Point{4, 4}, art.Stamp{Inscription: words, Size: 1}}))
		awaitPictures(board)
		var longest time.Duration
		for ; !film.Still(); frames++ {
			start := time.Now()
			film.Advance(frame)
			longest = max(longest, time.Since(start))
		}
		worst = append(worst, longest)
	}
	slices.Sort(worst)
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(frames), "ms/frame")
	b.ReportMetric(worst[len(worst)/2].Seconds()*1000, "ms/worst-frame")
}
