package rules

import "math/bits"

const (
	halfRanks  = NumRanks / 2
	halfPoints = NumPoints / 2
	rankBits   = 1<<NumFiles - 1
	fileBits   = 1 | 1<<9 | 1<<18 | 1<<27 | 1<<36
)

// bitboard is a set of points, with a word for each bank of the river.
type bitboard struct{ red, black uint64 }

var (
	everywhere = bitboard{1<<halfPoints - 1, 1<<halfPoints - 1}
	// banks holds each side's half of the board.
	banks = [2]bitboard{Red: {red: everywhere.red}, Black: {black: everywhere.black}}
)

func (b bitboard) and(o bitboard) bitboard     { return bitboard{b.red & o.red, b.black & o.black} }
func (b bitboard) or(o bitboard) bitboard      { return bitboard{b.red | o.red, b.black | o.black} }
func (b bitboard) xor(o bitboard) bitboard     { return bitboard{b.red ^ o.red, b.black ^ o.black} }
func (b bitboard) without(o bitboard) bitboard { return bitboard{b.red &^ o.red, b.black &^ o.black} }
func (b bitboard) any() bool                   { return b.red|b.black != 0 }
func (b bitboard) has(pt Point) bool           { return b.and(pointBit[pt]).any() }
func (b bitboard) count() int                  { return bits.OnesCount64(b.red) + bits.OnesCount64(b.black) }

// countInLine is count for a set within one rank or file, whose two words fit in one.
func (b bitboard) countInLine() int { return bits.OnesCount64(b.red | b.black<<1) }

// pop splits a set that is not empty into its lowest point and the rest.
func (b bitboard) pop() (Point, bitboard) {
	if b.red != 0 {
		return Point(bits.TrailingZeros64(b.red)), bitboard{b.red & (b.red - 1), b.black}
	}
	return Point(bits.TrailingZeros64(b.black) + halfPoints), bitboard{0, b.black & (b.black - 1)}
}

func (b bitboard) points() []Point {
	var points []Point
	for b.any() {
		var pt Point
		pt, b = b.pop()
		points = append(points, pt)
	}
	return points
}

// place holds what the lookups along a point's rank and file need.
type place struct {
	file, rank uint8
	// The shifts that bring the rank to the bottom of each word. The word for the
	// other side of the river is shifted so far that none of its points remain.
	redShift, blackShift uint8
}

// rankOf returns the set's points on a place's rank, one bit for each file.
func (b bitboard) rankOf(at place) uint64 {
	return (b.red>>(at.redShift&63) | b.black>>(at.blackShift&63)) & rankBits
}

// fileOf returns the set's points on a place's file, one bit for each rank.
func (b bitboard) fileOf(at place) uint64 {
	const gather = 1 | 1<<8 | 1<<16 | 1<<24 | 1<<32 // moves bit 9i to bit 32+i
	red := (b.red >> (at.file & 63) & fileBits) * gather >> 32 & 31
	black := (b.black >> (at.file & 63) & fileBits) * gather >> 27 & (31 << halfRanks)
	return red | black
}

// cross is the inverse of rankOf and fileOf together.
func cross(at place, onRank, onFile uint16) bitboard {
	const scatter = 1 | 1<<8 | 1<<16 | 1<<24 | 1<<32 // moves bit i to bit 9i
	red := uint64(onFile&31) * scatter & fileBits << (at.file & 63)
	black := uint64(onFile>>halfRanks) * scatter & fileBits << (at.file & 63)
	return bitboard{red | uint64(onRank)<<(at.redShift&63), black | uint64(onRank)<<(at.blackShift&63)}
}
