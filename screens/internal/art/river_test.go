package art_test

import (
	"image/color"
	"testing"

	"chuhe/internal/coach/mate"
	"chuhe/res"
	"chuhe/screens/internal/art"
)

func phoneRiver(walked int) art.River {
	r := art.River{Width: 1.2, Height: 5.4, Walked: walked}
	for i := range r.Stops {
		r.Stops[i] = art.Stop{X: 0.25 + 0.7*float64(i%2), Y: 0.6 + 0.45*float64(i)}
	}
	return r
}

func TestThePathIsRedAsFarAsItHasBeenWalked(t *testing.T) {
	const scale = 150
	for _, walked := range []int{2, 7} {
		r, lastRed := phoneRiver(walked), 0.0
		picture := art.Render(r, int(r.Width*scale), int(r.Height*scale))
		for row := range picture.Rect.Dy() {
			for column := range picture.Rect.Dx() {
				if c := picture.RGBAAt(column, row); int(c.R) > int(c.G)+80 {
					lastRed = float64(row) / scale
				}
			}
		}
		if reached := r.Stops[walked-1].Y; lastRed < reached-0.15 || lastRed > reached+0.05 {
			t.Errorf("with %d stops walked the red ends at %.2f, want %.2f", walked, lastRed, reached)
		}
	}
}

func TestEveryNamedMateHasASealOfItsOwn(t *testing.T) {
	for _, language := range res.Languages() {
		if language != res.Simplified && language != res.Traditional {
			continue // it shows the traditional characters
		}
		seen := map[string]bool{}
		for _, pattern := range mate.Patterns() {
			name, _ := language.Text("mate." + string(pattern))
			pixels := string(art.Render(art.Chop{Text: name, Ink: color.NRGBA{R: 200, A: 255}}, 40, 40).Pix)
			if seen[pixels] {
				t.Errorf("the seal of %s is another's too", name)
			}
			seen[pixels] = true
		}
	}
}

// BenchmarkRiver draws as many pixels as its page ever asks for.
func BenchmarkRiver(b *testing.B) {
	for b.Loop() {
		art.Render(phoneRiver(4), 516, 2322)
	}
}
