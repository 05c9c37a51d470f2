package ui_test

import (
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"chuhe/res"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
)

func TestMain(m *testing.M) {
	test.NewApp().Settings().SetTheme(ui.Theme{Light: true})
	os.Exit(m.Run())
}

func laidOut[T fyne.CanvasObject](object T, width, height float32) T {
	object.Resize(fyne.NewSize(width, height))
	uitest.Settle(object)
	return object
}

func TestSlowPressTapsAndDisabledButtonDoesNot(t *testing.T) {
	taps := 0
	button := ui.Primary(ui.IconPlay, "Go", func() { taps++ })
	test.Tap(button)
	test.TapSecondary(button)
	test.Tap(button.SetEnabled(false))
	if taps != 2 {
		t.Errorf("%d taps, want 2", taps)
	}
}

func TestUnsteadyFingerTapsButARealDragScrolls(t *testing.T) {
	var tapped []int
	rows := ui.Column(0)
	for n := range 20 {
		rows.Add(ui.Secondary("", "Row", func() { tapped = append(tapped, n) }))
	}
	scroll := laidOut(ui.NewScroll(rows), 300, 200)
	slide := func(y float32, steps ...float32) {
		for _, step := range steps {
			y += step
			scroll.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(100, y)}, Dragged: fyne.Delta{DY: step}})
		}
		scroll.DragEnd()
	}
	slide(150, -5, -5, -48, -48)
	if len(tapped) != 0 || scroll.Offset.Y != 96 {
		t.Fatalf("a drag tapped %v and scrolled to %v", tapped, scroll.Offset.Y)
	}
	slide(70, 5, -3)
	if len(tapped) != 1 || tapped[0] != 3 || scroll.Offset.Y != 96 {
		t.Errorf("a wobble tapped %v and scrolled to %v", tapped, scroll.Offset.Y)
	}
}

// The mobile driver repeats a finger's last step, fading, from the place where it lifted.
func TestTheDriversCoastingIsNotCountedAgainstAPress(t *testing.T) {
	for drift, wantTaps := range map[float32]int{4.3: 1, 7.2: 1, 13: 1, 20: 0} {
		taps := 0
		scroll := laidOut(ui.NewScroll(ui.Column(0, ui.Space(60), ui.Secondary("", "Row", func() { taps++ }), ui.Space(900))), 300, 200)
		event := &fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(100, 80)}, Dragged: fyne.Delta{DY: -drift}}
		for ; event.Dragged.DY < -2; event.Dragged.DY *= 0.92 {
			scroll.Dragged(event)
		}
		tapsBeforeTheEnd := taps
		scroll.DragEnd()
		if taps != wantTaps || tapsBeforeTheEnd != wantTaps || (scroll.Offset.Y > 0) == (wantTaps > 0) {
			t.Errorf("a drift of %v tapped %d times (%d at once), and scrolled to %v", drift, taps, tapsBeforeTheEnd, scroll.Offset.Y)
		}
	}
}

func TestOnlyTextBeyondTheAppsOwnUsesTheWideFont(t *testing.T) {
	for text, want := range map[string]fyne.Resource{"炮二平五 C2.5": res.Font(), "赵鑫鑫": res.WideFont()} {
		line := uitest.Find[*canvas.Text](laidOut(ui.NewLabel(text, ui.Body), 300, 40))[0]
		entry := ui.NewEntry("", "", 1)
		test.Type(entry, text)
		if theme := (ui.Theme{}); theme.Font(line.TextStyle) != want || theme.Font(entry.TextStyle) != want {
			t.Errorf("%s is not set in %s", text, want.Name())
		}
	}
}

func TestButtonDrawsItsNewIcon(t *testing.T) {
	tool := ui.Tool(ui.IconHint, "Hint", nil)
	test.NewTempWindow(t, ui.Center(tool))
	hasInk := func() bool {
		return slices.Max(uitest.Find[*canvas.Raster](tool)[0].Generator(48, 48).(*image.RGBA).Pix) > 0
	}
	if !hasInk() {
		t.Fatal("the icon is not drawn")
	}
	const blank ui.Icon = "M-9 -9h1"
	if tool.Set(blank, "A longer word"); hasInk() {
		t.Error("the old icon is still drawn")
	}
}

