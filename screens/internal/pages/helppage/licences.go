package helppage

import (
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/res"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

func (h help) licences() []fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, licence := range res.Licences() {
		rows = append(rows, ui.Link("", licence.Name, "", func() {
			h.env.Nav.Open(shell.Stateless(func() fyne.CanvasObject {
				return ui.Page(h.env.Bar(licence.Name, nil), licenceText(licence.Text), nil)
			}))
		}))
	}
	return []fyne.CanvasObject{h.prose("help.licences"), ui.Group(rows...)}
}

// licenceText joins the lines of each paragraph, which were broken for a wider page.
func licenceText(text string) fyne.CanvasObject {
	var paragraphs []fyne.CanvasObject
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		paragraphs = append(paragraphs, ui.NewLabel(strings.Join(strings.Fields(paragraph), " "), ui.Caption.In(ui.Ink)))
	}
	return ui.Column(8, paragraphs...)
}
