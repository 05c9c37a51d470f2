package platform

import (
	"image"
	"log"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"chuhe/internal/android"
)

// content wraps what the window shows. It makes a unit a dp, and keeps the Back gesture off the board.
//
// Fyne has five scales, so a 420 dpi phone would get pages a third larger than a 400 dpi one, and it offers no way to
// choose another. It sets its scale anew at each change of the window, and then refreshes the content, which corrects it.
type content struct {
	widget.BaseWidget
	inner   fyne.CanvasObject
	canvas  fyne.Canvas
	density float32 // 0 leaves Fyne's scale

	dragArea func() (fyne.Position, fyne.Size)
	reserved image.Rectangle
	looking  bool // at the drag area, once the frame is done
}

func newContent(window fyne.Window, dragArea func() (fyne.Position, fyne.Size)) *content {
	c := &content{inner: window.Content(), canvas: window.Canvas(), dragArea: dragArea}
	c.ExtendBaseWidget(c)
	return c
}

func (c *content) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.inner) }

func (c *content) setDensity(density float32) {
	c.density = density
	if c.misscaled() {
		c.Refresh()
	}
}

func (c *content) misscaled() bool { return c.density != 0 && c.canvas.Scale() != c.density }

// Resize ignores a size that was worked out at Fyne's scale.
func (c *content) Resize(size fyne.Size) {
	if !c.misscaled() {
		c.BaseWidget.Resize(size)
	}
}

func (c *content) Refresh() {
	if c.misscaled() {
		if !setScale(c.canvas, c.density) {
			log.Print("android: this Fyne's scale cannot be set")
			c.density = 0
		}
		position, size := c.canvas.InteractiveArea()
		c.Move(position)
		c.Resize(size)
	}
	c.BaseWidget.Refresh()
}

// setScale writes a private field of Fyne's canvas, and has the painter read it again.
func setScale(canvas fyne.Canvas, scale float32) (ok bool) {
	defer func() { ok = recover() == nil }()
	value := reflect.ValueOf(canvas)
	painter := value.MethodByName("Painter").Call(nil)[0].Interface().(interface{ SetFrameBufferScale(float32) })
	field := value.Elem().FieldByName("scale")
	reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem().SetFloat(float64(scale))
	painter.SetFrameBufferScale(1)
	return true
}

// MinSize is asked for before each frame, when the layout may not yet be done.
func (c *content) MinSize() fyne.Size {
	if !c.looking {
		c.looking = true
		fyne.Do(c.reserveDragArea)
	}
	return c.BaseWidget.MinSize()
}

func (c *content) reserveDragArea() {
	c.looking = false
	var area image.Rectangle
	if position, size := c.dragArea(); !size.IsZero() {
		position = position.Add(c.Position()) // Fyne counts from the corner of the safe area
		area.Min = image.Pt(c.canvas.PixelCoordinateForPosition(position))
		area.Max = image.Pt(c.canvas.PixelCoordinateForPosition(position.Add(size)))
	}
	if area != c.reserved {
		c.reserved = area
		android.ReserveForDrags(area)
	}
}
