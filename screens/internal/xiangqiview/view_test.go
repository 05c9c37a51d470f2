package xiangqiview

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board/boardtest"
)

// table is a view with an owner who plays every move that it offers.
type table struct {
	*View
	t        testing.TB
	position rules.Position
	events   []string
}

func newTable(t testing.TB, moves ...string) *table {
	test.NewTempApp(t)
	tb := &table{View: New(), t: t, position: rules.Start()}
	tb.Resize(fyne.NewSize(360, 424))
	tb.SetMovable(true, true)
	for _, text := range moves {
		tb.play(move(text))
	}
	tb.OnSelect = func(pt rules.Point) { tb.log("select", pt) }
	tb.OnRefused = func(e *rules.MoveError) { tb.log("refuse", e.Reason) }
	tb.OnPreviewDismissed = func() { tb.log("dismiss", "preview") }
	tb.OnMove = func(m rules.Move) {
		tb.log("move", m)
		tb.play(m)
	}
	return tb
}

func point(text string) rules.Point { return rules.NewPoint(int(text[0]-'a'), int(text[1]-'0')) }
func move(text string) rules.Move   { return rules.NewMove(point(text[:2]), point(text[2:])) }

func (tb *table) log(verb string, what any) {
	tb.events = append(tb.events, fmt.Sprint(verb, " ", what))
}

func (tb *table) play(m rules.Move) {
	next, err := tb.position.Play(m)
	if err != nil {
		tb.t.Fatal(err)
	}
	tb.position = next
	tb.SetPosition(next, m)
}

func (tb *table) tap(points ...string) {
	for _, text := range points {
		boardtest.Tap(tb.View, point(text))
	}
}

func (tb *table) drag(from, to string) { boardtest.Drag(tb.View, point(from), point(to)) }

func (tb *table) expect(want string) {
	tb.t.Helper()
	if got := strings.Join(tb.events, "; "); got != want {
		tb.t.Errorf("got the events %q, want %q", got, want)
	}
	tb.events = nil
}

// expectAt checks on which points, in alphabetical order, a sprite stands.
func (tb *table) expectAt(sprite art.Sprite, want string) {
	tb.t.Helper()
	var points []string
	scene := tb.Scene()
	for _, item := range slices.Concat(scene.Under, scene.Pieces, scene.Over) {
		if item.Sprite == sprite {
			points = append(points, fromBoard(item.At).String())
		}
	}
	slices.Sort(points)
	if got := strings.Join(points, " "); got != want {
		tb.t.Errorf("%T%+v is on %q, want %q", sprite, sprite, got, want)
	}
}

func red(kind rules.Kind, pose art.Pose) art.Piece {
	return art.Piece{Piece: rules.NewPiece(rules.Red, kind), Pose: pose}
}

func TestTapThenTapMoves(t *testing.T) {
	tb := newTable(t)
	tb.tap("h2")
	tb.expectAt(red(rules.Cannon, art.Lifted), "h2")
	tb.expectAt(art.Dot, "c2 d2 e2 f2 g2 h1 h3 h4 h5 h6 i2")
	tb.expectAt(art.Ring, "h9")
	tb.tap("e2")
	tb.expect("select h2; move h2e2")
	tb.expectAt(red(rules.Cannon, art.Resting), "b2 e2")
	tb.expectAt(art.Origin, "h2")
	tb.expectAt(art.Arrival, "e2")
	tb.expectAt(art.Dot, "")
}

func TestDragMovesOnAFlippedBoard(t *testing.T) {
	tb := newTable(t)
	tb.SetFlipped(true)
	if tb.PositionOf(point("e0")).Y > tb.PositionOf(point("e9")).Y {
		t.Error("Red is still at the bottom")
	}
	finger := boardtest.Press(tb.View, point("b2"))
	finger.MoveTo(point("b9"))
	tb.expectAt(art.Aim, "b9")
	finger.Release()
	tb.expect("select b2; move b2b9")
	tb.expectAt(art.Aim, "")
}

func TestChoosingAndPuttingDown(t *testing.T) {
	tb := newTable(t)
	tb.tap("e5", "b0", "h0")
	tb.expect("select b0; select h0")
	tb.expectAt(art.Dot, "g2 i2")
	tb.tap("h0", "g2")
	tb.expect("")
	tb.expectAt(art.Chosen, "")
}

