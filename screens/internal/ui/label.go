package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Label is plain text that wraps, centred vertically in its box.
// Enlarged text gives up as much of its enlargement as it must to fit its box and its number of lines.
// Centred lines, and the two lines of a row or a title, are made about equally long.
type Label struct {
	widget.BaseWidget
	text     string
	style    TextStyle
	align    fyne.TextAlign
	maxLines int
	userText bool
	ornament bool
	turned   bool
	scale    float32 // the most that the text is enlarged

	words []word // measured without enlargement
	// The latest settings for any height and for the label's own, which layouts ask for again and again.
	free, boxed *setting
}

// NewLabel returns a label that takes as many lines as it needs.
func NewLabel(text string, style TextStyle) *Label {
	l := &Label{text: text, style: style, scale: TextScale()}
	l.ExtendBaseWidget(l)
	return l
}

// Centered centres each line.
func (l *Label) Centered() *Label {
	l.align = fyne.TextAlignCenter
	return l
}

// Trailing aligns each line to the right.
func (l *Label) Trailing() *Label {
	l.align = fyne.TextAlignTrailing
	return l
}

// Lines ends the text with … after n lines. The layout test fails if that happens to the app's own words.
func (l *Label) Lines(n int) *Label {
	l.maxLines = n
	return l
}

// Abridged is Lines for text of any length, such as a name that a player typed.
func (l *Label) Abridged(n int) *Label {
	l.userText = true
	return l.Lines(n)
}

// Text returns the whole text.
func (l *Label) Text() string { return l.text }

// Clipped reports whether words are missing that were meant to fit.
func (l *Label) Clipped() bool {
	set := l.setIn(l.Size())
	return set.height > l.Size().Height+heightTolerance || set.cut && !l.userText
}

// SetText changes the text. It repaints only if that differs.
func (l *Label) SetText(text string) {
	if text != l.text {
		l.text, l.words, l.free, l.boxed = text, nil, nil, nil
		l.Refresh()
	}
}

// Tint returns the colour.
func (l *Label) Tint() Tint { return l.style.tint }

// SetTint changes the colour.
func (l *Label) SetTint(tint Tint) {
	if tint != l.style.tint {
		l.style.tint = tint
		l.Refresh()
	}
}

func (l *Label) setSize(size float32) {
	if size != l.style.size {
		l.style.size, l.words, l.free, l.boxed = size, nil, nil, nil
		l.Refresh()
	}
}

// HeightFor implements Flowing.
func (l *Label) HeightFor(width float32) float32 { return l.setAt(width).height }

// CreateRenderer implements fyne.Widget.
func (l *Label) CreateRenderer() fyne.WidgetRenderer { return &labelRenderer{label: l} }

type labelRenderer struct {
	label *Label
	lines []fyne.CanvasObject
	// turned stands in for the lines of a turned label.
	turned []*turnedLine
}

func (r *labelRenderer) MinSize() fyne.Size {
	return fyne.NewSize(r.label.naturalWidth(), r.label.HeightFor(r.label.Size().Width))
}

func (r *labelRenderer) Layout(size fyne.Size) {
	if size.Width <= 0 {
		return
	}
	set, style := r.label.setIn(size), r.label.style
	style.size *= set.scale
	lines := set.lines
	for len(r.lines) < len(lines) {
		r.lines = append(r.lines, &canvas.Text{Alignment: r.label.align})
	}
	r.lines = r.lines[:len(lines)]
	top, ink := (size.Height-float32(len(lines))*style.LineHeight())/2, style.tint.Color()
	for i, line := range lines {
		text := r.lines[i].(*canvas.Text)
		if text.Text != line || text.Color != ink || text.TextSize != style.size {
			text.Text, text.Color, text.TextSize, text.TextStyle = line, ink, style.size, faceFor(line, style.bold)
			text.Refresh()
		}
		height := text.MinSize().Height
		Place(text, 0, top+(float32(i)+0.5)*style.LineHeight()-height/2, size.Width, height)
		if r.label.turned {
			if i == len(r.turned) {
				r.turned = append(r.turned, newTurnedLine())
			}
			r.turned[i].follow(text, ink, size)
		}
	}
}

func (r *labelRenderer) Refresh() {
	r.Layout(r.label.Size())
	canvas.Refresh(r.label)
}

func (r *labelRenderer) Objects() (objects []fyne.CanvasObject) {
	if !r.label.turned {
		return r.lines
	}
	for _, line := range r.turned[:min(len(r.turned), len(r.lines))] {
		objects = append(objects, line.Raster)
	}
	return objects
}

func (r *labelRenderer) Destroy() {}
