package learnpage

import (
	"strconv"

	"fyne.io/fyne/v2"

	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/splash"
	"chuhe/screens/internal/ui"
)

// milestone is the page that marks something achieved: two characters brushed over the river, and a row of seals.
type milestone struct {
	// inscriptionKey leads to the two characters, and with "_meaning" to what they say.
	inscriptionKey string
	title, detail  string
	seals          []seal
	tally          string
	// buttons end with the one that leads on, which is then where the finger already is.
	buttons []fyne.CanvasObject
}

func (m milestone) build(env *shell.Env) fyne.CanvasObject {
	body := ui.Column(16,
		ui.NewLabel(env.Text(m.inscriptionKey+"_meaning"), ui.Caption).Centered(),
		ui.Column(4, ui.NewLabel(m.title, ui.Title).Centered(), ui.NewLabel(m.detail, ui.Body.In(ui.Muted)).Centered()),
		ui.Column(8, sealRow(m.seals), ui.NewLabel(m.tally, ui.Caption).Centered()))
	return ui.Cover(splash.NewInscribed(env.Text(m.inscriptionKey)), body, ui.Pad(0, ui.Gap, ui.Column(8, m.buttons...)))
}

// seal is one of a numbered row. Until it is earned, only its outline shows.
type seal struct {
	number int
	earned bool
}

func sealRow(seals []seal) fyne.CanvasObject {
	const rowWidth, gap = 284, 4 // what the narrowest phone has room for
	side := min(34, rowWidth/float32(len(seals))-gap)
	var row []fyne.CanvasObject
	for _, s := range seals {
		if s.earned {
			row = append(row, ui.Seal(numeral(s.number), side, ui.Accent))
		} else {
			row = append(row, ui.BlankSeal(numeral(s.number), side))
		}
	}
	return ui.Center(ui.HBox(gap, row...))
}

// numeral writes a number as a seal would have it, as far as one character goes.
func numeral(n int) string {
	if numerals := []rune("一二三四五六七八九十"); n <= len(numerals) {
		return string(numerals[n-1])
	}
	return strconv.Itoa(n)
}
