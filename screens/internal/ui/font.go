package ui

import (
	"strings"
	"sync"
	"unicode"

	"fyne.io/fyne/v2"
	"golang.org/x/image/font/sfnt"

	"chuhe/res"
)

// Font implements fyne.Theme. The app has no italics, so that style stands for
// the wide font. Fyne then parses it on first use, and not at the start.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Italic && style.Bold:
		return res.WideBoldFont()
	case style.Italic:
		return res.WideFont()
	case style.Bold:
		return res.BoldFont()
	default:
		return res.Font()
	}
}

var ownGlyphs = sync.OnceValue(func() *sfnt.Font {
	font, _ := sfnt.Parse(res.Font().Content()) // the tests of res parse it too
	return font
})

// faceFor picks the font for one line, so that the system's fallback does not mix faces within a name.
func faceFor(line string, bold bool) fyne.TextStyle {
	return fyne.TextStyle{Bold: bold, Italic: strings.ContainsFunc(line, func(r rune) bool {
		if r <= unicode.MaxLatin1 {
			return false
		}
		glyph, _ := ownGlyphs().GlyphIndex(nil, r)
		return glyph == 0
	})}
}
