package shell_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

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

func TestALongTextIsEditedInPartsAndNothingIsLost(t *testing.T) {
	long := strings.Repeat("红方此时应当先补士，再图进取。A plan. ", 5000) + strings.Repeat("长", 2500)
	p := apptest.New(t)
	var typed string
	p.Dialogs.AskText("Comment", long, 4, func(text string) { typed = text })
	p.WantText("Part 1 of ")
	p.CheckLayout()
	first := field(p).Text
	p.Tap("Later")
	second := field(p).Text
	if length := utf8.RuneCountInString(second); length == 0 || length > ui.MaxEntryLength || !strings.HasSuffix(first, "。") {
		t.Fatalf("the field holds %d characters, after %q", length, first)
	}
	p.FillIn("changed")
	p.Tap("Earlier", "common.ok")
	if typed != first+"changed"+long[len(first)+len(second):] {
		t.Errorf("got %d bytes of %d", len(typed), len(long))
	}
}

func field(p *apptest.Phone) *ui.Entry { return uitest.Find[*ui.Entry](p.Front())[0] }

func paste(p *apptest.Phone, text string) {
	clipboard := test.NewClipboard()
	clipboard.SetContent(text)
	field(p).TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
}

func TestALongPasteIsTakenInPartsOrRefused(t *testing.T) {
	long := strings.Repeat("word ", 20_000)
	p := apptest.New(t)
	var typed string
	p.Dialogs.AskText("Comment", "", 4, func(text string) { typed = text })
	test.Type(field(p), "ab")
	field(p).TypedKey(&fyne.KeyEvent{Name: fyne.KeyLeft})
	paste(p, long)
	p.WantText("Part 1 of ")
	if p.Tap("common.ok"); typed != "a"+long+"b" {
		t.Errorf("got %d bytes that begin %.10q", len(typed), typed)
	}

	p.Tap("Nearby", "lan.host")
	paste(p, long)
	p.WantText("too long to paste")
	if paste(p, "1234"); field(p).Text != "1234" {
		t.Errorf("the field holds %.20q", field(p).Text)
	}
}
