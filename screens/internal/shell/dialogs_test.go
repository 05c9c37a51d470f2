package shell_test

import (
	"testing"

	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
)

func TestATouchOutsideClosesAQuestionButKeepsWhatWasTyped(t *testing.T) {
	p := apptest.New(t)
	touchOutside := func() { uitest.Find[*ui.TouchArea](p.SheetLayer())[0].Tapped(nil) }
	p.Tap("Exit")
	if touchOutside(); p.Dialogs.SheetOpen() {
		t.Error("the question is still open")
	}

	var typed string
	p.Dialogs.AskText("Comment", "", 3, func(text string) { typed = text })
	p.FillIn("a long thought")
	touchOutside()
	if p.Tap("common.ok"); typed != "a long thought" {
		t.Errorf("got %q", typed)
	}
}
