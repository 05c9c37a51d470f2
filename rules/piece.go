package rules

// Color is one of the two sides.
type Color uint8

// Red moves first, from the bottom of the board.
const (
	Red Color = iota
	Black
)

// Other returns the opposing side.
func (c Color) Other() Color { return c ^ 1 }

// String returns "red" or "black".
func (c Color) String() string { return name(c, "red", "black") }

// Kind is a piece without its colour.
type Kind uint8

// The seven kinds are numbered from 0, so they can index an array.
const (
	General Kind = iota
	Advisor
	Elephant
	Horse
	Chariot
	Cannon
	Soldier
)

// NumKinds is the number of kinds of piece.
const NumKinds = 7

// String returns the kind's English name in lower case.
func (k Kind) String() string {
	return name(k, "general", "advisor", "elephant", "horse", "chariot", "cannon", "soldier")
}

// Piece is a kind of one colour. Its value is below 16.
type Piece uint8

// NoPiece stands on an empty point. It has none of the seven kinds, and its
// colour means nothing.
const NoPiece Piece = 0

// NewPiece returns the piece of a colour and a kind.
func NewPiece(c Color, k Kind) Piece { return Piece(c)<<3 | Piece(k+1) }

// Color returns the piece's side.
func (p Piece) Color() Color { return Color(p>>3) & 1 }

// Kind returns the piece's kind.
func (p Piece) Kind() Kind { return Kind(p-1) & 7 }

// String returns, for example, "red horse".
func (p Piece) String() string {
	if p == NoPiece {
		return "no piece"
	}
	return p.Color().String() + " " + p.Kind().String()
}

// name returns the name of an enumerated value.
func name[T ~uint8](value T, names ...string) string {
	if int(value) >= len(names) {
		return "unknown"
	}
	return names[value]
}
