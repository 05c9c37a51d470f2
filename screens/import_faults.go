package screens

import (
	"slices"

	"fyne.io/fyne/v2"

	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/screens/internal/ui"
)

// faultsPerPage is how many more faulty games each "Show more" lists.
const faultsPerPage = 20

func (p *importPage) faultCards() (cards []fyne.CanvasObject) {
	partial := slices.DeleteFunc(slices.Clone(p.report.Faulty), func(r record.Reading) bool { return r.Record == nil })
	if len(partial) > 1 && !p.keptPartial {
		cards = append(cards, ui.Secondary(ui.IconSave, p.text("import.keep_all", len(partial)), func() {
			p.keep(partial, func(library.Report) {
				p.keptPartial = true
				p.rebuild()
			})
		}))
	}
	for _, reading := range p.report.Faulty[:min(p.shown, len(p.report.Faulty))] {
		cards = append(cards, p.faultCard(reading))
	}
	if len(p.report.Faulty) > p.shown {
		cards = append(cards, ui.Secondary(ui.IconDown, p.text("import.show_more"), func() {
			p.shown += faultsPerPage
			p.rebuild()
		}))
	}
	return cards
}

func (p *importPage) faultCard(reading record.Reading) fyne.CanvasObject {
	card := ui.Column(8)
	if reading.File != "" {
		card.Add(ui.NewLabel(cleanName(reading.File), ui.Caption).Abridged(3))
	}
	for _, fault := range reading.Faults {
		if place := p.faultPlace(fault); place != "" {
			card.Add(ui.NewLabel(place, ui.Strong))
		}
		if fault.Text != "" {
			card.Add(ui.NewLabel(cleanName(fault.Text), ui.Strong.In(ui.Accent)).Abridged(3))
		}
		card.Add(ui.NewLabel(p.faultText(fault), ui.Note))
	}
	if reading.Record != nil {
		card.Add(p.offerPart(reading))
	}
	return ui.Card(card)
}

// offerPart keeps what was read of a game, and opens it.
func (p *importPage) offerPart(reading record.Reading) *ui.Button {
	icon, offer := ui.IconSave, p.text("import.keep_before")
	if _, kept := p.library.Find(library.IDFor(reading.Record)); kept {
		icon, offer = ui.IconCheck, p.text("import.kept")
	} else if reading.Faults[0].InVariation {
		offer = p.text("import.keep_rest")
	}
	return ui.Secondary(icon, offer, func() {
		p.keep([]record.Reading{reading}, func(report library.Report) { p.openStudy(report.LastID) })
	})
}

func (p *importPage) keep(readings []record.Reading, kept func(library.Report)) {
	var report library.Report
	p.writeAsked(func() (err error) {
		report, err = p.library.Add(readings, p.name)
		return err
	}, func() {
		if p.report.Added += report.Added; p.top() == page(p) {
			kept(report)
		}
	})
}
