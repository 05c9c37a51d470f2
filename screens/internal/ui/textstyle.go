package ui

import "fyne.io/fyne/v2"

// TextStyle is how a Label looks. Start from one of the named styles.
type TextStyle struct {
	size    float32
	bold    bool
	tint    Tint
	leading float32 // the height of a line, in multiples of size
}

// The scale of sizes. Text has no others, except the character on a Seal.
const (
	captionSize = 13
	noteSize    = 14
	bodySize    = 16
	headingSize = 18
	titleSize   = 24
)

// The text styles.
var (
	Title   = TextStyle{size: titleSize, bold: true, leading: 1.3}
	Heading = TextStyle{size: headingSize, bold: true, leading: 1.25}
	Strong  = TextStyle{size: bodySize, bold: true, leading: 1.25}
	Body    = TextStyle{size: bodySize, leading: 1.5}
	Note    = TextStyle{size: noteSize, leading: 1.2}
	Caption = TextStyle{size: captionSize, tint: Muted, leading: 1.3}
)

// In returns the style in another tint.
func (s TextStyle) In(tint Tint) TextStyle {
	s.tint = tint
	return s
}

// Bold returns the style in the heavier weight.
func (s TextStyle) Bold() TextStyle {
	s.bold = true
	return s
}

// Tight returns the style with its lines close together, for a button or a small box.
func (s TextStyle) Tight() TextStyle {
	s.leading = 1.18
	return s
}

// Measure returns the width of one line of text, before any enlargement.
func (s TextStyle) Measure(text string) float32 {
	return fyne.MeasureText(text, s.size, faceFor(text, s.bold)).Width
}

// LineHeight returns the distance between lines, before any enlargement.
func (s TextStyle) LineHeight() float32 { return s.size * s.leading }
