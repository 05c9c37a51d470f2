package gomoku

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func point(tb testing.TB, text string) Point {
	tb.Helper()
	pt, err := ParsePoint(text)
	if err != nil {
		tb.Fatal(err)
	}
	return pt
}

func diagram(tb testing.TB, size int, rule Rule, black, white string) *Position {
	tb.Helper()
	p, err := NewPosition(size, rule)
	if err != nil {
		tb.Fatal(err)
	}
	for stone, points := range map[Stone]string{Black: black, White: white} {
		for _, text := range strings.Fields(points) {
			p.Put(point(tb, text), stone)
		}
	}
	return p
}

func play(tb testing.TB, g *Game, moves string) *Game {
	tb.Helper()
	for _, text := range strings.Fields(moves) {
		if err := g.Play(point(tb, text)); err != nil {
			tb.Fatal(err)
		}
	}
	return g
}

func TestEveryRowOfFiveWins(t *testing.T) {
	for _, size := range []int{MinSize, DefaultSize, MaxSize} {
		rows := 0
		empty := diagram(t, size, Standard, "", "")
		for first := range empty.All() {
			for _, d := range directions {
				if !empty.Contains(first.step(d, 4)) {
					continue
				}
				p, last := *empty, first.step(d, rows%5)
				for i := range 5 {
					p.Put(first.step(d, i), Black)
				}
				p.Put(last, Empty)
				g := play(t, NewGame(&p), last.String())
				row := g.Position().WinningRow()
				if g.Outcome() != (Outcome{Black, FiveInARow}) || len(row) != 5 || row[0] != first {
					t.Fatalf("from %v along %v: %v with the row %v", first, d, g.Outcome(), row)
				}
				rows++
			}
		}
		if want := 2*size*(size-4) + 2*(size-4)*(size-4); rows != want {
			t.Errorf("size %d: tried %d rows, want %d", size, rows, want)
		}
	}
}

func TestRowsDoNotWrapRoundTheEdge(t *testing.T) {
	g := play(t, NewGame(diagram(t, MaxSize, Freestyle, "r1 s1 t1 b2", "")), "a2")
	if g.Outcome().Over() {
		t.Errorf("outcome %v", g.Outcome())
	}
}

