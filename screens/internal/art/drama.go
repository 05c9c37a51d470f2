package art

import (
	"math"
	"slices"
	"unicode/utf8"
)

// Inscription is a few Chinese characters, with a caption for those who cannot read them unless that is empty.
type Inscription struct {
	Text, Caption string
	Turned        bool // facing the far side of the table
}

func (in Inscription) length() float64 { return float64(utf8.RuneCountInString(in.Text)) }

// captionHeight is the room that a caption takes under the characters.
func (in Inscription) captionHeight() float64 {
	if in.Caption == "" {
		return 0
	}
	return 0.42
}

// inscribe returns the stencil of an inscription around the origin. The caption is kept within a width.
func (s *sheet) inscribe(in Inscription, size, width float64) stencil {
	whole := s.cut(s.box, func(_, _ float64) float64 { return 1 })
	add := func(m stencil) {
		s.each(m, func(column, row int) {
			at := whole.PixOffset(column, row)
			whole.Pix[at] = max(whole.Pix[at], m.AlphaAt(column, row).A)
		})
	}
	add(s.letter(lettering{text: in.Text, size: size, weight: 0.014}, 0, -in.captionHeight()/2))
	if in.Caption != "" {
		caption := lettering{text: in.Caption, size: 0.38, weight: 0.01}
		caption.size *= min(1, width/caption.width())
		add(s.letter(caption, 0, size/2+0.02))
	}
	return whole
}

// turn rotates all that has been drawn by half a turn.
func (s *sheet) turn() {
	slices.Reverse(s.img.Pix)
	for pixel := range slices.Chunk(s.img.Pix, 4) {
		slices.Reverse(pixel)
	}
}

// Swash is one broad stroke of a brush, from left to right, that bears an inscription.
type Swash struct {
	Inscription
	Pale bool // for a dark board
}

// Bounds is most of a xiangqi board's width.
func (Swash) Bounds() Box { return Box{-3.7, -1.3, 3.7, 1.3} }

func (w Swash) draw(s *sheet) {
	ground, letters := rgb(0x17120F), rgb(0xFFF1D0)
	if w.Pale {
		ground, letters = rgb(0xE6D9BC), vermilion
	}
	words := s.inscribe(w.Inscription, 1.25-w.captionHeight()/2, 3)
	s.shade(s.box, func(x, y float64) paint {
		across := y + 0.065*x + 0.012*x*x // a hand writes uphill, in an arc
		cover := s.swashCover(x, across)
		if cover == 0 {
			return paint{}
		}
		return ground.mixed(letters, words.between(s.toPixels(x, y+0.065*x))).faded(0.95 * cover)
	})
	if w.Turned {
		s.turn()
	}
}

// swashCover is the ink of a stroke that lands full on the left, and whose hairs part and run dry on the right.
func (s *sheet) swashCover(along, across float64) float64 {
	if math.Abs(across) > 1.05 {
		return 0
	}
	hair := 0.6*noise(along*0.35, across*19) + 0.4*noise(along*0.9+5, across*47)
	half := 0.93 - 0.3*ramp(0.5, 3.7, along) + 0.05*noise(along*1.6, across*2+7)
	start := -3.3 - 0.2*across + 0.55*across*across + 0.1*hair
	end := 2.9 + 0.85*hair - 0.9*across*across
	outside := max(math.Abs(across)-half, start-along, along-min(end, 3.6))
	dryness := max(ramp(1.1, 3.3, along), 0.75*ramp(0.72, 1, math.Abs(across)/half))
	return s.cover(outside) * ramp(-0.12, 0.08, hair+1-1.25*dryness)
}

// Stamp is the impression of a seal, a little askew, that says how a game was won.
type Stamp struct {
	Inscription
	Size float64 // of a character, in cells
}

const stampTilt = 0.075 // radians

// block is the seal itself, in characters.
func (st Stamp) block() Box {
	x, y := st.length()/2+0.3, 0.74+st.captionHeight()/2
	return Box{-x, -y, x, y}
}

