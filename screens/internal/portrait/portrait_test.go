package portrait

import (
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/ladder"
)

func TestEachFigureHasARoundPortraitOfItsOwn(t *testing.T) {
	seen := map[string]string{}
	for _, level := range ladder.Levels(game.Xiangqi) {
		figure, _ := ladder.FigureAt(game.Xiangqi, level)
		for _, side := range []int{1, 31, 96} {
			p := picture(figure.Key, side)
			if side > 1 && (p.RGBAAt(2, 2).A != 0 || p.RGBAAt(side/2, side/2).A != 255 || p.RGBAAt(side/2, 2).A != 255) {
				t.Errorf("%s is not round at %d pixels", figure.Key, side)
			}
		}
		pixels := string(picture(figure.Key, 96).Pix)
		if twin := seen[pixels]; twin != "" {
			t.Errorf("%s looks like %s", figure.Key, twin)
		}
		seen[pixels] = figure.Key
	}
}

// BenchmarkAllTen draws them as the river does on a phone with three pixels to a unit.
func BenchmarkAllTen(b *testing.B) {
	for b.Loop() {
		clear(pictures)
		for figure := range drawings {
			picture(figure, 3*96)
		}
	}
}
