// Package poster draws the picture of a game that a player shares: the board on paper,
// with its players and its result. It needs no window, and may be called from any goroutine.
package poster

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"chuhe/screens/internal/art"
)

// Width is a poster's, in pixels. Its height follows from the board's.
const Width = 1080

// Poster is what is printed. Any of its texts may be empty, and one that is too long is shortened.
type Poster struct {
	Title, Subtitle string
	// Board draws the position, so many pixels wide.
	Board func(width int) image.Image
	// Far is printed above the board, and Near below it.
	Far, Near Player
	// Standing says how the game ended or whose move it is, and Detail how far it has come.
	Standing, Detail string
	// Maker is the app's name.
	Maker string
}

// Player is one side of the board.
type Player struct {
	Token art.Sprite
	Name  string
	// Award is a word such as "Won", which is stamped beside the name.
	Award string
}

// A print has the same colours whatever the app's theme is.
var (
	paper     = color.NRGBA{R: 0xF5, G: 0xEE, B: 0xDF, A: 0xFF}
	ink       = color.NRGBA{R: 0x2B, G: 0x24, B: 0x20, A: 0xFF}
	muted     = color.NRGBA{R: 0x58, G: 0x4C, B: 0x41, A: 0xFF}
	rule      = color.NRGBA{R: 0xD5, G: 0xC6, B: 0xAA, A: 0xFF}
	vermilion = color.NRGBA{R: 0xB2, G: 0x35, B: 0x29, A: 0xFF}
)

const (
	margin       = 60
	headerHeight = 250
	playerHeight = 124
	footerHeight = 190
)

// Draw returns the picture.
func (p Poster) Draw() *image.RGBA {
	board := p.Board(Width - 2*margin)
	place := board.Bounds().Sub(board.Bounds().Min).Add(image.Pt(margin, headerHeight+playerHeight))
	page := image.NewRGBA(image.Rect(0, 0, Width, place.Max.Y+playerHeight+footerHeight))
	fill(page, page.Rect, paper)
	p.drawHeader(page)
	p.Far.draw(page, place.Min.Y-playerHeight/2)
	shadow(page, place)
	draw.Draw(page, place, board, board.Bounds().Min, draw.Over)
	p.Near.draw(page, place.Max.Y+playerHeight/2+4)
	p.drawFooter(page, place.Max.Y+playerHeight)
	return page
}

func (p Poster) drawHeader(page *image.RGBA) {
	const height = headerHeight + playerHeight + 50 // the water lies behind the board
	hills := art.Render(art.Landscape{Aspect: float64(Width) / height}, Width, height)
	draw.DrawMask(page, hills.Rect, hills, image.Point{}, image.NewUniform(color.Alpha{A: 0x58}), image.Point{}, draw.Over)
	const room = Width - 2*margin
	newLine(p.Title, bold, 62, room).drawCentred(page, Width/2, 98, ink)
	newLine(p.Subtitle, regular, 34, room).drawCentred(page, Width/2, 172, muted)
}

func (p Player) draw(page *image.RGBA, middle int) {
	const tokenSize, gap, padding = 80, 22, 18
	stamp(page, p.Token, margin, middle, tokenSize)
	left, award := margin+tokenSize+gap, newLine(p.Award, bold, 36, 200)
	name := newLine(p.Name, bold, 44, Width-margin-left-gap-award.width-2*padding)
	name.draw(page, left, middle, ink)
	if p.Award != "" {
		left += name.width + gap
		plate := image.Rect(left, middle-29, left+award.width+2*padding, middle+29)
		wash(page, plate, vermilion, func(outside float64) float64 { return 0.5 - outside })
		award.draw(page, left+padding, middle, paper)
	}
}

func (p Poster) drawFooter(page *image.RGBA, top int) {
	const sealHeight, gap = 104, 18
	fill(page, image.Rect(margin, top+8, Width-margin, top+10), rule)
	middle, seal := top+footerHeight/2, art.Seal{Ink: vermilion}
	right := Width - margin - widthOf(seal, sealHeight)
	stamp(page, seal, right, middle, sealHeight)
	maker := newLine(p.Maker, regular, 30, 200)
	right -= gap + maker.width
	maker.draw(page, right, middle+30, muted)
	newLine(p.Standing, bold, 48, right+maker.width-margin).draw(page, margin, middle-28, vermilion)
	newLine(p.Detail, regular, 32, right-gap-margin).draw(page, margin, middle+30, muted)
}

func widthOf(sprite art.Sprite, height int) int {
	return int(math.Round(float64(height) * sprite.Bounds().Width() / sprite.Bounds().Height()))
}

func stamp(page *image.RGBA, sprite art.Sprite, left, middle, height int) {
	img := art.Render(sprite, widthOf(sprite, height), height)
	draw.Draw(page, img.Rect.Add(image.Pt(left, middle-height/2)), img, image.Point{}, draw.Over)
}

func fill(page *image.RGBA, area image.Rectangle, colour color.NRGBA) {
	draw.Draw(page, area, image.NewUniform(colour), image.Point{}, draw.Src)
}

func shadow(page *image.RGBA, board image.Rectangle) {
	wash(page, board.Inset(8).Add(image.Pt(0, 10)), ink, func(outside float64) float64 {
		outside = max(outside, 0) / 16
		return 0.4 * math.Exp(-outside*outside)
	})
}

// wash paints a box with round corners. opacity is given how far outside the box a pixel lies.
func wash(page *image.RGBA, box image.Rectangle, colour color.NRGBA, opacity func(outside float64) float64) {
	const radius, reach = 9, 40
	core, mask := box.Inset(radius), image.NewAlpha(box.Inset(-reach))
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			outside := math.Hypot(float64(max(core.Min.X-x, x-core.Max.X, 0)), float64(max(core.Min.Y-y, y-core.Max.Y, 0))) - radius
			mask.SetAlpha(x, y, color.Alpha{A: uint8(255 * min(max(opacity(outside), 0), 1))})
		}
	}
	draw.DrawMask(page, mask.Rect, image.NewUniform(colour), image.Point{}, mask, mask.Rect.Min, draw.Over)
}
