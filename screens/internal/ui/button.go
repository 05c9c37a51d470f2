package ui

import (
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

const (
	iconSize      = 22
	flashDuration = 180 * time.Millisecond
)

// look is a button's colours in one state. A fill or border of Paper is not drawn.
type look struct{ fill, border, text, icon Tint }

var (
	filledLook   = look{fill: Accent, border: Paper, text: OnAccent, icon: OnAccent}
	outlinedLook = look{fill: Surface, border: Rule, text: Ink, icon: Accent}
	bareLook     = look{fill: Paper, border: Paper, text: Ink, icon: Ink}
	rowLook      = look{fill: Paper, border: Paper, text: Ink, icon: Accent}
	chosenLook   = look{fill: Wash, border: Accent, text: Accent, icon: Accent}
)

// Button is anything that is tapped. The constructors give it its shape.
type Button struct {
	widget.BaseWidget
	OnTapped func()

	rest             look
	chosen, disabled bool
	option           bool  // it is one of a Choice
	switchedOn       *bool // nil unless it is a Toggle

	icon       Icon
	image      *IconImage // nil without an icon
	label      *Label
	background *canvas.Rectangle
	content    *fyne.Container
}

func newButton(rest look, icon Icon, label *Label, tapped func()) *Button {
	b := &Button{OnTapped: tapped, rest: rest, icon: icon, label: label}
	b.background = &canvas.Rectangle{CornerRadius: cornerRadius}
	if icon != "" {
		b.image = icon.Image(halfScaled(iconSize), rest.icon)
	}
	b.ExtendBaseWidget(b)
	b.paint()
	return b
}

// iconObject avoids a non-nil interface that holds a nil image.
func (b *Button) iconObject() fyne.CanvasObject {
	if b.image == nil {
		return nil
	}
	return b.image
}

func newWideButton(rest look, icon Icon, text string, tapped func()) *Button {
	b := newButton(rest, icon, NewLabel(text, Strong).Centered().Lines(2), tapped)
	b.content = Pad(10, 4, Center(HBox(8, b.iconObject(), Grow(b.label))))
	return b
}

// Primary is the one thing that a page or sheet most expects.
func Primary(icon Icon, text string, tapped func()) *Button {
	return newWideButton(filledLook, icon, text, tapped)
}

// Secondary is an outlined button.
func Secondary(icon Icon, text string, tapped func()) *Button {
	return newWideButton(outlinedLook, icon, text, tapped)
}

// Tool is a small button for a bar: an icon above one short word.
func Tool(icon Icon, word string, tapped func()) *Button {
	b := newButton(bareLook, icon, NewLabel(word, Caption.Tight()).Centered().Lines(1), tapped)
	b.content = Pad(3, 2, Center(Column(2, b.image, b.label)))
	return b
}

// Tile is an outlined button with its icon above its words, for a Grid.
func Tile(icon Icon, text string, tapped func()) *Button {
	b := newButton(outlinedLook, icon, NewLabel(text, Strong.Tight()).Centered().Lines(2), tapped)
	b.image.side = halfScaled(26)
	b.content = Pad(4, 9, Center(Column(4, b.image, b.label)))
	return b
}

// Row is a line of a list or a Group: an icon, a title, a detail below it
// unless that is empty, and something at the end unless that is nil.
func Row(icon Icon, title, detail string, end fyne.CanvasObject, tapped func()) *Button {
	return newRow(rowLook, Muted, icon, title, detail, end, tapped)
}

// PictureRow is a Row with a picture in place of the icon.
func PictureRow(picture fyne.CanvasObject, title, detail string, end fyne.CanvasObject, tapped func()) *Button {
	b := Row("", title, detail, end, tapped)
	b.content = HBox(0, Space(12), picture, Grow(b.content))
	return b
}

// Link is a Row that leads to another page.
func Link(icon Icon, title, detail string, tapped func()) *Button {
	return Row(icon, title, detail, IconNext.Image(16, Muted), tapped)
}

// Banner is a Link that stands alone and is the page's main action.
func Banner(icon Icon, title, detail string, tapped func()) *Button {
	return newRow(filledLook, OnAccent, icon, title, detail, IconNext.Image(16, OnAccent), tapped)
}

func newRow(rest look, detailTint Tint, icon Icon, title, detail string, end fyne.CanvasObject, tapped func()) *Button {
	b := newButton(rest, icon, NewLabel(title, Strong).Abridged(2), tapped)
	words := Column(2, b.label)
	if detail != "" {
		words.Objects = append(words.Objects, NewLabel(detail, Caption.In(detailTint)).Abridged(3))
	}
	b.content = Pad(14, 9, HBox(12, b.iconObject(), Grow(words), end))
	return b
}

// Chip is an outlined button that can be chosen, with a picture above its words unless that is nil.
func Chip(picture fyne.CanvasObject, text string, tapped func()) *Button {
	b := newButton(outlinedLook, "", NewLabel(text, Body.Tight()).Centered().Lines(2), tapped)
	b.content = Pad(4, 6, Center(Column(2, picture, b.label)))
	return b
}

// Text returns the button's words.
func (b *Button) Text() string { return b.label.Text() }

// Set changes the icon and the words. The button must have been made with an icon.
func (b *Button) Set(icon Icon, text string) {
	if icon != b.icon || text != b.Text() {
		b.icon = icon
		b.label.SetText(text)
		b.paint()
		Relayout(b.content.Objects[0].(*fyne.Container))
	}
}

// Enabled reports whether a tap does anything.
func (b *Button) Enabled() bool { return !b.disabled }

// SetEnabled greys the button out, or restores it. It returns the button.
func (b *Button) SetEnabled(enabled bool) *Button {
	if b.disabled == enabled {
		b.disabled = !enabled
		b.paint()
	}
	return b
}

// Chosen reports whether the button is marked as switched on.
func (b *Button) Chosen() bool { return b.chosen }

// SetChosen marks the button as switched on, with a heavy border. It returns the button.
func (b *Button) SetChosen(chosen bool) *Button {
	if b.chosen != chosen {
		b.chosen = chosen
		b.paint()
	}
	return b
}

func (b *Button) look() look {
	switch {
	case b.disabled && b.rest.fill == Paper:
		return look{fill: Paper, border: Paper, text: Faint, icon: Faint}
	case b.disabled:
		return look{fill: Paper, border: Rule, text: Faint, icon: Faint}
	case b.chosen:
		return chosenLook
	default:
		return b.rest
	}
}

func unlessPaper(tint Tint) color.NRGBA {
	c := tint.Color()
	if tint == Paper {
		c.A = 0
	}
	return c
}

func (b *Button) paint() {
	look := b.look()
	b.background.FillColor, b.background.StrokeColor = unlessPaper(look.fill), unlessPaper(look.border)
	switch {
	case b.chosen:
		b.background.StrokeWidth = 2
	case look.border == Paper:
		b.background.StrokeWidth = 0
	default:
		b.background.StrokeWidth = 1
	}
	b.label.style.tint = look.text
	if b.image != nil {
		b.image.icon, b.image.color = b.icon, look.icon.Color()
	}
	if !b.Size().IsZero() {
		b.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(*fyne.PointEvent) {
	if b.disabled || b.OnTapped == nil {
		return
	}
	fyne.NewAnimation(flashDuration, func(done float32) {
		b.background.FillColor = unlessPaper(b.look().fill)
		if done < 1 && b.look() != filledLook {
			b.background.FillColor = Wash.Color()
		}
		b.background.Refresh()
	}).Start()
	b.OnTapped()
}

// TappedSecondary is what a phone makes of a press of 300 ms or more.
func (b *Button) TappedSecondary(event *fyne.PointEvent) { b.Tapped(event) }

// Cursor implements desktop.Cursorable.
func (b *Button) Cursor() desktop.Cursor { return desktop.PointerCursor }

// HeightFor implements Flowing.
func (b *Button) HeightFor(width float32) float32 { return max(HeightFor(b.content, width), TouchSize) }

// MinSize implements fyne.CanvasObject.
func (b *Button) MinSize() fyne.Size { return b.content.MinSize().Max(fyne.NewSquareSize(TouchSize)) }

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(Stack(b.background, b.content))
}
