package ui

import (
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// The tools at the ends of a bar are equally wide, which keeps its title centred.
const barToolWidth = 60

// Bar is the slim top of a page. Its end may be nil.
func Bar(start, middle, end fyne.CanvasObject) *fyne.Container {
	return HBox(0, ToolBox(barToolWidth, start), Grow(middle), ToolBox(barToolWidth, end))
}

// ToolBox holds a Tool, which may be nil, at a fixed width. Enlarged text makes it higher, but no wider.
func ToolBox(width float32, tool fyne.CanvasObject) *fyne.Container {
	growth := halfScaled(iconSize) - iconSize + Scaled(Caption.LineHeight()) - Caption.LineHeight()
	return Sized(width, TouchSize+growth, tool)
}

// Page is a bar, a body that scrolls, and a footer that stays in reach unless it is nil.
func Page(bar, body, footer fyne.CanvasObject) *fyne.Container {
	if footer != nil {
		footer = Readable(Pad(Margin, Gap, footer))
	}
	return Between(bar, NewScroll(Readable(Pad(Margin, Gap, body))), footer)
}

// Plate is the rounded surface behind a card.
func Plate() *canvas.Rectangle {
	return &canvas.Rectangle{FillColor: Surface.Color(), StrokeColor: Rule.Color(), StrokeWidth: 1, CornerRadius: cornerRadius}
}

// Card sets content on a Plate.
func Card(content fyne.CanvasObject) *fyne.Container { return Stack(Plate(), Pad(14, 12, content)) }

// Group sets rows on one Plate, with a fine line between them.
func Group(rows ...fyne.CanvasObject) *fyne.Container {
	var ruled []fyne.CanvasObject
	for i, row := range present(rows) {
		if i > 0 {
			ruled = append(ruled, Pad(14, 0, Divider()))
		}
		ruled = append(ruled, row)
	}
	return Stack(Plate(), Column(0, ruled...))
}

// Divider is a fine horizontal line.
func Divider() fyne.CanvasObject {
	line := canvas.NewRectangle(Rule.Color())
	line.SetMinSize(fyne.NewSquareSize(1))
	return line
}

// Section puts a small heading above its parts.
func Section(heading string, parts ...fyne.CanvasObject) *fyne.Container {
	label := NewLabel(heading, Note.Bold().In(Muted))
	return Column(6, append([]fyne.CanvasObject{Pad(2, 0, label)}, parts...)...)
}

// Empty stands in for a list without entries, and says what to do next.
func Empty(icon Icon, title, advice string) *fyne.Container {
	return Pad(Margin, 2*Margin, Column(Gap,
		icon.Image(48, Faint), NewLabel(title, Heading).Centered(), NewLabel(advice, Body.In(Muted)).Centered()))
}

// Seal is a character or two in a square stamp, as on a painting.
func Seal(text string, side float32, tint Tint) *fyne.Container {
	style := TextStyle{size: sealTextSize(text, side*0.62), bold: true, tint: OnAccent, leading: 1.1}
	label := NewLabel(text, style).Centered()
	label.scale, label.ornament = 1, true // it is a picture
	border := &canvas.Rectangle{StrokeColor: OnAccent.Color(), StrokeWidth: side / 44, CornerRadius: side / 9}
	stamp := &canvas.Rectangle{FillColor: tint.Color(), CornerRadius: side / 6}
	return Sized(side, side, Stack(stamp, Pad(side/14, side/14, border), label))
}

// sealTextSize fits a text into a width. A digit is little more than half as wide as a character.
func sealTextSize(text string, width float32) float32 {
	if utf8.RuneCountInString(text) == len(text) {
		return width / max(0.6*float32(len(text)), 1)
	}
	return width / float32(utf8.RuneCountInString(text))
}

// BlankSeal is the faint outline of a Seal that is yet to be earned.
func BlankSeal(text string, side float32) *fyne.Container {
	label := NewLabel(text, TextStyle{size: min(sealTextSize(text, side*0.62), side*0.5), tint: Faint, leading: 1.1}).Centered()
	label.scale, label.ornament = 1, true
	return Sized(side, side, Stack(&canvas.Rectangle{StrokeColor: Rule.Color(), StrokeWidth: 1, CornerRadius: side / 6}, label))
}

// Window stacks the layers of the app, and tells resized of each size that it is given. Pages
// fit themselves to any size, so what they would like does not push a desktop's window open.
func Window(resized func(fyne.Size), layers ...fyne.CanvasObject) *fyne.Container {
	return arrange(window{resized}, layers...)
}

type window struct{ resized func(fyne.Size) }

func (window) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSquareSize(320) }

func (w window) Layout(layers []fyne.CanvasObject, size fyne.Size) {
	padding{}.Layout(layers, size)
	w.resized(size)
}