func TestBackLeavesATextField(t *testing.T) {
	entry := ui.NewEntry("", "", 1)
	window := test.NewTempWindow(t, entry)
	window.Canvas().Focus(entry)
	entry.TypedKey(&fyne.KeyEvent{Name: "Back"})
	if window.Canvas().Focused() != nil {
		t.Error("the field kept the keyboard")
	}
}

func TestStageGivesTheBoardTheFullWidthOrTheFullHeight(t *testing.T) {
	board := ui.Stack()
	stage := ui.Stage{Bar: ui.Space(48), Board: board, Panel: ui.Stack(), Actions: ui.Space(48), Aspect: 0.8, PanelMin: 40}.Build()
	for screen, want := range map[fyne.Size]fyne.Size{
		{Width: 360, Height: 740}: {Width: 360, Height: 450},
		{Width: 740, Height: 360}: {Width: 288, Height: 360},
		{Width: 360, Height: 436}: {Width: 240, Height: 300},
	} {
		if stage.Resize(screen); board.Size() != want {
			t.Errorf("on %v the board is %v, want %v", screen, board.Size(), want)
		}
	}
}

func TestMoveStripKeepsTheLatestMoves(t *testing.T) {
	strip := laidOut(ui.NewMoveStrip(ui.Accent, nil), 320, 36)
	strip.SetMoves(ui.PairMoves(strings.Fields("a b c d e f"), true))
	var texts []string
	for _, label := range uitest.Find[*ui.Label](strip) {
		texts = append(texts, label.Text())
	}
	if got := strings.TrimSpace(strings.Join(texts, " ")); got != "3. d e 4. f" {
		t.Errorf("the strip shows %q", got)
	}
}

func TestFaultsFindsEachKindOfFault(t *testing.T) {
	at := func(object fyne.CanvasObject, x, y, width, height float32) fyne.CanvasObject {
		ui.Place(object, x, y, width, height)
		return object
	}
	label := func(text string) *ui.Label { return ui.NewLabel(text, ui.Body) }
	for want, objects := range map[string][]fyne.CanvasObject{
		"":                  {at(label("fine"), 0, 0, 100, 30), at(label("a very long name indeed").Abridged(1), 0, 30, 60, 30)},
		"is clipped":        {at(label("several words to wrap"), 0, 0, 60, 30)},
		`"cut short" is`:    {at(label("cut short").Lines(1), 0, 0, 40, 90)},
		"leaves the screen": {at(label("wide"), 150, 0, 100, 30)},
		"overlaps":          {at(label("one"), 0, 0, 100, 30), at(label("two"), 50, 10, 100, 30)},
		"is only":           {at(ui.Secondary("", "low", nil), 0, 0, 100, 40)},
		"has no words":      {at(ui.Secondary(ui.IconAdd, "", nil), 0, 0, 100, 48)},
	} {
		got := strings.Join(uitest.Faults(laidOut(container.NewWithoutLayout(objects...), 200, 200)), "; ")
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("got the faults %q, want %q", got, want)
		}
	}
}

func TestEnlargedTextIsDrawnNoWiderThanItsLabel(t *testing.T) {
	settings := fyne.CurrentApp().Settings()
	defer settings.SetTheme(settings.Theme())
	for _, scale := range []float32{1.25, 1.5} {
		settings.SetTheme(ui.Theme{Light: true, TextScale: scale})
		for width := float32(300); width < 600; width += 7 {
			label := laidOut(ui.NewLabel(strings.Repeat("The soldier closes in on the general. ", 4), ui.Caption), width, 400)
			for _, line := range test.WidgetRenderer(label).Objects() {
				if drawn := line.MinSize().Width; drawn > width+1 {
					t.Fatalf("at %v times, a line of %v is in a label of %v", scale, drawn, width)
				}
			}
		}
	}
}
