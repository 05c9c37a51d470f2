package ui

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2/test"
)

func TestANewIconIsDrawnWhenTheWordsChangeWidthToo(t *testing.T) {
	const blank Icon = "M-9 -9h1"
	test.NewTempApp(t)
	tool := Tool(IconHint, "Hint", nil)
	test.NewTempWindow(t, Center(tool))
	tool.Refresh()
	tool.Set(blank, "A longer word")
	if slices.Max(tool.image.Image.(*image.NRGBA).Pix) > 0 {
		t.Error("the old icon is still drawn")
	}
}