// Bounds leaves room for the tilt.
func (st Stamp) Bounds() Box { return st.block().grown(0.24).scaled(st.Size) }

func (st Stamp) draw(s *sheet) {
	s = newSheetOn(s.img, st.block().grown(0.24))
	words := s.inscribe(st.Inscription, 1, st.block().Width()-0.5)
	stone, border := roundedBox(st.block(), 0.16), roundedBox(st.block().grown(-0.11), 0.08).outlined(0.035)
	sin, cos := math.Sincos(stampTilt)
	s.shade(s.box, func(x, y float64) paint {
		x, y = x*cos-y*sin, x*sin+y*cos
		edge := stone(x, y)
		if edge > 0.08 {
			return paint{}
		}
		if edge > -0.2 {
			edge += 0.022 * roughNoise(x*7, y*7, 2)
		}
		cut := max(words.between(s.toPixels(x, y)), 0.9*s.cover(border(x, y)))
		paste := rgb(0xC22D1C).lit(1 + 0.07*noise(x*3, y*3))
		bare := ramp(0.62, 0.9, noise(x*21, y*21)) * ramp(-0.45, 0, edge) // where the paste did not take
		halo := cream.faded(0.55 * s.cover(edge-0.035))
		return halo.mixed(paste.mixed(cream, max(cut, 0.6*bare)).faded(0.96), s.cover(edge))
	})
	if st.Turned {
		s.turn()
	}
}

// Ray is a brush line from a piece to a point that it holds.
type Ray struct {
	Files, Ranks int  // how far it reaches, to the right and up the board
	Bold         bool // it gives check
}

// Bounds spans both ends.
func (r Ray) Bounds() Box { return span(r.Files, r.Ranks).grown(0.2) }

// Turned returns the ray as it looks from the other side.
func (r Ray) Turned() Sprite {
	r.Files, r.Ranks = -r.Files, -r.Ranks
	return r
}

func (r Ray) draw(s *sheet) {
	dx, dy := float64(r.Files), -float64(r.Ranks)
	reach, half := length(dx, dy), 0.055
	if r.Bold {
		half = 0.115
	}
	s.sign(func(x, y float64) float64 {
		distance := distanceToSegment(x, y, vertex{}, vertex{dx, dy})
		if distance > 0.2 {
			return 1
		}
		along := (x*dx + y*dy) / reach
		return distance - half*(1.15-0.4*along/reach+0.14*noise(x*3.5, y*3.5))
	}, rgb(0xCF2A17))
}

// splash is the ink that flies from a blow, around a piece that it leaves clear.
func (s *sheet) splash() {
	const rays = 13
	s.shade(s.box, func(x, y float64) paint {
		turn := (math.Atan2(y, x)/(2*math.Pi) + 0.5) * rays
		i, r := int(turn), length(x, y)
		reach := 0.86 + 0.16*random(i, 3)
		aside := math.Abs(turn-float64(i)-0.5-0.2*random(i, 5)) * 2 * math.Pi / rays * r
		spike := max(aside-0.075*(reach-r)/(reach-0.5), 0.5-r)
		drop := length(aside, r-reach-0.08) - 0.025 - 0.02*random(i, 7)
		outline := min(spike, drop, math.Abs(r-0.52)-0.025)
		return cream.faded(0.8).mixed(rgb(0xCF2A17), s.cover(outline)).faded(s.cover(outline - 0.014))
	})
}

// Shifted is a sprite that stands between the points.
type Shifted struct {
	Sprite    Sprite
	Right, Up float64
}

// Bounds is the sprite's, moved.
func (sh Shifted) Bounds() Box { return sh.Sprite.Bounds().moved(sh.Right, -sh.Up) }

// Turned keeps the sprite at the same place of a board that is turned round.
func (sh Shifted) Turned() Sprite { return Shifted{sh.Sprite, -sh.Right, -sh.Up} }

func (sh Shifted) draw(s *sheet) { sh.Sprite.draw(newSheetOn(s.img, sh.Sprite.Bounds())) }
