package ui

import (
	"cmp"
	"math"

	"fyne.io/fyne/v2"
)

// setting is a label's text broken into lines for one box.
type setting struct {
	box    fyne.Size
	scale  float32
	lines  []string
	height float32
	cut    bool // the text had more lines than the label may take
}

// Positions are rounded to pixels, so a box may be this much too low.
const heightTolerance = 1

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

// setAt sets the text at a width, or with 0 at its own, as large as its number of lines allows.
func (l *Label) setAt(width float32) *setting {
	if width <= 0 {
		width = l.naturalWidth()
	}
	if l.free == nil || l.free.box.Width != width {
		l.free = l.fit(fyne.NewSize(width, math.MaxFloat32))
	}
	return l.free
}

// setIn is setAt for a box that may be lower than the label asked for.
func (l *Label) setIn(box fyne.Size) *setting {
	if free := l.setAt(box.Width); free.height <= box.Height+heightTolerance || free.scale == 1 {
		return free
	}
	if l.boxed == nil || l.boxed.box != box {
		l.boxed = l.fit(box)
	}
	return l.boxed
}

// fit returns the largest setting that shows the whole text in a box, with no word split. If there
// is none, it returns the largest that the box is high enough for, or else the smallest.
func (l *Label) fit(box fyne.Size) *setting {
	const step = 0.05
	var fallback *setting
	for scale := l.scale; ; scale = max(scale-step, 1) {
		set := l.wrap(box, l.wholeScale(scale))
		if set.height <= box.Height+heightTolerance {
			if !set.cut && widest(l.words)*set.scale <= box.Width+widthTolerance {
				return l.finish(set)
			}
			if fallback == nil && l.userText {
				fallback = set
			}
		}
		if scale == 1 {
			return l.finish(cmp.Or(fallback, set))
		}
	}
}

// wholeScale lowers a scale until it gives a whole size. Fyne's shaper spaces letters for the next
// whole size up, so text of any other is wider than its measure.
func (l *Label) wholeScale(scale float32) float32 {
	return max(float32(math.Floor(float64(l.style.size*scale)))/l.style.size, 1)
}

func (l *Label) wrap(box fyne.Size, scale float32) *setting {
	set := &setting{box: box, scale: scale, lines: fillLines(l.splitWords(), box.Width/scale, l.style.Measure)}
	set.cut = l.maxLines > 0 && len(set.lines) > l.maxLines
	if set.cut {
		set.lines = set.lines[:l.maxLines]
	}
	set.height = float32(len(set.lines)) * l.style.LineHeight() * scale
	return set
}

// finish ends a setting that was cut with …, or evens out its lines.
func (l *Label) finish(set *setting) *setting {
	width := set.box.Width / set.scale
	if set.cut {
		set.lines[l.maxLines-1] = ellipsize(set.lines[l.maxLines-1], width, l.style.Measure)
	} else if len(set.lines) > 1 && l.align == fyne.TextAlignCenter || len(set.lines) == 2 && l.userText {
		set.lines = evenLines(l.words, width, l.style.Measure)
	}
	return set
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
	return widest * l.wholeScale(l.scale)
}
