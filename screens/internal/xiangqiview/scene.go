package xiangqiview

import (
	"image"
	"slices"

	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board"
)

// Marks are what a screen adds to the board.
type Marks struct {
	Hints  []rules.Point // pieces or points to look at
	Stars  []rules.Point // a lesson's goals
	Faults []rules.Point // what is wrong; a ring on a piece, a cross on an empty point
	Arrows []Arrow       // the most important first
}

// Arrow shows a move.
type Arrow struct {
	Move   rules.Move
	Tone   art.Tone
	Weight float64 // up to 1, for the boldest; 0 is taken as 1
}

// Picture draws a position and its last move, which may be NoMove, so many
// pixels wide. It needs no window, and may be called from any goroutine.
func Picture(pos rules.Position, last rules.Move, style Style, flipped bool, width int) image.Image {
	s := state{style: style, flipped: flipped, pieces: pos.Setup().Board, position: pos, playable: true, last: last}
	return board.Picture(style.surface(), flipped, s.scene(), width)
}

type placement = [rules.NumPoints]rules.Piece

type optionalPoint struct {
	point rules.Point
	set   bool
}

func (o optionalPoint) is(pt rules.Point) bool { return o.set && o.point == pt }

// state is all that decides what the board shows.
type state struct {
	style   Style
	flipped bool

	pieces   placement
	position rules.Position // the same pieces, if playable
	playable bool
	last     rules.Move
	// barred are moves that the position allows, and the game's history does not.
	barred map[rules.Move]*rules.MoveError

	selected optionalPoint
	aim      optionalPoint // under a dragged piece
	preview  rules.Move
	refusal  []rules.Point
	marks    Marks
	dangers  []rules.Point
	ending   *ending
}

func (s *state) scene() board.Scene {
	return board.Scene{Under: s.marksUnder(), Pieces: s.pieceItems(), Over: slices.Concat(s.choices(), s.marksOver())}
}

func on(pt rules.Point, sprite art.Sprite) board.Item {
	return board.Item{At: toBoard(pt), Sprite: sprite}
}

func (s *state) sprite(piece rules.Piece, pose art.Pose) art.Piece {
	return art.Piece{Piece: piece, Set: s.style.Set, Picture: s.style.Pictures, Turned: s.facesAway(piece.Color()), Pose: pose}
}

func (s *state) isFar(side rules.Color) bool { return (side == rules.Black) != s.flipped }

// facesAway reports whether a side's player sits at the top of the screen.
func (s *state) facesAway(side rules.Color) bool { return s.style.FaceToFace && s.isFar(side) }

// pieceItems lists the pieces from the top of the screen down, so that shadows
// fall behind the next piece, and the lifted one last.
func (s *state) pieceItems() []board.Item {
	items := make([]board.Item, 0, 32)
	for i, piece := range s.pieces {
		if pt := rules.Point(i); piece != rules.NoPiece && !s.selected.is(pt) {
			items = append(items, on(pt, s.sprite(piece, art.Resting)))
		}
	}
	if !s.flipped {
		slices.Reverse(items)
	}
	pt := s.selected.point
	if s.selected.set {
		items = append(items, on(pt, s.sprite(s.pieces[pt], art.Lifted)))
	}
	return items
}

func (s *state) marksUnder() (items []board.Item) {
	if s.last != rules.NoMove {
		items = append(items, on(s.last.From(), art.Origin), on(s.last.To(), art.Arrival))
	}
	if s.playable && s.position.InCheck() {
		items = append(items, on(s.position.General(s.position.Turn()), art.Check))
	}
	if s.ending != nil {
		items = append(items, s.ending.under...)
	}
	if s.selected.set {
		items = append(items, on(s.selected.point, art.Chosen))
	}
	if s.aim.set {
		items = append(items, on(s.aim.point, art.Aim))
	}
	return items
}

// choices shows the pending move, or else where the lifted piece may go.
func (s *state) choices() (items []board.Item) {
	if m := s.preview; m != rules.NoMove {
		items = append(items, Arrow{Move: m, Tone: art.Good, Weight: 0.6}.item())
		// Over a piece that is about to be taken, a ghost would leave neither legible.
		if s.pieces[m.To()] == rules.NoPiece {
			items = append(items, on(m.To(), s.sprite(s.pieces[m.From()], art.Ghost)))
		}
		return append(items, on(m.To(), art.Ring))
	}
	for _, pt := range s.destinations() {
		items = append(items, s.mark(pt, art.Dot, art.Ring))
	}
	return items
}

func (s *state) marksOver() (items []board.Item) {
	if s.ending != nil {
		items = append(slices.Clone(s.ending.over), s.ending.stamp)
	}
	for _, pt := range s.dangers {
		items = append(items, on(pt, art.Danger))
	}
	for _, pt := range s.marks.Stars {
		items = append(items, s.mark(pt, art.Star, art.StarBadge))
	}
	for _, pt := range s.marks.Hints {
		items = append(items, on(pt, art.Hint))
	}
	for _, arrow := range slices.Backward(s.marks.Arrows) {
		items = append(items, arrow.item())
	}
	for _, pt := range slices.Concat(s.marks.Faults, s.refusal) {
		items = append(items, s.mark(pt, art.Cross, art.Fault))
	}
	return items
}

func (s *state) mark(pt rules.Point, ifEmpty, ifOccupied art.Mark) board.Item {
	if s.pieces[pt] == rules.NoPiece {
		return on(pt, ifEmpty)
	}
	return on(pt, ifOccupied)
}

func (a Arrow) item() board.Item {
	from, to := a.Move.From(), a.Move.To()
	return on(from, art.Arrow{Files: to.File() - from.File(), Ranks: to.Rank() - from.Rank(), Tone: a.Tone, Weight: a.Weight})
}

// moveBetween returns the one piece's journey that turns one placement into the
// other, or NoMove. Taking a move back is such a journey too.
func moveBetween(before, after placement) rules.Move {
	var changed []rules.Point
	for i := range before {
		if before[i] != after[i] {
			changed = append(changed, rules.Point(i))
		}
	}
	if len(changed) != 2 {
		return rules.NoMove
	}
	for _, m := range []rules.Move{rules.NewMove(changed[0], changed[1]), rules.NewMove(changed[1], changed[0])} {
		if piece := before[m.From()]; piece != rules.NoPiece && piece == after[m.To()] {
			return m
		}
	}
	return rules.NoMove
}
