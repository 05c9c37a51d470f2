package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Label is plain text that wraps, centred vertically in its box.
// Centred lines, and the two lines of a row or a title, are made about equally long.
type Label struct {
	widget.BaseWidget
	text     string
	style    TextStyle
	align    fyne.TextAlign
	maxLines int
	userText bool

	words     []word
	lines     []string
	wrappedAt float32 // the width that lines are for, or -1
	cut       bool
}

// NewLabel returns a label that takes as many lines as it needs.
func NewLabel(text string, style TextStyle) *Label {
	l := &Label{text: text, style: style, wrappedAt: -1}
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
	return l.HeightFor(l.Size().Width) > l.Size().Height+1 || l.cut && !l.userText
}

// SetText changes the text. It repaints only if that differs.
func (l *Label) SetText(text string) {
	if text != l.text {
		l.text, l.words, l.wrappedAt = text, nil, -1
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
		l.style.size, l.words, l.wrappedAt = size, nil, -1
		l.Refresh()
	}
}

// HeightFor implements Flowing.
func (l *Label) HeightFor(width float32) float32 {
	return float32(len(l.wrap(width))) * l.style.LineHeight()
}

// AccessibilityLabel implements fyne.Accessible.
func (l *Label) AccessibilityLabel() string { return l.text }

// AccessibilityRole implements fyne.Accessible.
func (l *Label) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// No line holds more than this, so the rest of an abridged text need not be measured.
const maxLineBytes = 600

func (l *Label) splitWords() []word {
	if l.words == nil {
		text := l.text
		if l.maxLines > 0 {
			text = text[:min(len(text), l.maxLines*maxLineBytes)]
		}
		l.words = splitWords(text, l.style.Measure)
	}
	return l.words
}

func (l *Label) wrap(width float32) []string {
	if width <= 0 {
		width = l.naturalWidth()
	}
	if width != l.wrappedAt {
		l.lines, l.wrappedAt = fillLines(l.splitWords(), width, l.style.Measure), width
		if l.cut = l.maxLines > 0 && len(l.lines) > l.maxLines; l.cut {
			l.lines = l.lines[:l.maxLines]
			l.lines[l.maxLines-1] = ellipsize(l.lines[l.maxLines-1], width, l.style.Measure)
		} else if len(l.lines) > 1 && l.align == fyne.TextAlignCenter || len(l.lines) == 2 && l.userText {
			l.lines = evenLines(l.words, width, l.style.Measure)
		}
	}
	return l.lines
}

func (l *Label) naturalWidth() (widest float32) {
	var width float32
	for _, w := range l.splitWords() {
		widest = max(widest, width+w.inkWidth)
		width += w.width
		if w.endsLine {
			width = 0
		}
	}
	return widest
}

// CreateRenderer implements fyne.Widget.
func (l *Label) CreateRenderer() fyne.WidgetRenderer { return &labelRenderer{label: l} }

type labelRenderer struct {
	label *Label
	lines []fyne.CanvasObject
}

func (r *labelRenderer) MinSize() fyne.Size {
	return fyne.NewSize(r.label.naturalWidth(), r.label.HeightFor(r.label.Size().Width))
}

func (r *labelRenderer) Layout(size fyne.Size) {
	if size.Width <= 0 {
		return
	}
	style, lines := r.label.style, r.label.wrap(size.Width)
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
	}
}

func (r *labelRenderer) Refresh() {
	r.Layout(r.label.Size())
	canvas.Refresh(r.label)
}

func (r *labelRenderer) Objects() []fyne.CanvasObject { return r.lines }

func (r *labelRenderer) Destroy() {}
