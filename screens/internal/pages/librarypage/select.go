package librarypage

import (
	"slices"

	"fyne.io/fyne/v2"

	"chuhe/internal/library"
	"chuhe/screens/internal/ui"
)

func (p *page) startSelecting(ids ...string) {
	p.chosen = map[string]bool{}
	for _, id := range ids {
		p.chosen[id] = true
	}
	p.env.Nav.Rebuild()
}

func (p *page) stopSelecting() {
	if p.chosen != nil {
		p.chosen = nil
		p.env.Nav.Rebuild()
	}
}

// HandleBack ends a selection before it leaves the page.
func (p *page) HandleBack() bool {
	selecting := p.chosen != nil
	p.stopSelecting()
	return selecting
}

// selected returns the chosen games that are still in the list, in its order.
func (p *page) selected() []*library.Summary {
	return slices.DeleteFunc(slices.Clone(p.shown.found), func(s *library.Summary) bool { return !p.chosen[s.ID] })
}

func (p *page) allChosen(games []*library.Summary) bool {
	return !slices.ContainsFunc(games, func(s *library.Summary) bool { return !p.chosen[s.ID] })
}

func (p *page) toggle(games []*library.Summary) {
	choose := !p.allChosen(games)
	for _, s := range games {
		p.chosen[s.ID] = choose
	}
	p.list.Reset(p.rows())
	p.draw()
}

func (p *page) toggleAll() { p.toggle(p.shown.found) }

// choosable is the row of a game or a group during a selection.
func (p *page) choosable(title string, token, lines fyne.CanvasObject, games []*library.Summary) fyne.CanvasObject {
	chosen, mark := p.allChosen(games), ui.IconUnselected.Image(26, ui.Muted)
	if chosen {
		mark = ui.IconSelect.Image(26, ui.Accent)
	}
	return rowButton(title, token, lines, ui.Pad(6, 0, mark), func() { p.toggle(games) }).SetChosen(chosen)
}

func (p *page) selectionTools() (tools []fyne.CanvasObject) {
	env := p.env
	add := func(icon ui.Icon, word string, use func([]*library.Summary)) {
		tool := ui.Tool(icon, word, func() { use(p.selected()) })
		tools, p.needAny = append(tools, tool), append(p.needAny, tool)
	}
	add(ui.IconStar, env.Text("library.favourite"), p.toggleFavourite)
	add(ui.IconFolder, env.Text("library.move"), p.offerMove)
	add(ui.IconExport, env.Text("export.title"), p.offerExport)
	add(ui.IconDelete, env.Text("library.delete"), func(games []*library.Summary) {
		p.offerDelete(games, env.Text("library.delete_title", len(games)), p.stopSelecting)
	})
	return tools
}

func (p *page) drawSelection() {
	count := len(p.selected())
	p.caption.SetText(p.env.Text("library.selected", count))
	for _, tool := range p.needAny {
		tool.SetEnabled(count > 0)
	}
	if count > 0 && count == len(p.shown.found) {
		p.selectAll.Set(ui.IconUnselected, p.env.Text("library.select_none"))
	} else {
		p.selectAll.Set(ui.IconSelect, p.env.Text("library.select_all"))
	}
}
