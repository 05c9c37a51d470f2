package apptest

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"chuhe/internal/store/storetest"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
	"chuhe/screens/internal/words"
)

var ScreenSizes = []fyne.Size{{Width: 320, Height: 568}, {Width: 360, Height: 740}, {Width: 740, Height: 360}, {Width: 800, Height: 1280}}

// InEveryLanguage runs a tour on a fresh install in each language. The tour
// taps buttons by their keys, and calls checkLayout on each screen that it reaches.
func InEveryLanguage(t *testing.T, tour func(*Phone)) {
	for _, locale := range []string{"en-US", "zh-CN", "zh-TW-Hant"} {
		t.Run(locale, func(t *testing.T) { tour(Start(t, &storetest.Disk{}, locale)) })
	}
}

// CheckLayout fails if anything on the front layer or the toast is clipped, overlaps or is untranslated, at any size.
func (p *Phone) CheckLayout() {
	p.T.Helper()
	// Each call starts at the size that the last one ended with, which saves drawing a board once more.
	sizes := slices.Clone(ScreenSizes)
	if p.Window.Canvas().Size() == sizes[len(sizes)-1] {
		slices.Reverse(sizes)
	}
	for _, size := range sizes {
		p.Window.Resize(size)
		p.CheckLayoutAsItIs()
	}
}

func (p *Phone) CheckLayoutAsItIs() {
	p.T.Helper()
	uitest.Settle(p.Window.Content())
	for _, fault := range append(uitest.Faults(p.Front()), uitest.Faults(p.ToastLayer())...) {
		p.T.Errorf("at %v: %s", p.Window.Canvas().Size(), fault)
	}
	if scroll := ui.FindScroll(p.SheetLayer()); scroll != nil && scroll.HeightFor(scroll.Size().Width) > scroll.Size().Height+1 {
		p.T.Errorf("at %v: the sheet %q is cut off", p.Window.Canvas().Size(), p.Texts())
	}
	for _, text := range p.Texts() {
		if strings.Contains(text, words.Missing) || strings.Contains(text, "{1}") {
			p.T.Errorf("untranslated: %q", text)
		}
	}
}
