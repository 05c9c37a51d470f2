package apptest

import (
	"slices"
	"strings"

	"chuhe/rules"
	"chuhe/rules/gomoku"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board/boardtest"
	"chuhe/screens/internal/gomokuview"
	"chuhe/screens/internal/ui/uitest"
	"chuhe/screens/internal/xiangqiview"
)

func (p *Phone) GomokuView() *gomokuview.View {
	p.T.Helper()
	views := uitest.Find[*gomokuview.View](p.Front())
	if len(views) == 0 {
		p.T.Fatalf("there is no gomoku board to touch; the screen shows %q", p.Texts())
	}
	return views[0]
}

// Aim taps each point of the gomoku board once.
func (p *Phone) Aim(points string) {
	p.T.Helper()
	for _, name := range strings.Fields(points) {
		pt, err := gomoku.ParsePoint(name)
		if err != nil {
			p.T.Fatal(err)
		}
		boardtest.Tap(p.GomokuView(), pt)
		p.Settle()
	}
}

// Place aims at each point and confirms it.
func (p *Phone) Place(points string) {
	p.T.Helper()
	for point := range strings.FieldsSeq(points) {
		p.Aim(point + " " + point)
	}
}

// WantSprite checks the points of the gomoku board on which a sprite stands.
func (p *Phone) WantSprite(sprite art.Sprite, want string) {
	p.T.Helper()
	var got []string
	scene := p.GomokuView().Scene()
	for _, item := range slices.Concat(scene.Under, scene.Pieces, scene.Over) {
		if item.Sprite == sprite {
			got = append(got, gomoku.Point{Col: item.At.File, Row: item.At.Rank}.String())
		}
	}
	if strings.Join(got, " ") != want {
		p.T.Errorf("%+v is on %v, want %q", sprite, got, want)
	}
}

func (p *Phone) XiangqiView() *xiangqiview.View {
	p.T.Helper()
	views := uitest.Find[*xiangqiview.View](p.Front())
	if len(views) == 0 {
		p.T.Fatalf("there is no board to touch; the screen shows %q", p.Texts())
	}
	return views[0]
}

// Touch makes xiangqi moves, such as "h2e2 h9g7", with two taps each.
func (p *Phone) Touch(moves string) {
	p.T.Helper()
	for text := range strings.FieldsSeq(moves) {
		move, err := rules.ParseMove(text)
		if err != nil {
			p.T.Fatal(err)
		}
		if lifted, ok := p.XiangqiView().Selected(); !ok || lifted != move.From() {
			boardtest.Tap(p.XiangqiView(), move.From())
		}
		boardtest.Tap(p.XiangqiView(), move.To())
		p.Settle()
	}
}

// Marked returns the points that bear a mark.
func (p *Phone) Marked(mark art.Mark) (points []string) {
	scene := p.XiangqiView().Scene()
	for _, item := range slices.Concat(scene.Under, scene.Over) {
		if item.Sprite == art.Sprite(mark) {
			points = append(points, rules.NewPoint(item.At.File, item.At.Rank).String())
		}
	}
	return points
}

// Arrows returns the moves that arrows of a tone show.
func (p *Phone) Arrows(tone art.Tone) (moves []string) {
	for _, item := range p.XiangqiView().Scene().Over {
		if arrow, ok := item.Sprite.(art.Arrow); ok && arrow.Tone == tone {
			from := rules.NewPoint(item.At.File, item.At.Rank)
			moves = append(moves, rules.NewMove(from, rules.NewPoint(from.File()+arrow.Files, from.Rank()+arrow.Ranks)).String())
		}
	}
	return moves
}

func (p *Phone) TapPoints(points string) {
	for point := range strings.FieldsSeq(points) {
		boardtest.Tap(p.XiangqiView(), rules.NewPoint(int(point[0]-'a'), int(point[1]-'0')))
	}
}
