package xiangqiview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board"
	"chuhe/screens/internal/ui"
)

// Captures is a row of the pieces that one side has taken, and then its lead in material. Like pieces
// are shown once, with their number. Short of room they shrink, and then the least valuable are left out.
type Captures struct {
	widget.BaseWidget
	style  Style
	heaps  []*heap
	flying []rules.Piece // those of the heaps that have yet to land
	lead   *ui.Label
	row    *fyne.Container
	turned bool
}

// heap is the pieces of one kind.
type heap struct {
	piece        rules.Piece
	count        int
	token, badge *board.Icon
}

// In tokens, and then in units.
const (
	badgeSide, badgeOverhang = 0.56, 0.26
	leastToken, largestToken = 19, 44
)

// NewCaptures returns an empty row.
func NewCaptures() *Captures {
	c := &Captures{lead: ui.NewLabel("", ui.Note.Bold().In(ui.Muted)).Lines(1)}
	c.row = &fyne.Container{Layout: capturesLayout{c}}
	c.ExtendBaseWidget(c)
	return c
}

// Set replaces the pieces, the most valuable first, and the words for the lead, which may be empty.
func (c *Captures) Set(pieces []rules.Piece, lead string, style Style) {
	if style == c.style && lead == c.lead.Text() && slices.Equal(pieces, c.Pieces()) {
		return
	}
	c.style, c.heaps = style, nil
	c.lead.SetText(lead)
	objects := []fyne.CanvasObject{c.lead}
	for i, piece := range pieces {
		if i == 0 || piece != pieces[i-1] {
			h := &heap{piece: piece, token: NewPiece(piece, style, 0), badge: board.NewIcon(art.Count{}, 0)}
			c.heaps, objects = append(c.heaps, h), append(objects, h.token, h.badge)
		}
		c.heaps[len(c.heaps)-1].count++
	}
	ui.Replace(c.row, objects...)
}

// Pieces returns what has been taken.
func (c *Captures) Pieces() (pieces []rules.Piece) {
	for _, h := range c.heaps {
		pieces = append(pieces, slices.Repeat([]rules.Piece{h.piece}, h.count)...)
	}
	return pieces
}

// Turn implements ui.Turner.
func (c *Captures) Turn() {
	if !c.turned {
		c.turned = true
		ui.Turn(c.row)
	}
}

// expect holds back one of the pieces until it has flown in, and says where to.
func (c *Captures) expect(piece rules.Piece) board.Target {
	c.flying = append(c.flying, piece)
	ui.Relayout(c.row)
	target := board.Target{Centre: fyne.NewPos(c.Size().Width/2, c.Size().Height/2), Landed: func() {
		i := slices.Index(c.flying, piece)
		c.flying = slices.Delete(c.flying, i, i+1)
		ui.Relayout(c.row)
	}}
	for _, h := range c.heaps {
		if side := h.token.Size().Width; h.piece == piece && side > 0 {
			target.Centre, target.Side = h.token.Position().AddXY(side/2, side/2), side
		}
	}
	return target
}

// CreateRenderer is for Fyne.
func (c *Captures) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.row) }

// width is in tokens.
func (h *heap) width() float32 {
	if h.count > 1 {
		return 1 + badgeOverhang
	}
	return 1
}

type capturesLayout struct{ *Captures }

func (capturesLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSquareSize(leastToken) }

func (c capturesLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const gap = 4
	var tokens, x float32
	for _, h := range c.heaps {
		tokens += h.width()
	}
	leadWidth := min(c.lead.MinSize().Width, size.Width-gap)
	room := size.Width - leadWidth - gap
	side := min(size.Height, largestToken, max(room/max(tokens, 1), leastToken))
	top := (size.Height - side) / 2
	for _, h := range c.heaps {
		landed := h.count - len(slices.DeleteFunc(slices.Clone(c.flying), func(p rules.Piece) bool { return p != h.piece }))
		if side == 0 || x+side*h.width() > room+0.5 {
			side, landed = 0, 0
		}
		h.token.Hidden, h.badge.Hidden = landed < 1, landed < 2
		h.token.SetSprite(art.Piece{Piece: h.piece, Set: c.style.Set, Picture: c.style.Pictures, Pose: art.Token, Turned: c.turned})
		h.badge.SetSprite(art.Count{Number: landed, Turned: c.turned})
		ui.Place(h.token, x, top, side, side)
		ui.Place(h.badge, x+side*(1+badgeOverhang-badgeSide), top+side*(1-badgeSide), side*badgeSide, side*badgeSide)
		x += side * h.width()
	}
	c.lead.Hidden = leadWidth < ui.Note.Bold().Measure(c.lead.Text())
	ui.Place(c.lead, x+gap, 0, leadWidth, size.Height)
}
