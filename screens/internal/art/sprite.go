// Package art draws the boards, pieces, stones, marks and scenery of the app.
//
// Nothing is stored as a bitmap: a Sprite describes a picture, and Render draws
// it for the exact number of pixels that it will cover. Lengths are in cells,
// the distance between two lines of a board, with y running down the screen.
package art

import (
	"image"
	"slices"
	"sync"
)

// Sprite describes a picture. Sprites are small values that compare with ==.
type Sprite interface {
	// Bounds returns what the picture covers, around the point on which it stands.
	Bounds() Box
	draw(s *sheet)
}

// Directed is a sprite that points somewhere, and so must turn with a flipped board.
type Directed interface {
	Sprite
	Turned() Sprite
}

// Box is a rectangle, in cells.
type Box struct{ Left, Top, Right, Bottom float64 }

// Width returns the box's width.
func (b Box) Width() float64 { return b.Right - b.Left }

// Height returns the box's height.
func (b Box) Height() float64 { return b.Bottom - b.Top }

func (b Box) grown(by float64) Box { return Box{b.Left - by, b.Top - by, b.Right + by, b.Bottom + by} }

func (b Box) moved(x, y float64) Box { return Box{b.Left + x, b.Top + y, b.Right + x, b.Bottom + y} }

func (b Box) scaled(by float64) Box { return Box{b.Left * by, b.Top * by, b.Right * by, b.Bottom * by} }

func square(radius float64) Box { return Box{}.grown(radius) }

// Render returns the sprite's bounds drawn on width by height pixels. The image
// is shared with later callers, and must not be changed.
func Render(sprite Sprite, width, height int) *image.RGBA {
	key := renderKey{sprite, max(width, 1), max(height, 1)}
	if img := rendered.get(key); img != nil {
		return img
	}
	s := newSheet(sprite.Bounds(), key.width, key.height)
	sprite.draw(s)
	rendered.put(key, s.img)
	return s.img
}

// The budget holds a phone's board either way up, with both sets of pieces.
var rendered = cache{budget: 20 << 20}

// maxCached bounds the list of small images, which is searched from end to end.
const maxCached = 512

type renderKey struct {
	sprite        Sprite
	width, height int
}

type cached struct {
	key renderKey
	img *image.RGBA
}

// cache keeps the most recently used images, within a budget of bytes.
type cache struct {
	mu      sync.Mutex
	budget  int
	bytes   int
	entries []cached // the oldest first
}

func (c *cache) get(key renderKey) *image.RGBA {
	c.mu.Lock()
	defer c.mu.Unlock()
	for i, entry := range slices.Backward(c.entries) {
		if entry.key == key {
			c.entries = append(slices.Delete(c.entries, i, i+1), entry)
			return entry.img
		}
	}
	return nil
}

func (c *cache) put(key renderKey, img *image.RGBA) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries = append(c.entries, cached{key, img})
	c.bytes += len(img.Pix)
	for len(c.entries) > 1 && (c.bytes > c.budget || len(c.entries) > maxCached) {
		c.bytes -= len(c.entries[0].img.Pix)
		c.entries = slices.Delete(c.entries, 0, 1)
	}
}
