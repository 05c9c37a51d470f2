package splash

import (
	"image"
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
)

var screens = []fyne.Size{{Width: 320, Height: 568}, {Width: 360, Height: 740}, {Width: 740, Height: 360}, {Width: 800, Height: 1280}}

func TestWelcomeIsDoneOnce(t *testing.T) {
	test.NewTempApp(t)
	for name, c := range map[string]struct {
		act  func(*Welcome)
		want int
	}{
		"at the end":       {(*Welcome).Start, 1},
		"half way":         {func(w *Welcome) { w.tick(0.5) }, 0},
		"finger down":      {func(w *Welcome) { w.TouchDown(&mobile.TouchEvent{}) }, 0},
		"a slow press":     {func(w *Welcome) { w.TouchUp(&mobile.TouchEvent{}) }, 1},
		"a tap, then end":  {func(w *Welcome) { w.TouchUp(&mobile.TouchEvent{}); test.Tap(w); w.tick(1) }, 1},
		"a click":          {func(w *Welcome) { w.MouseUp(&desktop.MouseEvent{}) }, 1},
		"after it stopped": {func(w *Welcome) { w.Stop(); w.tick(1); test.Tap(w) }, 0},
	} {
		calls := 0
		c.act(NewWelcome("Chinese chess", func() { calls++ }))
		if calls != c.want {
			t.Errorf("%s: OnDone was called %d times, want %d", name, calls, c.want)
		}
	}
}

func TestFirstFrameDrawsNothing(t *testing.T) {
	test.NewTempApp(t)
	w := NewWelcome("Chinese chess", nil)
	w.Resize(screens[0])
	for _, object := range test.WidgetRenderer(w).Objects() {
		if object.Visible() {
			t.Errorf("a %T is visible before the start", object)
		}
	}
}

func expectInside(t *testing.T, w fyne.Widget) {
	t.Helper()
	for i, object := range test.WidgetRenderer(w).Objects() {
		from, to := object.Position(), object.Position().Add(object.Size().Max(object.MinSize()))
		if !object.Visible() || min(from.X, from.Y) < -0.01 || to.X > w.Size().Width+0.01 || to.Y > w.Size().Height+0.01 {
			t.Errorf("in %v, object %d is hidden or reaches from %v to %v", w.Size(), i, from, to)
		}
	}
}

func TestEverythingEndsInsideAnyScreen(t *testing.T) {
	test.NewTempApp(t)
	welcome, header := NewWelcome("A subtitle that is much too long for the width of a small phone", nil), NewHeader()
	welcome.Start()
	for _, size := range screens {
		welcome.Resize(size)
		expectInside(t, welcome)
	}
	for _, size := range append(screens, header.MinSize(), fyne.NewSize(800, 90), fyne.NewSize(130, 360)) {
		header.Resize(size)
		expectInside(t, header)
	}
}

func TestHeaderFollowsTheTheme(t *testing.T) {
	app := test.NewTempApp(t)
	header := NewHeader()
	r := test.WidgetRenderer(header).(*headerRenderer)
	for variant, wantPale := range map[fyne.ThemeVariant]bool{theme.VariantLight: false, theme.VariantDark: true} {
		app.Settings().SetTheme(fixedVariant{theme.DefaultTheme(), variant})
		header.Refresh()
		var red, alpha int
		pix := r.painting.chu.Generator(40, 40).(*image.RGBA).Pix
		for i := 0; i < len(pix); i += 4 {
			red, alpha = red+int(pix[i]), alpha+int(pix[i+3])
		}
		if alpha == 0 || (2*red > alpha) != wantPale || r.painting.palette.dark != wantPale {
			t.Errorf("variant %d: the title's ink is %d of %d, with the palette %+v", variant, red, alpha, r.painting.palette)
		}
	}
}

type fixedVariant struct {
	fyne.Theme
	variant fyne.ThemeVariant
}

func (f fixedVariant) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	return f.Theme.Color(name, f.variant)
}
