package ui

import "fyne.io/fyne/v2"

// Panel is an outlined button with any content. The button goes by the words of title, which is a part of that.
func Panel(title *Label, content fyne.CanvasObject, tapped func()) *Button {
	return newPanel(outlinedLook, title, Pad(12, 9, content), tapped)
}

// SnugPanel is a Panel for a place where every line counts.
func SnugPanel(title *Label, content fyne.CanvasObject, tapped func()) *Button {
	return newPanel(outlinedLook, title, Pad(9, 6, content), tapped)
}

// Spot is a Panel with no outline, to stand on a picture.
func Spot(title *Label, content fyne.CanvasObject, tapped func()) *Button {
	return newPanel(bareLook, title, Stack(content), tapped)
}

// PictureBanner is a Banner with a picture, and a line above its title unless that is empty.
func PictureBanner(picture fyne.CanvasObject, above, title, detail string, tapped func()) *Button {
	label := NewLabel(title, Heading).Abridged(2)
	words := Column(2, label, NewLabel(detail, Caption.Tight().In(OnAccent)).Abridged(3))
	if above != "" {
		words = Column(2, NewLabel(above, Caption.Tight().In(OnAccent)), words)
	}
	return newPanel(filledLook, label, Pad(12, 9, HBox(12, picture, Grow(words), IconNext.Image(16, OnAccent))), tapped)
}

// SmallTile is a Tile for four columns.
func SmallTile(icon Icon, text string, tapped func()) *Button {
	b := newButton(outlinedLook, icon, NewLabel(text, Caption.Bold().Tight()).Centered().Lines(2), tapped)
	b.content = Pad(4, 7, Center(Column(3, b.image, b.label)))
	return b
}

func newPanel(rest look, title *Label, content *fyne.Container, tapped func()) *Button {
	b := newButton(rest, "", title, tapped)
	b.content = content
	return b
}

// Figure is a number above the word for what it counts.
func Figure(value fyne.CanvasObject, caption string) *fyne.Container {
	return ReadTogether(Column(0, value, NewLabel(caption, Caption.Tight()).Centered()))
}

// Placer is how an Arrangement puts an object in its place.
type Placer func(object fyne.CanvasObject, x, y, width, height float32)

// Arrangement places objects within a width, and returns the height that they take.
// It is also called only to measure, and then its Placer does nothing.
type Arrangement func(width float32, place Placer) (height float32)

// Arranged lays objects out in a way of their own.
func Arranged(arrangement Arrangement, objects ...fyne.CanvasObject) *fyne.Container {
	return arrange(&arranged{arrangement: arrangement}, objects...)
}

type arranged struct {
	arrangement Arrangement
	height      float32 // at the latest layout
}

func (a *arranged) heightFor(_ []fyne.CanvasObject, width float32) float32 {
	return a.arrangement(width, func(fyne.CanvasObject, float32, float32, float32, float32) {})
}

func (a *arranged) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, a.height) }

func (a *arranged) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	a.height = a.arrangement(size.Width, Place)
}

// Halves puts two parts side by side where there is the width, and otherwise one above the other.
func Halves(gap float32, first, second fyne.CanvasObject) *fyne.Container {
	const leastWidth = 600
	return Arranged(func(width float32, place Placer) float32 {
		if width < leastWidth {
			upper, lower := HeightFor(first, width), HeightFor(second, width)
			place(first, 0, 0, width, upper)
			place(second, 0, upper+gap, width, lower)
			return upper + gap + lower
		}
		half := (width - Margin) / 2
		height := max(HeightFor(first, half), HeightFor(second, half))
		place(first, 0, 0, half, height)
		place(second, width-half, 0, half, height)
		return height
	}, first, second)
}