func TestDragThatComesBackOrIsCancelledLeavesThePieceLifted(t *testing.T) {
	tb := newTable(t)
	tb.tap("b0")
	finger := boardtest.Press(tb.View, point("b0"))
	finger.MoveTo(point("c2"))
	finger.MoveTo(point("b0"))
	finger.Release()
	finger = boardtest.Press(tb.View, point("b0"))
	finger.MoveTo(point("c2"))
	finger.Cancel()
	tb.expect("select b0")
	tb.expectAt(red(rules.Horse, art.Lifted), "b0")
	tb.expectAt(art.Aim, "")
}

func TestRefusalMarksItsCause(t *testing.T) {
	for _, c := range []struct {
		before                      []string
		move, reason, ringed, cross string
	}{
		{nil, "b0d1", "leg_blocked", "c0", ""},
		{[]string{"b2b1", "a6a5"}, "c0a2", "eye_blocked", "b1", ""},
		{nil, "a0b1", "wrong_shape", "", "b1"},
		{nil, "a0a3", "own_piece", "a3", ""},
		{[]string{"h2e2", "h7e7", "e2e6"}, "a6a5", "ignores_check", "e6", ""},
	} {
		tb := newTable(t, c.before...)
		tb.drag(c.move[:2], c.move[2:])
		tb.expect("select " + c.move[:2] + "; refuse " + c.reason)
		tb.expectAt(art.Fault, c.ringed)
		tb.expectAt(art.Cross, c.cross)
		tb.tap(c.move[:2])
		tb.expectAt(art.Fault, "")
		tb.expectAt(art.Cross, "")
	}
}

func TestOpponentsPieceIsRefused(t *testing.T) {
	tb := newTable(t)
	tb.tap("a9")
	tb.expect("refuse not_your_piece")
	tb.drag("h7", "e7")
	tb.expect("refuse not_your_piece")
}

func TestGeneralInCheckGlows(t *testing.T) {
	tb := newTable(t, "h2e2", "h7e7", "e2e6")
	tb.expectAt(art.Check, "e9")
	tb.drag("d9", "e8")
	tb.expectAt(art.Check, "")
}

func TestOnlyAMovableSideMoves(t *testing.T) {
	tb := newTable(t)
	tb.SetMovable(true, false)
	tb.tap("h2", "e2", "h7", "e7", "b2")
	tb.expect("select h2; move h2e2")

	tb.play(move("h7e7"))
	tb.tap("b2")
	tb.SetMovable(false, false)
	tb.tap("b5")
	tb.expect("select b2")
	tb.expectAt(art.Dot, "")
}

func TestPieceReturnsUnlessTheOwnerPlaysTheMove(t *testing.T) {
	tb := newTable(t)
	tb.OnMove = nil
	tb.drag("h2", "e2")
	tb.expectAt(red(rules.Cannon, art.Resting), "b2 h2")
}

func TestPositionChangingUnderTheFingerVoidsTheTouch(t *testing.T) {
	tb := newTable(t, "h2e2", "h7e7")
	finger := boardtest.Press(tb.View, point("b2"))
	finger.MoveTo(point("b5"))
	tb.SetPosition(rules.Start(), rules.NoMove)
	finger.Release()
	tb.expect("select b2")
}

func TestShowingTheSamePositionKeepsSelectionAndMarks(t *testing.T) {
	tb := newTable(t)
	tb.tap("b0")
	tb.SetMarks(Marks{
		Hints: []rules.Point{point("h0")}, Stars: []rules.Point{point("e5"), point("e6")},
		Arrows: []Arrow{{Move: move("h0g2"), Weight: 0.5}},
	})
	tb.SetPosition(tb.position, rules.NoMove)
	tb.expectAt(art.Hint, "h0")
	tb.expectAt(art.Star, "e5")
	tb.expectAt(art.StarBadge, "e6")
	tb.expectAt(art.Arrow{Files: -1, Ranks: 2, Weight: 0.5}, "h0")
	tb.tap("c2")
	tb.expect("select b0; move b0c2")
	if over := tb.Scene().Over; len(over) != 0 {
		t.Errorf("%v outlived the position", over)
	}
}

