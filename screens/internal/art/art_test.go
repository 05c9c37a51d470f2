package art

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"chuhe/rules"
)

func render(sprite Sprite, cell float64) *image.RGBA {
	box := sprite.Bounds()
	return Render(sprite, int(math.Round(box.Width()*cell)), int(math.Round(box.Height()*cell)))
}

// sample returns the pixel at a place, in cells.
func sample(sprite Sprite, cell, x, y float64) color.RGBA {
	box := sprite.Bounds()
	return render(sprite, cell).RGBAAt(int((x-box.Left)*cell), int((y-box.Top)*cell))
}

func allPieces() (pieces []rules.Piece) {
	for kind := range rules.Kind(rules.NumKinds) {
		pieces = append(pieces, rules.NewPiece(rules.Red, kind), rules.NewPiece(rules.Black, kind))
	}
	return pieces
}

// standing returns one of every sprite that stands on a point.
func standing() []Sprite {
	sprites := []Sprite{
		Arrow{Files: 1, Ranks: 2},
		Arrow{Ranks: -1, Weight: 0.2, Tone: Bad},
		Line{Files: 4, Ranks: -4},
		Line{Files: 3, Thin: true},
		Ray{Files: -1, Ranks: 2, Bold: true},
		Count{Number: 5},
		Swash{Inscription: Inscription{Text: "将军", Caption: "Check"}},
		Shifted{Sprite: Stamp{Inscription{Text: "天地炮", Caption: "Heaven and earth cannons", Turned: true}, 0.9}, Up: 0.5},
		Seal{Ink: color.NRGBA{R: 200, A: 255}},
		Calligraphy{"楚", color.NRGBA{A: 255}},
		Calligraphy{"河", color.NRGBA{A: 255}},
	}
	for mark := range markPainters {
		sprites = append(sprites, Mark(mark))
	}
	for _, pose := range []Pose{Resting, Lifted, Ghost, Token} {
		piece := rules.NewPiece(rules.Black, rules.Horse)
		sprites = append(sprites, Piece{Piece: piece, Pose: pose}, Piece{Piece: piece, Pose: pose, Picture: true, Turned: true})
	}
	return append(sprites, Stone{}, Stone{White: true, Number: 400, Latest: true}, Stone{Pose: Ghost}, Stone{Pose: Token})
}

func TestSpritesAreVisibleAndNotCutByTheirBounds(t *testing.T) {
	for _, sprite := range standing() {
		img := render(sprite, 80)
		var strongest, atEdge uint8
		for y := range img.Rect.Dy() {
			for x := range img.Rect.Dx() {
				alpha := img.RGBAAt(x, y).A
				strongest = max(strongest, alpha)
				if !image.Pt(x, y).In(img.Rect.Inset(1)) {
					atEdge = max(atEdge, alpha)
				}
			}
		}
		if strongest < 100 || atEdge > 12 {
			t.Errorf("%T%+v: the greatest opacity is %d, and %d at the edge", sprite, sprite, strongest, atEdge)
		}
	}
}

func TestAnySizeDrawsValidPixels(t *testing.T) {
	sprites := append(standing(), Board{Surface: Xiangqi{}}, Board{Surface: Gomoku{20, true, Paper}},
		Board{Surface: Xiangqi{ICCS, Night}, Crop: Box{2.4, 3.4, 5.6, 6.6}}, Landscape{Aspect: 0.2}, Landscape{Aspect: 9, Dark: true},
		AppIcon{true, true})
	for _, sprite := range sprites {
		for _, size := range []image.Point{{0, 0}, {1, 1}, {3, 40}, {40, 3}, {31, 33}} {
			pix := Render(sprite, size.X, size.Y).Pix
			for p := range slices.Chunk(pix, 4) {
				if max(p[0], p[1], p[2]) > p[3] {
					t.Fatalf("%T%+v at %v has the pixel %v, brighter than it is opaque", sprite, sprite, size, p)
				}
			}
		}
	}
}

