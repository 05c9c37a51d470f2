package librarypage

import (
	"slices"

	"fyne.io/fyne/v2"

	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// faultsPerPage is how many more faulty games each "Show more" lists.
const faultsPerPage = 20

func (p *ImportPage) faultCards() (cards []fyne.CanvasObject) {
	partial := slices.DeleteFunc(slices.Clone(p.report.Faulty), func(r record.Reading) bool { return r.Record == nil })
	if len(partial) > 1 && !p.addedPartial {
		cards = append(cards, ui.Secondary(ui.IconSave, p.env.Text("import.keep_all", len(partial)), func() {
			p.addPartial(partial, func(library.Report) {
				p.addedPartial = true
				p.env.Nav.Rebuild()
			})
		}))
	}
	for _, reading := range p.report.Faulty[:min(p.shown, len(p.report.Faulty))] {
		cards = append(cards, p.faultCard(reading))
	}
	for _, failure := range p.report.Failed[:min(p.shown, len(p.report.Failed))] {
		cards = append(cards, ui.Card(ui.Column(8,
			ui.NewLabel(words.OneLine(failure.Name), ui.Caption).Abridged(3), ui.NewLabel(p.env.Words.ReadProblem(failure.Err), ui.Note))))
	}
	if max(len(p.report.Faulty), len(p.report.Failed)) > p.shown {
		cards = append(cards, ui.Secondary(ui.IconDown, p.env.Text("import.show_more"), func() {
			p.shown += faultsPerPage
			p.env.Nav.Rebuild()
		}))
	}
	return cards
}

func (p *ImportPage) faultCard(reading record.Reading) fyne.CanvasObject {
	card := ui.Column(8)
	if reading.File != "" {
		card.Add(ui.NewLabel(words.OneLine(reading.File), ui.Caption).Abridged(3))
	}
	for _, fault := range reading.Faults {
		if place := p.env.Words.FaultPlace(fault); place != "" {
			card.Add(ui.NewLabel(place, ui.Strong))
		}
		if fault.Text != "" {
			card.Add(ui.NewLabel(words.OneLine(fault.Text), ui.Strong.In(ui.Accent)).Abridged(3))
		}
		card.Add(ui.NewLabel(p.env.Words.Fault(fault), ui.Note))
	}
	if reading.Record != nil {
		card.Add(p.offerPart(reading))
	}
	return ui.Card(card)
}

// offerPart keeps what was read of a game, and opens it.
func (p *ImportPage) offerPart(reading record.Reading) *ui.Button {
	icon, offer := ui.IconSave, p.env.Text("import.keep_before")
	if _, kept := p.env.Profile.Library().Find(library.IDFor(reading.Record)); kept {
		icon, offer = ui.IconCheck, p.env.Text("import.kept")
	} else if reading.Faults[0].InVariation {
		offer = p.env.Text("import.keep_rest")
	}
	return ui.Secondary(icon, offer, func() {
		p.addPartial([]record.Reading{reading}, func(report library.Report) { p.env.WithEntry(report.LastID, p.env.Go.Study) })
	})
}

func (p *ImportPage) addPartial(readings []record.Reading, added func(library.Report)) {
	var report library.Report
	p.env.Profile.WithLibrary(func(l *library.Library) (err error) {
		report, err = l.Add(readings, p.name)
		return err
	}, p.env.IfSaved(func() {
		p.report.Added += report.Added
		p.report.AddedIDs = append(p.report.AddedIDs, report.AddedIDs...)
		if p.env.Nav.IsTop(p) {
			added(report)
		}
	}))
}
