package poster

import (
	"bytes"
	"image"
	"image/color"
	"strings"
	"testing"

	"chuhe/screens/internal/art"
)

func textOf(l line) string {
	var text strings.Builder
	for _, g := range l.glyphs {
		text.WriteRune(g.character)
	}
	return text.String()
}

func TestNamesKeepTheirCharacters(t *testing.T) {
	for name, want := range map[string]string{
		"許銀川 – 吕钦":           "許銀川 – 吕钦",
		"Nguye\u0302\u0303n": "Nguyễn",
		"Сергей":             "Сергей",
		"Li\U0001F600\u0e01": "Li?",
	} {
		if got := textOf(newLine(name, bold, 40, Width)); got != want {
			t.Errorf("%q is printed as %q, want %q", name, got, want)
		}
	}
}

func TestALongLineShrinksBeforeItIsCut(t *testing.T) {
	for count, wantCut := range map[int]bool{10: false, 14: false, 16: true, 200: true} {
		l := newLine(strings.Repeat("棋", count), regular, 40, 400)
		if l.width > 400 || l.width < 370 || strings.HasSuffix(textOf(l), "…") != wantCut {
			t.Errorf("%d characters are printed as %q, %d pixels wide", count, textOf(l), l.width)
		}
	}
}

func blank() Poster {
	player := Player{Token: art.Stone{Pose: art.Token}}
	return Poster{Far: player, Near: player, Board: func(width int) image.Image { return image.NewRGBA(image.Rect(0, 0, width, 10)) }}
}

func TestEveryTextIsPrintedWithinTheMargins(t *testing.T) {
	p := blank()
	before := p.Draw()
	for i, text := range []*string{&p.Title, &p.Subtitle, &p.Far.Name, &p.Far.Award, &p.Near.Name, &p.Standing, &p.Detail, &p.Maker} {
		*text = strings.Repeat("象棋", 40)
		after := p.Draw()
		if bytes.Equal(before.Pix, after.Pix) {
			t.Errorf("text %d is not printed", i)
		}
		for y := range after.Rect.Dy() {
			for x := range margin - 2 {
				if after.RGBAAt(x, y) != before.RGBAAt(x, y) || after.RGBAAt(Width-1-x, y) != before.RGBAAt(Width-1-x, y) {
					t.Fatalf("text %d reaches into the margin at row %d", i, y)
				}
			}
		}
		before = after
	}
	if corner := color.NRGBAModel.Convert(before.At(0, before.Rect.Dy()-1)); corner != paper || !before.Opaque() {
		t.Errorf("the paper is %v; a chat would show its own colour through any gap", corner)
	}
}
