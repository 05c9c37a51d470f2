package apptest

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
	"chuhe/sound"
)

// Front is the layer that takes touches.
func (p *Phone) Front() fyne.CanvasObject {
	if p.Dialogs.SheetOpen() {
		return p.SheetLayer()
	}
	return p.Nav.Layer()
}

// Texts returns all that can be read on the front layer and the toast.
func (p *Phone) Texts() []string {
	var texts []string
	for _, label := range append(uitest.Find[*ui.Label](p.Front()), uitest.Find[*ui.Label](p.ToastLayer())...) {
		if label.Text() != "" {
			texts = append(texts, label.Text())
		}
	}
	return texts
}

// Shows reports whether some label contains the text.
func (p *Phone) Shows(text string) bool {
	return slices.ContainsFunc(p.Texts(), func(shown string) bool { return strings.Contains(shown, text) })
}

func (p *Phone) WantText(texts ...string) {
	p.T.Helper()
	for _, text := range texts {
		if !p.Shows(text) {
			p.T.Fatalf("%q is not on the screen, which shows %q", text, p.Texts())
		}
	}
}

func (p *Phone) WantNoText(text string) {
	p.T.Helper()
	if p.Shows(text) {
		p.T.Fatalf("%q is on the screen: %q", text, p.Texts())
	}
}

// Button finds a button by its words, or by the key of its words.
func (p *Phone) Button(words string) *ui.Button {
	p.T.Helper()
	if text, ok := p.Words.Language().Text(words); ok {
		words = text
	}
	for _, button := range append(uitest.Find[*ui.Button](p.ToastLayer()), uitest.Find[*ui.Button](p.Front())...) {
		if button.Text() == words {
			return button
		}
	}
	p.T.Fatalf("there is no button %q; the screen shows %q", words, p.Texts())
	return nil
}

// Tap taps buttons in turn.
func (p *Phone) Tap(buttons ...string) {
	p.T.Helper()
	for _, words := range buttons {
		button := p.Button(words)
		if !button.Enabled() {
			p.T.Fatalf("the button %q is disabled", words)
		}
		button.Tapped(&fyne.PointEvent{})
		p.Settle()
	}
}

func (p *Phone) PressBack() {
	p.Window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: "Back"})
	p.Settle()
}

func (p *Phone) WantSound(want sound.Effect) {
	p.T.Helper()
	if heard := p.System.Effects; len(heard) == 0 || heard[len(heard)-1] != want {
		p.T.Errorf("heard the effects %v, want %v last", heard, want)
	}
}

// EnterText replaces the text of the only field in front.
func (p *Phone) EnterText(text string) {
	p.T.Helper()
	fields := uitest.Find[*ui.Entry](p.Front())
	if len(fields) != 1 {
		p.T.Fatalf("there are %d text fields; the screen shows %q", len(fields), p.Texts())
	}
	fields[0].SetText(text)
	p.Settle()
}

func (p *Phone) FillIn(texts ...string) {
	for i, entry := range uitest.Find[*ui.Entry](p.Front()) {
		entry.SetText(texts[i])
	}
}

func (p *Phone) AnswerSheet(text string) {
	p.T.Helper()
	p.FillIn(text)
	p.Tap("common.ok")
}

// SheetLayer returns the container that shows the sheet.
func (p *Phone) SheetLayer() *fyne.Container {
	sheet, _ := p.Dialogs.Layers()
	return sheet
}

// ToastLayer returns the container that shows the toast.
func (p *Phone) ToastLayer() *fyne.Container {
	_, toast := p.Dialogs.Layers()
	return toast
}