func TestFontHasEveryCharacter(t *testing.T) {
	text := strings.Join(slices.Concat(characters[0][:], characters[1][:]), "") + string(chineseNumerals) +
		"楚河漢界象棋0123456789abcdefghiABCDEFGHIJKLMNOPQRST"
	for _, character := range text {
		if glyph, err := brushFace().GlyphIndex(nil, character); glyph == 0 || err != nil {
			t.Errorf("the font lacks %c", character)
		}
	}
}

// inked says which pixels of a piece are dark, whatever their colour.
func inked(piece Piece) []bool {
	var dark []bool
	for p := range slices.Chunk(render(piece, 60).Pix, 4) {
		dark = append(dark, p[3] == 255 && p[1] < 110)
	}
	return dark
}

func differences(a, b []bool) (count int) {
	for i := range a {
		if a[i] != b[i] {
			count++
		}
	}
	return count
}

func TestEveryPieceDiffersFromEveryOtherWithoutColour(t *testing.T) {
	pieces := allPieces()
	for set := range NumPieceSets {
		for _, pictures := range []bool{false, true} {
			look := func(piece rules.Piece) []bool { return inked(Piece{Piece: piece, Set: set, Picture: pictures}) }
			for i, a := range pieces {
				for _, b := range pieces[:i] {
					if n := differences(look(a), look(b)); n < 80 {
						t.Errorf("set %d, pictures %v: the %v and the %v differ in only %d pixels", set, pictures, a, b, n)
					}
				}
			}
		}
	}
}

