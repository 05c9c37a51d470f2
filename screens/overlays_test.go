package screens

import (
	"testing"

	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
)

func TestATouchOutsideClosesAQuestionButKeepsWhatWasTyped(t *testing.T) {
	p := newPhone(t)
	touchOutside := func() { uitest.Find[*ui.TouchArea](p.sheetLayer)[0].Tapped(nil) }
	p.tap("Exit")
	if touchOutside(); p.sheetOpen() {
		t.Error("the question is still open")
	}

	var typed string
	p.askText("Comment", "", 3, func(text string) { typed = text })
	p.fillIn("a long thought")
	touchOutside()
	if p.tap("common.ok"); typed != "a long thought" {
		t.Errorf("got %q", typed)
	}
}
