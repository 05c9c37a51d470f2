package studypage

import (
	"slices"

	"fyne.io/fyne/v2"

	"chuhe/internal/library"
	"chuhe/rules"
	"chuhe/screens/internal/ui"
)

// list is the games among which one was chosen.
type list struct {
	ids []string
	// sought is the position that they were searched for, or nil.
	sought *rules.Position
}

// neighbour returns the nearest game in a direction that is still in the library, or "".
func (p *page) neighbour(step int) string {
	at := slices.Index(p.list.ids, p.session.Entry().ID)
	for i := at + step; at >= 0 && i >= 0 && i < len(p.list.ids); i += step {
		if _, found := p.env.Profile.Library().Find(p.list.ids[i]); found {
			return p.list.ids[i]
		}
	}
	return ""
}

// turn shows a neighbour in this page's place, with the engine and the explorer as they are.
func (p *page) turn(step int) {
	env, id := p.env, p.neighbour(step)
	env.Dialogs.CloseSheet()
	p.leave(func() {
		env.WithEntry(id, func(entry library.Entry) {
			p.opener.open(entry, func(next *page) {
				next.list, next.analysis.on = p.list, p.analysis.on
				next.explorer.on, next.explorer.source = p.explorer.on && next.canExplore(), p.explorer.source
				if p.list.sought != nil {
					ply, _ := library.Reaches(entry.Record, *p.list.sought)
					next.startAt(ply)
				}
				env.Dialogs.CloseToast()
				env.Nav.Replace(next)
			})
		})
	})
}

// startAt puts the board so many plies into the main line, unless the player has tried moves to come back to.
func (p *page) startAt(ply int) {
	if line := p.record().Root.End().Path(); ply > 0 && ply <= len(line) && !p.restored {
		p.session.Cursor().GoTo(line[ply-1])
	}
}

// betweenNeighbours puts the ways to the previous and the next game on either side of something.
func (p *page) betweenNeighbours(middle fyne.CanvasObject) fyne.CanvasObject {
	tool := func(icon ui.Icon, key string, step int) fyne.CanvasObject {
		return ui.Tool(icon, p.env.Text(key), func() { p.turn(step) }).SetEnabled(p.neighbour(step) != "")
	}
	return ui.Grid(0, 4, tool(ui.IconUp, "study.previous_game", -1), middle, tool(ui.IconDown, "study.next_game", 1))
}

// neighbours is nil but at the two ends of a game that has some.
func (p *page) neighbours() fyne.CanvasObject {
	node := p.node()
	atEnd := node.Next() == nil && node.Branch() == nil && !p.session.Tried(node)
	if len(p.list.ids) < 2 || node.Parent() != nil && !atEnd {
		return nil
	}
	place := p.env.Text("study.place", slices.Index(p.list.ids, p.session.Entry().ID)+1, len(p.list.ids))
	return p.betweenNeighbours(ui.Middle(ui.NewLabel(place, ui.Caption).Centered()))
}
