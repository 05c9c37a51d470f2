package screens

import (
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/res"
	"chuhe/screens/internal/ui"
)

func (p helpPage) licences() []fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, licence := range res.Licences() {
		rows = append(rows, ui.Link("", licence.Name, "", func() {
			p.open(pageFunc(func() fyne.CanvasObject {
				return ui.Page(p.bar(licence.Name, nil), licenceText(licence.Text), nil)
			}))
		}))
	}
	return []fyne.CanvasObject{p.prose("help.licences"), ui.Group(rows...)}
}

// licenceText joins the lines of each paragraph, which were broken for a wider page.
func licenceText(text string) fyne.CanvasObject {
	var paragraphs []fyne.CanvasObject
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		paragraphs = append(paragraphs, ui.NewLabel(strings.Join(strings.Fields(paragraph), " "), ui.Caption.In(ui.Ink)))
	}
	return ui.Column(8, paragraphs...)
}
