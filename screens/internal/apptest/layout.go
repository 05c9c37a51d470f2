package apptest

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"chuhe/internal/prefs"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
	"chuhe/screens/internal/words"
)

// ScreenSizes are a small phone, a usual one upright and on its side, and a tablet.
var ScreenSizes = []fyne.Size{{Width: 320, Height: 568}, {Width: 360, Height: 740}, {Width: 740, Height: 360}, {Width: 800, Height: 1280}}

// InEveryLanguage runs a tour on a fresh install in each language, and again with the largest text.
// The tour taps buttons by their keys, and calls CheckLayout on each screen that it reaches.
func InEveryLanguage(t *testing.T, tour func(*Phone)) {
	run := func(name, locale string, textScale float32) {
		t.Run(name, func(t *testing.T) {
			disk, settings := &storetest.Disk{}, prefs.File.Default()
			settings.TextScale = textScale
			if err := prefs.File.Save(store.New(disk), settings); err != nil {
				t.Fatal(err)
			}
			tour(Start(t, disk, locale))
		})
	}
	for _, locale := range []string{"en-US", "zh-CN", "zh-TW-Hant", "vi-VN"} {
		run(locale, locale, 1)
	}
	for _, locale := range []string{"en-US", "zh-CN"} {
		run(locale+" largest", locale, ui.MaxTextScale)
	}
}

// CheckLayout fails if anything on the front layer or the toast is clipped, overlaps or is untranslated, at any size,
// or is hidden from a screen reader.
func (p *Phone) CheckLayout() {
	p.T.Helper()
	// Each call starts at the size that the last one ended with, which saves drawing a board once more.
	sizes := slices.Clone(ScreenSizes)
	if p.Window.Canvas().Size() == sizes[len(sizes)-1] {
		slices.Reverse(sizes)
	}
	before := p.Window.Canvas().Size()
	for _, size := range sizes {
		p.Window.Resize(size)
		p.CheckLayoutAsItIs()
	}
	p.checkSpoken()
	if p.Settings().TextScale == 0 {
		p.Window.Resize(before) // or a tablet's larger text would have the page built again
	}
}

// CheckLayoutAsItIs is CheckLayout at the present size.
func (p *Phone) CheckLayoutAsItIs() {
	p.T.Helper()
	uitest.Settle(p.Window.Content())
	for _, fault := range append(uitest.Faults(p.Front()), uitest.Faults(p.ToastLayer())...) {
		p.T.Errorf("at %v: %s", p.Window.Canvas().Size(), fault)
	}
	// Only enlarged text may need scrolling on a sheet.
	if scroll := ui.FindScroll(p.SheetLayer()); scroll != nil && ui.TextScale() == 1 && scroll.HeightFor(scroll.Size().Width) > scroll.Size().Height+1 {
		p.T.Errorf("at %v: the sheet %q is cut off", p.Window.Canvas().Size(), p.Texts())
	}
	for _, text := range p.Texts() {
		if strings.Contains(text, words.Missing) || strings.Contains(text, "{1}") {
			p.T.Errorf("untranslated: %q", text)
		}
	}
}
