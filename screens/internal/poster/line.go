package poster

import (
	"image"
	"image/color"
	"slices"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"chuhe/res"
)

// typeface is a list of fonts, of which each character takes the first that has it.
type typeface []fyne.Resource

// Fyne's own font adds the alphabets, such as Vietnamese and Russian.
var (
	regular = typeface{res.Font(), res.WideFont(), theme.DefaultTextFont()}
	bold    = typeface{res.BoldFont(), res.WideBoldFont(), theme.DefaultTextBoldFont()}
)

func (t typeface) at(size float64) (faces []font.Face) {
	for _, file := range t {
		parsed, err := opentype.Parse(file.Content())
		if err != nil {
			panic("poster: an embedded font is damaged: " + err.Error())
		}
		face, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72}) // it never fails
		faces = append(faces, face)
	}
	return faces
}

type glyph struct {
	character rune
	face      font.Face
	advance   fixed.Int26_6
}

// line is a text that has been fitted into a width.
type line struct {
	glyphs []glyph
	size   float64
	width  int
}

// newLine sets a text at a size. If there is no room, it makes it up to a third smaller, and then cuts it short.
func newLine(text string, t typeface, size float64, room int) line {
	characters := []rune(norm.NFC.String(text))
	l := set(characters, t.at(size), size)
	if l.width <= room {
		return l
	}
	size *= max(0.98*float64(room)/float64(l.width), 2.0/3)
	faces := t.at(size)
	for l = set(characters, faces, size); l.width > room && len(characters) > 0; {
		characters = characters[:len(characters)-1]
		l = set(append(slices.Clip(characters), '…'), faces, size)
	}
	return l
}

// set leaves out a symbol that no font has, such as an emoji, and puts a question mark for such a letter.
func set(characters []rune, faces []font.Face, size float64) line {
	for _, face := range faces {
		if !slices.ContainsFunc(characters, func(character rune) bool { _, has := face.GlyphAdvance(character); return !has }) {
			faces = []font.Face{face} // a name looks best in one hand
			break
		}
	}
	l := line{size: size}
	var width fixed.Int26_6
	for _, character := range characters {
		g, found := find(character, faces)
		if !found && unicode.IsLetter(character) {
			g, found = find('?', faces)
		}
		if found {
			l.glyphs, width = append(l.glyphs, g), width+g.advance
		}
	}
	l.width = width.Ceil()
	return l
}

func find(character rune, faces []font.Face) (g glyph, found bool) {
	for _, face := range faces {
		if advance, has := face.GlyphAdvance(character); has {
			return glyph{character, face, advance}, true
		}
	}
	return glyph{}, false
}

func (l line) draw(page *image.RGBA, left, middle int, colour color.NRGBA) {
	pen := font.Drawer{Dst: page, Src: image.NewUniform(colour), Dot: fixed.P(left, middle+int(0.36*l.size))}
	for _, g := range l.glyphs {
		pen.Face = g.face
		pen.DrawString(string(g.character))
	}
}

func (l line) drawCentred(page *image.RGBA, centre, middle int, colour color.NRGBA) {
	l.draw(page, centre-l.width/2, middle, colour)
}
