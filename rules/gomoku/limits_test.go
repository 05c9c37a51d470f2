package gomoku

import (
	"strings"
	"testing"
)

func TestTheLastPointDrawsEvenAfterAnUndo(t *testing.T) {
	start, err := NewPosition(MinSize, Freestyle)
	if err != nil {
		t.Fatal(err)
	}
	for pt := range start.All() {
		start.Put(pt, Black+Stone((pt.Col/2+pt.Row)%2)) // no three in a row
	}
	last := []Point{{0, 0}, {8, 8}}
	for _, pt := range last {
		start.Put(pt, Empty)
	}
	g := NewGame(start)
	for range 2 {
		for i, want := range []Outcome{{}, {Empty, FullBoard}} {
			if err := g.Play(last[i]); err != nil || g.Outcome() != want {
				t.Fatalf("%v gives %v, %v", last[i], g.Outcome(), err)
			}
		}
		g.Undo()
		g.Undo()
	}
}

func TestAStoneBeyondTheWidestRowIsRefused(t *testing.T) {
	_, err := ParseFEN("20x"+strings.Repeat("/20", MaxSize-1)+" x", Freestyle)
	if err == nil || !strings.Contains(err.Error(), "more than 20 points") {
		t.Errorf("got %v", err)
	}
}

func TestAPointWithNoNameIsWrittenAsNumbers(t *testing.T) {
	for pt, want := range map[Point]string{{-1, 7}: "(-1,7)", {26, 0}: "(26,0)", {0, -1}: "(0,-1)", {25, 0}: "z1"} {
		if got := pt.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestParseRuleTakesExactlyTheThreeNames(t *testing.T) {
	for text, want := range map[string]Rule{"freestyle": Freestyle, "standard": Standard, "renju": Renju} {
		if got, err := ParseRule(text); got != want || err != nil {
			t.Errorf("%s gives %v, %v", text, got, err)
		}
	}
	if _, err := ParseRule("caro"); err == nil {
		t.Error("caro is taken for a rule set")
	}
}
