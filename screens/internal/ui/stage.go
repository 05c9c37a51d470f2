package ui

import "fyne.io/fyne/v2"

// Stage is the layout of every page that is built around a board. Upright, the
// parts stand in this order and the board takes the full width if it can. On
// its side, the board takes the full height and the others stand beside it.
// FarPanel, Above and Below may be nil.
type Stage struct {
	Bar, FarPanel, Above, Board, Below, Panel, Actions fyne.CanvasObject
	// Aspect is the board's width over its height.
	Aspect float32
	// The board shrinks to leave the Panel PanelMin. Upright, the Panel grows
	// to PanelMax, or with 0 into all the height that is left. A FarPanel is as high as the Panel.
	PanelMin, PanelMax float32
	// Cards says that Above and Below are players' cards, which make good use of more height.
	Cards bool
}

// Build returns the page.
func (s Stage) Build() *fyne.Container {
	// The board is last, so that a dragged piece passes over its neighbours.
	return arrange(&s, s.Bar, s.FarPanel, s.Above, s.Below, s.Panel, s.Actions, s.Board)
}

// MinSize implements fyne.Layout. The height is reported so that Fyne lays the stage out again when a part changes.
func (s *Stage) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, s.fixedHeight(s.Bar.Size().Width))
}

// Layout implements fyne.Layout.
func (s *Stage) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size.Width > size.Height {
		s.layOutWide(size)
	} else {
		s.layOutUpright(size)
	}
}

func (s *Stage) fixedHeight(width float32) float32 {
	return column{}.heightFor(present([]fyne.CanvasObject{s.Bar, s.Above, s.Below, s.Actions}), width) + s.panels()*s.PanelMin
}

func (s *Stage) panels() float32 {
	return float32(len(present([]fyne.CanvasObject{s.FarPanel, s.Panel})))
}

// How far the parts beside the board grow where there is room.
const (
	partGrowth    = 30
	cardGrowth    = 72
	actionsGrowth = 14
)

// stack places parts down a column.
type stack struct{ x, y, width float32 }

func (st *stack) add(part fyne.CanvasObject, growth float32) {
	if part != nil {
		st.addAt(part, HeightFor(part, st.width)+growth)
	}
}

func (st *stack) addAt(part fyne.CanvasObject, height float32) {
	if part != nil {
		Place(part, st.x, st.y, st.width, height)
		st.y += height
	}
}

// share divides spare height among the cards and the actions, and returns what is left.
func (s *Stage) share(spare float32) (card, actions, left float32) {
	card, actions = min(spare/4, partGrowth), min(spare/8, actionsGrowth)
	if s.Cards {
		card = min(spare*0.3, Scaled(cardGrowth))
	}
	return card, actions, spare - actions*s.panels() - card*float32(len(present([]fyne.CanvasObject{s.Above, s.Below})))
}

// barGrowth lets the far player's buttons grow as the near one's do.
func (s *Stage) barGrowth(actions float32) float32 { return actions * (s.panels() - 1) }

func (s *Stage) layOutUpright(size fyne.Size) {
	room := max(size.Height-s.fixedHeight(size.Width), 0)
	boardHeight := min(size.Width/s.Aspect, room)
	card, actions, spare := s.share(room - boardHeight)
	panel := s.PanelMin + spare/s.panels()
	if s.PanelMax > 0 {
		panel = min(panel, s.PanelMax)
	}
	air := (spare - (panel-s.PanelMin)*s.panels()) / 2

	down := stack{width: size.Width}
	down.add(s.Bar, s.barGrowth(actions))
	down.y += air
	down.addAt(s.FarPanel, panel)
	down.add(s.Above, card)
	Place(s.Board, (size.Width-boardHeight*s.Aspect)/2, down.y, boardHeight*s.Aspect, boardHeight)
	down.y += boardHeight
	down.add(s.Below, card)
	down.addAt(s.Panel, panel)
	down.y += air
	down.add(s.Actions, actions)
}

func (s *Stage) layOutWide(size fyne.Size) {
	const leastSide = 300
	boardWidth := max(min(size.Height*s.Aspect, size.Width-leastSide), 0)
	sideWidth := min(size.Width-boardWidth, halfScaled(readingWidth))
	left := (size.Width - boardWidth - sideWidth) / 2
	Place(s.Board, left, (size.Height-boardWidth/s.Aspect)/2, boardWidth, boardWidth/s.Aspect)

	card, actions, spare := s.share(max(size.Height-s.fixedHeight(sideWidth), 0))
	down := stack{x: left + boardWidth, width: sideWidth}
	down.add(s.Bar, s.barGrowth(actions))
	down.add(s.Above, card)
	down.addAt(s.FarPanel, s.PanelMin+spare/s.panels())
	down.addAt(s.Panel, s.PanelMin+spare/s.panels())
	down.add(s.Below, card)
	down.add(s.Actions, actions)
}
