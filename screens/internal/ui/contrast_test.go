package ui

import (
	"image/color"
	"math"
	"testing"
)

// luminance and contrast are as WCAG 2 defines them.
func luminance(c color.NRGBA) float64 {
	linear := func(channel uint8) float64 {
		if v := float64(channel) / 255; v > 0.04045 {
			return math.Pow((v+0.055)/1.055, 2.4)
		}
		return float64(channel) / 255 / 12.92
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func contrast(a, b color.NRGBA) float64 {
	return (max(luminance(a), luminance(b)) + 0.05) / (min(luminance(a), luminance(b)) + 0.05)
}

// Faint is left out: it marks what is disabled, which WCAG exempts.
func TestEveryTextCanBeReadOnEveryBackground(t *testing.T) {
	pairs := [][2]Tint{{OnAccent, Accent}, {OnAccent, Muted}}
	for _, text := range []Tint{Ink, Muted, Accent, Good, Caution} {
		pairs = append(pairs, [2]Tint{text, Paper}, [2]Tint{text, Surface}, [2]Tint{text, Wash})
	}
	for _, dark := range []bool{false, true} {
		for _, pair := range pairs {
			if ratio := contrast(pair[0].in(dark), pair[1].in(dark)); ratio < 4.5 {
				t.Errorf("tint %d on %d has a contrast of %.2f (dark: %v)", pair[0], pair[1], ratio, dark)
			}
		}
	}
}