func TestOverlines(t *testing.T) {
	want := map[Rule][2]Outcome{
		Freestyle: {{Black, FiveInARow}, {White, FiveInARow}},
		Standard:  {},
		Renju:     {{White, Overline}, {White, FiveInARow}},
	}
	for rule, outcomes := range want {
		for move, stones := range map[string]string{"f9": "f7 f8 f10 f11 f12", "g8": "d8 e8 f8 h8 i8"} {
			black := play(t, NewGame(diagram(t, 15, rule, stones, "")), move)
			white := play(t, NewGame(diagram(t, 15, rule, "", stones)), "a1 "+move)
			if got := [2]Outcome{black.Outcome(), white.Outcome()}; got != outcomes {
				t.Errorf("%v, %s: got %v, want %v", rule, move, got, outcomes)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		moves, move string
		want        MoveReason
	}{
		{"h8 a1 i8 a2 j8 a3 k8 a4 l8", "a5", GameOver},
		{"h8", "h8", Occupied},
		{"h8", "p1", OffBoard},
		{"h8", "a16", OffBoard},
	} {
		g := play(t, NewGame(diagram(t, 15, Freestyle, "", "")), c.moves)
		before := *g.Position()
		var refusal *MoveError
		if err := g.Play(point(t, c.move)); !errors.As(err, &refusal) || refusal.Reason != c.want {
			t.Errorf("%s after %s: got %v, want %v", c.move, c.moves, err, c.want)
		}
		if *g.Position() != before {
			t.Errorf("%s after %s changed the position", c.move, c.moves)
		}
	}
}

func TestFullBoardIsADraw(t *testing.T) {
	p := diagram(t, MinSize, Freestyle, "", "")
	for pt := range p.All() {
		p.Put(pt, Black+Stone((pt.Col/2+pt.Row)%2))
	}
	draw := Outcome{Empty, FullBoard}
	if got := NewGame(p).Outcome(); got != draw {
		t.Errorf("a full board gives %v", got)
	}
	p.Put(Point{}, Empty)
	if got := play(t, NewGame(p), "a1").Outcome(); got != draw {
		t.Errorf("the last stone gives %v", got)
	}
	for _, text := range []string{"c1", "d1"} {
		p.Put(point(t, text), Black)
	}
	p.Put(point(t, "f1"), White)
	if got := play(t, NewGame(p), "a1").Outcome(); got != (Outcome{Black, FiveInARow}) {
		t.Errorf("a five with the last stone gives %v", got)
	}
}

func TestRandomGamesUndoAndSurviveFEN(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 30 {
		rule, size := Rule(i%3), DefaultSize
		if rule != Renju {
			size = MinSize + random.IntN(MaxSize-MinSize+1)
		}
		start := diagram(t, size, rule, "", "")
		g := NewGame(start)
		for _, n := range random.Perm(size * size) {
			if g.Play(Point{n % size, n / size}) != nil {
				break
			}
		}
		end, err := ParseFEN(g.Position().FEN(), rule)
		if err != nil || *end != *g.Position() {
			t.Fatalf("%s does not read back: %v", g.Position().FEN(), err)
		}
		clone, moves := g.Clone(), g.Moves()
		for g.Undo() {
		}
		if *g.Position() != *start || g.Outcome().Over() {
			t.Fatalf("undoing everything left %s", g.Position().FEN())
		}
		play(t, g, "a1")
		if !clone.Outcome().Over() || !slices.Equal(clone.Moves(), moves) {
			t.Fatal("the clone changed with its original")
		}
	}
}

func TestSizes(t *testing.T) {
	for size := range 23 {
		_, free := NewPosition(size, Freestyle)
		_, renju := NewPosition(size, Renju)
		if (free == nil) != (size >= 9 && size <= 20) || (renju == nil) != (size == 15) {
			t.Errorf("size %d: freestyle %v, renju %v", size, free, renju)
		}
	}
}

func TestParsePoint(t *testing.T) {
	for text, want := range map[string]Point{"a1": {0, 0}, "H8": {7, 7}, "i10": {8, 9}, "t20": {19, 19}} {
		if got := point(t, text); got != want || got.String() != strings.ToLower(text) {
			t.Errorf("%s is %#v", text, got)
		}
	}
	for _, text := range []string{"", "h", "h0", "8h", "h+8", "h-1", "h100", "!1", "é1"} {
		if pt, err := ParsePoint(text); err == nil {
			t.Errorf("%q was read as %v", text, pt)
		}
	}
}

func TestEveryQuestionHasAnAnswer(t *testing.T) {
	p := diagram(t, 15, Renju, "a1 a2 a3 a4", "a5")
	for _, pt := range []Point{{0, -1}, {0, 4}, {-1, 7}, {1 << 30, 1 << 30}} {
		if p.Wins(pt, Black) || p.Foul(pt) != NoReason {
			t.Errorf("%v is not an empty point, yet it wins or fouls", pt)
		}
	}
	if p.Wins(Point{7, 7}, Empty) || Empty.Other() != Empty {
		t.Error("Empty is taken for a player")
	}
	if name, fen := (Point{-1, 7}).String(), new(Position).FEN(); name != "(-1,7)" || fen != " ." {
		t.Errorf("got %q and %q", name, fen)
	}
}

func TestAPositionCannotBeCorrupted(t *testing.T) {
	p := diagram(t, MinSize, Freestyle, "", "")
	for name, misuse := range map[string]func(){
		"a stone beyond the edge": func() { p.Put(Point{MinSize, 0}, Black) },
		"a third colour":          func() { p.Put(Point{}, White+1) },
		"nobody's turn":           func() { p.SetTurn(Empty) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("it was accepted")
				}
			}()
			misuse()
		})
	}
}

func FuzzParseFEN(f *testing.F) {
	f.Add("9/9/9/9/4x4/3o5/9/9/9 x")
	f.Add("9/9/9/9/9x/3o5/9/9/99 o")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := ParseFEN(text, Freestyle)
		if err != nil {
			return
		}
		if again, err := ParseFEN(p.FEN(), Freestyle); err != nil || *again != *p {
			t.Errorf("%q became %q: %v", text, p.FEN(), err)
		}
	})
}
