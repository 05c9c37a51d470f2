package gomokuview

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"chuhe/rules/gomoku"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board/boardtest"
)

func point(text string) gomoku.Point {
	pt, err := gomoku.ParsePoint(text)
	if err != nil {
		panic(err)
	}
	return pt
}

func played(t *testing.T, moves string) *gomoku.Game {
	t.Helper()
	start, _ := gomoku.NewPosition(15, gomoku.Renju)
	game := gomoku.NewGame(start)
	for _, move := range strings.Fields(moves) {
		if err := game.Play(point(move)); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

// newView returns a movable view whose owner previews every move, and the moves that it was offered.
func newView(t *testing.T, moves string) (*View, *[]string) {
	test.NewTempApp(t)
	v, offered := New(played(t, moves)), new([]string)
	v.Resize(fyne.NewSquareSize(360))
	v.SetMovable(true)
	v.OnOccupied = func() { *offered = append(*offered, "occupied") }
	v.OnMove = func(pt gomoku.Point) {
		*offered = append(*offered, pt.String())
		v.Preview(pt)
	}
	return v, offered
}

// want checks the points on which a sprite stands.
func want(t *testing.T, v *View, sprite art.Sprite, points string) {
	t.Helper()
	var got []string
	scene := v.Scene()
	for _, item := range slices.Concat(scene.Under, scene.Pieces, scene.Over) {
		if item.Sprite == sprite {
			got = append(got, fromBoard(item.At).String())
		}
	}
	if strings.Join(got, " ") != points {
		t.Errorf("%+v is on %v, want %q", sprite, got, points)
	}
}

var whiteGhost = art.Stone{White: true, Pose: art.Ghost}

func TestTheGhostFollowsTheFinger(t *testing.T) {
	v, offered := newView(t, "h8")
	finger := boardtest.Press(v, point("c3"))
	want(t, v, whiteGhost, "c3")
	finger.MoveTo(point("h8"))
	want(t, v, whiteGhost, "")
	finger.MoveTo(point("o15"))
	want(t, v, art.Line{Files: 14, Tone: art.Good, Thin: true}, "a15")
	want(t, v, art.Line{Ranks: 14, Tone: art.Good, Thin: true}, "o1")
	finger.Release()
	want(t, v, whiteGhost, "o15")

	finger = boardtest.Press(v, point("o15"))
	finger.MoveTo(point("n15"))
	finger.MoveTo(point("o15"))
	finger.Release()
	boardtest.Press(v, point("a1")).Cancel()
	want(t, v, whiteGhost, "o15")
	boardtest.Tap(v, point("h8"))
	boardtest.Tap(v, point("o15"))
	if got := fmt.Sprint(*offered); got != "[o15 occupied o15]" {
		t.Errorf("the owner was offered %s", got)
	}
}

func TestATouchMeansNothingOnceThePositionChanges(t *testing.T) {
	v, offered := newView(t, "h8")
	finger := boardtest.Press(v, point("c3"))
	v.SetGame(played(t, ""))
	finger.MoveTo(point("c4"))
	finger.Release()
	v.SetMovable(false)
	boardtest.Tap(v, point("c3"))
	if len(*offered) > 0 || len(v.Scene().Pieces) > 0 {
		t.Errorf("offered %v, showing %v", *offered, v.Scene())
	}
}

func TestMarks(t *testing.T) {
	const beforeFoul = "h8 g6 f6 g5 f7 g4 h7 g3 g2"
	v, _ := newView(t, beforeFoul)
	want(t, v, art.Stone{Latest: true}, "g2")
	want(t, v, art.Forbidden("33"), "g7")
	boardtest.Tap(v, point("g7")) // White may play there
	want(t, v, art.Forbidden("33"), "")
	want(t, v, art.Line{Ranks: 14, Tone: art.Good, Thin: true}, "g1")

	v.SetGame(played(t, beforeFoul+" a1"))
	want(t, v, art.Forbidden("33"), "g7")
	boardtest.Tap(v, point("g7"))
	want(t, v, art.Forbidden("33"), "g7")
	want(t, v, art.Line{Ranks: 14, Tone: art.Bad, Thin: true}, "g1")
	v.SetNumbered(true)
	want(t, v, art.Stone{Number: 1}, "h8")
	want(t, v, art.Stone{White: true, Number: 10, Latest: true}, "a1")

	v.SetGame(played(t, beforeFoul+" a1 g7"))
	want(t, v, art.Forbidden("33"), "g7")

	v.SetGame(played(t, beforeFoul+" g7"))
	want(t, v, art.Halo, "g3 g4 g5 g6 g7")
	want(t, v, art.Stone{White: true, Number: 2, Latest: true}, "g6")
	v.SetNumbered(false)
	want(t, v, art.Line{Ranks: 4, Tone: art.Bad}, "g3")
}
