package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
)

const (
	sheetWidth     = 440
	wideSheetWidth = 720
)

// Placement is where a sheet stands.
type Placement uint8

// The placements.
const (
	AtFoot Placement = iota
	// AtTop is where a keyboard cannot cover it.
	AtTop
	// BesideBoard is AtFoot, but on a screen that lies on its side it keeps to the right, clear of a Stage's board.
	BesideBoard
)

// Sheet is a panel above a veil whose touch calls dismiss.
// The content is a Column. If it is too tall it scrolls, except for its last part, the buttons.
func Sheet(content *fyne.Container, where Placement, dismiss func()) *fyne.Container {
	plate := Plate()
	plate.FillColor, plate.CornerRadius = Paper.Color(), 20
	last := len(content.Objects) - 1
	buttons, gap := content.Objects[last], content.Layout.(column).gap
	content.Objects = content.Objects[:last]
	scroll := NewScroll(Pad(Margin, 0, Column(0, Space(Margin), content)))
	panel := Stack(NewTouchArea(plate, nil), Between(nil, scroll, Pad(Margin, 0, Column(0, Space(gap), buttons, Space(Margin)))))
	return Stack(NewTouchArea(canvas.NewRectangle(Scrim.Color()), dismiss), arrange(dock{margin: 8, where: where}, panel))
}

// Toast is a passing message, with an action beside it unless that is nil. It floats clear of a page's footer.
func Toast(text string, action fyne.CanvasObject, dismiss func()) *fyne.Container {
	plate := Plate()
	plate.StrokeColor = Muted.Color()
	plate.Shadow = canvas.Shadow{Color: Scrim.Color(), BlurRadius: 10, Offset: fyne.NewPos(0, 2)}
	words := Pad(0, 8, NewLabel(text, Body.Tight()).Abridged(6))
	toast := Stack(NewTouchArea(plate, dismiss), Pad(14, 4, HBox(Gap, Grow(words), action)))
	return Pad(0, 64, arrange(dock{margin: 12}, toast))
}

// dock holds one object against the bottom or the top, at its own height.
type dock struct {
	margin float32
	where  Placement
}

func (dock) MinSize(objects []fyne.CanvasObject) fyne.Size {
	// The height is reported so that Fyne lays the dock out again when it changes.
	return fyne.NewSize(0, HeightFor(objects[0], objects[0].Size().Width))
}

func (d dock) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := min(size.Width-2*d.margin, halfScaled(sheetWidth))
	if HeightFor(objects[0], width) > size.Height-2*d.margin { // as on a phone that lies on its side
		width = min(size.Width-2*d.margin, wideSheetWidth)
	}
	height := min(HeightFor(objects[0], width), size.Height-2*d.margin)
	left, top := (size.Width-width)/2, size.Height-d.margin-height
	switch {
	case d.where == AtTop:
		top = d.margin
	case d.where == BesideBoard && size.Width > size.Height:
		left = size.Width - d.margin - width
	}
	Place(objects[0], left, top, width, height)
}

// TouchArea shows an object and takes every touch on it, so that none reaches a board beneath.
type TouchArea struct {
	widget.BaseWidget
	content fyne.CanvasObject
	tapped  func()
	chosen  bool // in a Tray
}

// NewTouchArea returns an area that calls tapped, which may be nil, on a tap of any length.
func NewTouchArea(content fyne.CanvasObject, tapped func()) *TouchArea {
	area := &TouchArea{content: content, tapped: tapped}
	area.ExtendBaseWidget(area)
	return area
}

// CreateRenderer implements fyne.Widget.
func (a *TouchArea) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(a.content) }

// HeightFor implements Flowing.
func (a *TouchArea) HeightFor(width float32) float32 { return HeightFor(a.content, width) }

// Tapped implements fyne.Tappable.
func (a *TouchArea) Tapped(*fyne.PointEvent) {
	if a.tapped != nil {
		a.tapped()
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (a *TouchArea) TappedSecondary(event *fyne.PointEvent) { a.Tapped(event) }

// TouchDown implements mobile.Touchable.
func (*TouchArea) TouchDown(*mobile.TouchEvent) {}

// TouchUp implements mobile.Touchable.
func (*TouchArea) TouchUp(*mobile.TouchEvent) {}

// TouchCancel implements mobile.Touchable.
func (*TouchArea) TouchCancel(*mobile.TouchEvent) {}

// TouchMoved implements mobile.Movable.
func (*TouchArea) TouchMoved(*mobile.TouchEvent) {}

// MouseDown implements desktop.Mouseable.
func (*TouchArea) MouseDown(*desktop.MouseEvent) {}

// MouseUp implements desktop.Mouseable.
func (*TouchArea) MouseUp(*desktop.MouseEvent) {}
