package xiangqiview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board"
)

// Token returns the sprite of a piece off the board, for a board.Icon.
func Token(piece rules.Piece, style Style) art.Sprite {
	return art.Piece{Piece: piece, Picture: style.Pictures, Pose: art.Token}
}

// NewPiece returns a picture of one piece, at least so many units wide and high.
func NewPiece(piece rules.Piece, style Style, side float32) *board.Icon {
	return board.NewIcon(Token(piece, style), side)
}

var byWorth = []rules.Kind{rules.Chariot, rules.Cannon, rules.Horse, rules.Elephant, rules.Advisor, rules.Soldier}

// Lost returns the pieces that a side had at the start and has no longer, the most valuable first.
func Lost(start, now rules.Position, side rules.Color) []rules.Piece {
	missing := map[rules.Piece]int{}
	for pt := range rules.Point(rules.NumPoints) {
		missing[start.At(pt)]++
		missing[now.At(pt)]--
	}
	var lost []rules.Piece
	for _, kind := range byWorth {
		piece := rules.NewPiece(side, kind)
		lost = append(lost, slices.Repeat([]rules.Piece{piece}, max(0, missing[piece]))...)
	}
	return lost
}

// Captures is a row of small pieces. Like pieces overlap, and all close up when the row is short of room.
type Captures struct {
	widget.BaseWidget
	side   float32
	pieces []rules.Piece
	icons  fyne.Container
}

// NewCaptures returns an empty row of the given height.
func NewCaptures(height float32) *Captures {
	c := &Captures{side: height}
	c.icons.Layout = capturesLayout{c}
	c.ExtendBaseWidget(c)
	return c
}

// Set replaces the pieces.
func (c *Captures) Set(pieces []rules.Piece, style Style) {
	c.pieces = slices.Clone(pieces)
	for i, piece := range pieces {
		if i == len(c.icons.Objects) {
			c.icons.Objects = append(c.icons.Objects, NewPiece(piece, style, c.side))
		}
		icon := c.icons.Objects[i].(*board.Icon)
		icon.SetSprite(Token(piece, style))
		icon.Show()
	}
	for _, unused := range c.icons.Objects[len(pieces):] {
		unused.Hide()
	}
	c.icons.Layout.Layout(c.icons.Objects, c.Size())
}

// CreateRenderer is for Fyne.
func (c *Captures) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(&c.icons) }

type capturesLayout struct{ *Captures }

func (l capturesLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSquareSize(l.side) }

func (l capturesLayout) Layout(icons []fyne.CanvasObject, size fyne.Size) {
	offsets := make([]float32, len(l.pieces))
	var last float32
	for i := 1; i < len(offsets); i++ {
		if l.pieces[i] == l.pieces[i-1] {
			last += 0.35 * l.side
		} else {
			last += l.side
		}
		offsets[i] = last
	}
	squeeze := float32(1)
	if room := max(0, size.Width-l.side); last > room {
		squeeze = room / last
	}
	for i, x := range offsets {
		icons[i].Resize(fyne.NewSquareSize(l.side))
		icons[i].Move(fyne.NewPos(x*squeeze, (size.Height-l.side)/2))
	}
}