func TestPreview(t *testing.T) {
	tb := newTable(t)
	play := tb.OnMove
	tb.OnMove = func(m rules.Move) {
		if tb.Previewed() == m {
			play(m)
		} else {
			tb.Preview(m)
		}
	}
	tb.tap("h2", "e2")
	tb.expectAt(red(rules.Cannon, art.Ghost), "e2")
	tb.tap("d2")
	tb.expect("select h2; dismiss preview")
	tb.expectAt(red(rules.Cannon, art.Ghost), "d2")
	tb.ClearPreview()
	tb.expectAt(red(rules.Cannon, art.Resting), "b2 h2")
	tb.expectAt(red(rules.Cannon, art.Ghost), "")
	tb.tap("h2", "e2", "e2")
	tb.expect("select h2; move h2e2")
}

func TestEditorGetsPlainTouches(t *testing.T) {
	tb := newTable(t)
	tb.SetMovable(false, false)
	var setup rules.Setup
	setup.Board[point("a5")] = rules.NewPiece(rules.Red, rules.General)
	tb.SetSetup(setup)
	tb.SetOnTouch(func(from, to rules.Point) { tb.log("touch", rules.NewMove(from, to)) })
	tb.tap("c3")
	tb.drag("a5", "i9")
	tb.expect("touch c3c3; touch a5i9")
	tb.expectAt(red(rules.General, art.Resting), "a5")
	tb.SetOnTouch(nil)
	tb.tap("a5")
	tb.expect("")
}

func TestFaceToFaceTurnsTheFarSide(t *testing.T) {
	tb := newTable(t)
	tb.SetStyle(Style{Pictures: true, FaceToFace: true})
	turned := func(side rules.Color) art.Piece {
		return art.Piece{Piece: rules.NewPiece(side, rules.General), Picture: true, Turned: true}
	}
	tb.expectAt(turned(rules.Black), "e9")
	tb.expectAt(turned(rules.Red), "")
	tb.SetFlipped(true)
	tb.expectAt(turned(rules.Black), "")
	tb.expectAt(turned(rules.Red), "e0")
}

func TestWhatSlides(t *testing.T) {
	after := func(moves ...string) placement { return newTable(t, moves...).state.pieces }
	for _, c := range []struct {
		before, after placement
		want          rules.Move
	}{
		{after(), after("h2e2"), move("h2e2")},
		{after("h2e2"), after(), move("e2h2")},
		{after(), after("h2h9"), move("h2h9")},
		{after("h2h9"), after(), move("h9h2")},
		{after(), after("h2e2", "h7e7"), rules.NoMove},
		{after(), after(), rules.NoMove},
	} {
		if got := moveBetween(c.before, c.after); got != c.want {
			t.Errorf("got %v, want %v", got, c.want)
		}
	}
}

func TestPictureHasRedAtTheBottomUnlessFlipped(t *testing.T) {
	for _, flipped := range []bool{false, true} {
		picture := Picture(rules.Start(), rules.NoMove, Style{}, flipped, 276)
		var lower, upper int
		bounds := picture.Bounds()
		for i := range bounds.Dx() * bounds.Dy() {
			x, y := i%bounds.Dx(), i/bounds.Dx()
			if r, g, _, _ := picture.At(x, y).RGBA(); r > 3*g && y > bounds.Dy()/2 {
				lower++
			} else if r > 3*g {
				upper++
			}
		}
		if bounds.Dx() != 276 || lower+upper < 200 || (lower == 0) != flipped || (upper == 0) == flipped {
			t.Errorf("flipped %v: %v has %d vermilion pixels below and %d above", flipped, bounds, lower, upper)
		}
	}
}

// BenchmarkTouch is one tap, which by turns lifts a piece and moves it.
func BenchmarkTouch(b *testing.B) {
	tb := newTable(b)
	tb.OnSelect, tb.OnMove = nil, tb.play
	taps := strings.Fields("h2 e2 h7 e7 e2 h2 e7 h7")
	for i := 0; b.Loop(); i++ {
		tb.tap(taps[i%len(taps)])
	}
}
