package ui

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Flowing is a widget whose height depends on its width.
type Flowing interface {
	HeightFor(width float32) float32
}

// flowingLayout is a fyne.Layout whose height depends on its width.
type flowingLayout interface {
	heightFor(objects []fyne.CanvasObject, width float32) float32
}

// HeightFor returns the height that an object needs at a width. Nil and hidden objects need none.
func HeightFor(object fyne.CanvasObject, width float32) float32 {
	if object == nil || !object.Visible() {
		return 0
	}
	if flowing, ok := object.(Flowing); ok {
		return flowing.HeightFor(width)
	}
	if c, ok := object.(*fyne.Container); ok {
		if layout, ok := c.Layout.(flowingLayout); ok {
			return layout.heightFor(c.Objects, width)
		}
	}
	return object.MinSize().Height
}

// Place moves and resizes an object, which may be nil.
func Place(object fyne.CanvasObject, x, y, width, height float32) {
	if object != nil {
		object.Move(fyne.NewPos(x, y))
		object.Resize(fyne.NewSize(max(width, 0), max(height, 0)))
	}
}

// Relayout arranges a container again after a child has changed, without repainting each child as Refresh would.
func Relayout(c *fyne.Container) {
	c.Layout.Layout(c.Objects, c.Size())
	repaint(c)
}

// Replace gives a container other children.
func Replace(c *fyne.Container, objects ...fyne.CanvasObject) {
	c.Objects = present(objects)
	Relayout(c)
}

func arrange(layout fyne.Layout, objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: layout, Objects: present(objects)}
}

// present drops nils, so that a page can list a part that it only sometimes has.
func present(objects []fyne.CanvasObject) []fyne.CanvasObject {
	return slices.DeleteFunc(slices.Clone(objects), func(o fyne.CanvasObject) bool { return o == nil })
}

func visible(objects []fyne.CanvasObject) []fyne.CanvasObject {
	hidden := func(o fyne.CanvasObject) bool { return !o.Visible() }
	if !slices.ContainsFunc(objects, hidden) {
		return objects
	}
	return slices.DeleteFunc(slices.Clone(objects), hidden)
}

func gaps(count int, gap float32) float32 { return float32(max(count-1, 0)) * gap }

// Column puts objects one below another, each as wide as the column.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return arrange(column{gap}, objects...)
}

type column struct{ gap float32 }

func (c column) heightFor(objects []fyne.CanvasObject, width float32) float32 {
	height := gaps(len(visible(objects)), c.gap)
	for _, object := range objects {
		height += HeightFor(object, width)
	}
	return height
}

func (c column) MinSize(objects []fyne.CanvasObject) fyne.Size {
	objects = visible(objects)
	size := fyne.NewSize(0, gaps(len(objects), c.gap))
	for _, object := range objects {
		least := object.MinSize()
		size = fyne.NewSize(max(size.Width, least.Width), size.Height+least.Height)
	}
	return size
}

func (c column) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	var y float32
	for _, object := range visible(objects) {
		height := HeightFor(object, size.Width)
		Place(object, 0, y, size.Width, height)
		y += height + c.gap
	}
}

// Pad puts space around objects, which lie on top of each other.
func Pad(horizontal, vertical float32, objects ...fyne.CanvasObject) *fyne.Container {
	return arrange(padding{horizontal, vertical}, objects...)
}

// Stack lays objects on top of each other, the last in front.
func Stack(objects ...fyne.CanvasObject) *fyne.Container { return Pad(0, 0, objects...) }

type padding struct{ x, y float32 }

func (p padding) heightFor(objects []fyne.CanvasObject, width float32) (height float32) {
	for _, object := range objects {
		height = max(height, HeightFor(object, width-2*p.x))
	}
	return height + 2*p.y
}

func (p padding) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, object := range visible(objects) {
		size = size.Max(object.MinSize())
	}
	return size.AddWidthHeight(2*p.x, 2*p.y)
}

func (p padding) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, object := range objects {
		Place(object, p.x, p.y, size.Width-2*p.x, size.Height-2*p.y)
	}
}

// Center keeps an object at its own size, in the middle of the space that it is given.
func Center(object fyne.CanvasObject) *fyne.Container { return arrange(frame{middle: true}, object) }

// Narrow centres an object and lets it grow no wider than width.
func Narrow(width float32, object fyne.CanvasObject) *fyne.Container {
	return arrange(frame{maxWidth: width}, object)
}

// Readable centres an object, and keeps it from spreading across a wide screen.
func Readable(object fyne.CanvasObject) *fyne.Container {
	return Narrow(halfScaled(readingWidth), object)
}

// Proportioned is Narrow for a picture, such as a board, whose width is aspect times its height.
func Proportioned(width, aspect float32, object fyne.CanvasObject) *fyne.Container {
	return arrange(frame{maxWidth: width, aspect: aspect}, object)
}

type frame struct {
	maxWidth float32 // 0 is the object's own width
	aspect   float32
	middle   bool
}

func (f frame) width(object fyne.CanvasObject, available float32) float32 {
	if f.maxWidth == 0 {
		return min(available, object.MinSize().Width)
	}
	return min(available, f.maxWidth)
}

func (f frame) heightFor(objects []fyne.CanvasObject, width float32) float32 {
	if f.aspect > 0 {
		return f.width(objects[0], width) / f.aspect
	}
	return HeightFor(objects[0], f.width(objects[0], width))
}

func (f frame) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (f frame) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width, height := f.width(objects[0], size.Width), size.Height
	if f.middle {
		height = min(height, f.heightFor(objects, size.Width))
	}
	Place(objects[0], (size.Width-width)/2, (size.Height-height)/2, width, height)
}

// Sized gives an object a fixed size.
func Sized(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return arrange(fixedSize(fyne.NewSize(width, height)), object)
}

// Space is an empty square.
func Space(side float32) *fyne.Container { return Sized(side, side, nil) }

type fixedSize fyne.Size

func (f fixedSize) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size(f) }

func (f fixedSize) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, object := range objects {
		Place(object, (size.Width-f.Width)/2, (size.Height-f.Height)/2, f.Width, f.Height)
	}
}

// SetVisible shows or hides an object, and repaints only if that is a change.
func SetVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
		repaint(object)
	default:
		object.Hide()
	}
}

// repaint asks for a new frame. Refreshing the object itself would upload all its textures again.
func repaint(object fyne.CanvasObject) {
	if canvas := fyne.CurrentApp().Driver().CanvasForObject(object); canvas != nil {
		canvas.Refresh(Space(0))
	}
}