// contrast is WCAG's ratio.
func contrast(a, b paint) float64 {
	luminance := func(p paint) float64 {
		linear := func(v float64) float64 { return math.Pow((v+0.055)/1.055, 2.4) }
		return 0.2126*linear(p.r) + 0.7152*linear(p.g) + 0.0722*linear(p.b) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestInkStandsOutOnEveryPieceAndBoard(t *testing.T) {
	for set, sides := range bodies {
		for _, b := range sides {
			if ratio := contrast(b.ink, b.top.mixed(b.shade, 0.36)); ratio < 4 {
				t.Errorf("set %d has a contrast of %.1f", set, ratio)
			}
		}
	}
	for material, f := range finishes {
		if ratio := contrast(f.line, f.light.mixed(f.dark, 0.3)); ratio < 4 {
			t.Errorf("material %d has a contrast of %.1f", material, ratio)
		}
	}
}

func TestTurnedPieceFacesTheOtherWay(t *testing.T) {
	for _, pictures := range []bool{false, true} {
		horse := Piece{Piece: rules.NewPiece(rules.Red, rules.Horse), Picture: pictures}
		upright := inked(horse)
		horse.Turned = true
		if n := differences(upright, inked(horse)); n < 100 {
			t.Errorf("pictures %v: turning changes only %d pixels", pictures, n)
		}
	}
}

func TestFilesAreNamedAsEachSideCountsThem(t *testing.T) {
	for _, c := range []struct {
		coordinates Coordinates
		flipped     bool
		top, bottom string
	}{
		{FileNumbers, false, "123456789", "九八七六五四三二一"},
		{FileNumbers, true, "一二三四五六七八九", "987654321"},
		{FileDigits, false, "123456789", "987654321"},
		{ICCS, false, "abcdefghi", "abcdefghi"},
		{ICCS, true, "ihgfedcba", "ihgfedcba"},
	} {
		surface := Xiangqi{Coordinates: c.coordinates}
		var top, bottom string
		for column := range rules.NumFiles {
			top += surface.fileName(fromBottom(surface, c.flipped, column, 0))
			bottom += surface.fileName(fromBottom(surface, c.flipped, column, lastRank))
		}
		if top != c.top || bottom != c.bottom {
			t.Errorf("%+v: got %s above and %s below", c, top, bottom)
		}
	}
}

func TestRiverBreaksOnlyTheInnerFiles(t *testing.T) {
	isLine := func(x, y float64) bool {
		return min(sample(Board{Surface: Xiangqi{}}, 100, x-0.005, y).R, sample(Board{Surface: Xiangqi{}}, 100, x+0.005, y).R) < 130
	}
	if !isLine(4, 3.5) || !isLine(4, 5.5) || !isLine(0, 4.5) || !isLine(8, 4.5) {
		t.Error("a file is missing")
	}
	if isLine(4, 4.5) {
		t.Error("the middle file crosses the river")
	}
}

func TestStarPoints(t *testing.T) {
	for size, want := range map[int]string{
		9:  "[{2 2} {6 2} {2 6} {6 6} {4 4}]",
		15: "[{3 3} {11 3} {3 11} {11 11} {7 7}]",
		19: "[{3 3} {15 3} {3 15} {15 15} {9 9} {3 9} {15 9} {9 3} {9 15}]",
		20: "[{3 3} {16 3} {3 16} {16 16}]",
	} {
		if got := fmt.Sprint(Gomoku{Size: size}.starPoints()); got != want {
			t.Errorf("size %d: got %s, want %s", size, got, want)
		}
	}
}

func TestArrowHeadIsAtItsDestination(t *testing.T) {
	up := Arrow{Ranks: 3}
	if sample(up, 50, 0.17, -2.62).A == 0 || sample(up, 50, 0.17, -0.38).A != 0 {
		t.Error("an arrow up the board is not wide at the top alone")
	}
	if sample(up.Turned(), 50, 0.17, 2.62).A == 0 {
		t.Error("turned, it is not wide at the bottom")
	}
}

func TestCacheDropsTheLeastRecentlyUsed(t *testing.T) {
	img := image.NewRGBA(image.Rect(0, 0, 5, 5))
	c := cache{budget: 2 * len(img.Pix)}
	key := func(m Mark) renderKey { return renderKey{sprite: m} }
	c.put(key(Dot), img)
	c.put(key(Ring), img)
	c.get(key(Dot))
	c.put(key(Star), img)
	if c.get(key(Ring)) != nil || c.get(key(Dot)) == nil || c.get(key(Star)) == nil || c.bytes != c.budget {
		t.Errorf("the cache holds %d bytes in %v", c.bytes, c.entries)
	}
}

func TestDrawingIsRepeatable(t *testing.T) {
	draw := func() []byte {
		sprite := Board{Surface: Xiangqi{}}
		s := newSheet(sprite.Bounds(), 120, 140)
		sprite.draw(s)
		return s.img.Pix
	}
	if !bytes.Equal(draw(), draw()) {
		t.Error("two drawings of the board differ")
	}
}

// BenchmarkDraw draws, without the cache, at the sizes of a screen 1080 pixels wide.
func BenchmarkDraw(b *testing.B) {
	horse := rules.NewPiece(rules.Red, rules.Horse)
	for _, c := range []struct {
		name   string
		sprite Sprite
		cell   float64
	}{
		{"xiangqi", Board{Surface: Xiangqi{}}, 117},
		{"gomoku", Board{Surface: Gomoku{15, true, Wood}}, 68},
		{"piece", Piece{Piece: horse}, 117},
		{"lifted", Piece{Piece: horse, Pose: Lifted}, 117},
		{"picture", Piece{Piece: horse, Picture: true}, 117},
		{"stone", Stone{White: true, Number: 88}, 68},
		{"arrow", Arrow{Ranks: 9}, 117},
		{"swash", Swash{Inscription: Inscription{Text: "将军", Caption: "Check"}}, 117},
		{"stamp", Stamp{Inscription{Text: "马后炮", Caption: "Cannon behind the horse"}, 1}, 117},
		{"landscape", Landscape{Aspect: 1}, 670},
	} {
		b.Run(c.name, func(b *testing.B) {
			box := c.sprite.Bounds()
			for b.Loop() {
				c.sprite.draw(newSheet(box, int(box.Width()*c.cell), int(box.Height()*c.cell)))
			}
		})
	}
}
