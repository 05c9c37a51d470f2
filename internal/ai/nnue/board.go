package nnue

import (
	"math/bits"

	"chuhe/rules"
)

// MaxRelations bounds the relations in a position: eight for each chariot and
// cannon, and nine for each horse.
const MaxRelations = 8*8 + 4*9

// margin is the number of empty ranks kept beyond each edge, for a horse to look at.
const margin = 2

// Board is the pieces, arranged so that their relations are quick to list. The zero Board is empty.
type Board struct {
	// Each side's pieces on each line, with a bit for each place.
	ranks [2][16]uint16
	files [2][16]uint16
	// The horses, chariots and cannons. There are at most two of each.
	points [16][2]rules.Point
	counts [16]uint8
	pieces [rules.NumPoints]rules.Piece
}

// Material is what each piece adds to a board's total, which is 16 at the start.
var Material = [16]int{
	4: 1, 5: 2, 6: 1, // Red's horse, chariot and cannon
	12: 1, 13: 2, 14: 1,
}

// Put places a piece on an empty point.
func (b *Board) Put(piece rules.Piece, pt rules.Point) {
	b.toggle(piece, pt)
	b.pieces[pt] = piece
	if piece &= 15; Material[piece] > 0 {
		b.points[piece][b.counts[piece]&1] = pt
		b.counts[piece]++
	}
}

func (b *Board) remove(piece rules.Piece, pt rules.Point) {
	b.toggle(piece, pt)
	b.pieces[pt] = rules.NoPiece
	if piece &= 15; Material[piece] > 0 {
		if points := &b.points[piece]; points[0] == pt {
			points[0] = points[1]
		}
		b.counts[piece]--
	}
}

func (b *Board) toggle(piece rules.Piece, pt rules.Point) {
	file, rank := pt.File()&15, pt.Rank()&15
	b.ranks[piece.Color()][(rank+margin)&15] ^= 1 << file
	b.files[piece.Color()][file] ^= 1 << rank
}

func (b *Board) count(c rules.Color, kind rules.Kind) int {
	return int(b.counts[rules.NewPiece(c, kind)&15])
}

func (b *Board) minors(c rules.Color) int { return b.count(c, rules.Horse) + b.count(c, rules.Cannon) }

// Material returns the total material of the pieces.
func (b *Board) Material() int {
	return 2*(b.count(rules.Red, rules.Chariot)+b.count(rules.Black, rules.Chariot)) + b.minors(rules.Red) + b.minors(rules.Black)
}

// Armies is the number of classes that a side's attackers fall into: by its
// chariots, and by its horses and cannons up to three.
const Armies = 3 * 4

// Army returns the class of a side's attackers.
func (b *Board) Army(c rules.Color) int { return 4*b.count(c, rules.Chariot) + min(b.minors(c), 3) }

// AppendRelations appends the numbers of the inputs that hold, other than the placements.
func (b *Board) AppendRelations(inputs []uint16) []uint16 {
	for c := range rules.Color(2) {
		for _, pt := range b.pointsOf(c, rules.Horse) {
			inputs = b.appendLeaps(inputs, c, pt)
		}
		for _, pt := range b.pointsOf(c, rules.Chariot) {
			inputs = b.appendSights(inputs, c, pt, ChariotFirst)
		}
		for _, pt := range b.pointsOf(c, rules.Cannon) {
			inputs = b.appendSights(inputs, c, pt, CannonFirst)
		}
	}
	return inputs
}

func (b *Board) pointsOf(c rules.Color, kind rules.Kind) []rules.Point {
	piece := rules.NewPiece(c, kind) & 15
	return b.points[piece][:b.counts[piece]]
}

func (b *Board) relation(role Role, pt int) uint16 {
	return uint16(role)*Placements + Placement(b.pieces[pt], rules.Point(pt))
}

// sights is indexed by a place on a line, then by the line's occupancy. The low
// half has a bit for the first piece each way, and the high half for the second.
var sights = func() (table [rules.NumRanks][1 << rules.NumRanks]uint32) {
	for at := range table {
		for occupied := range uint32(len(table[at])) {
			above, below := occupied&^(2<<at-1), occupied&(1<<at-1)
			for shift := 0; shift <= 16; shift += 16 {
				nearest := above&-above | 1<<bits.Len32(below)>>1
				table[at][occupied] |= nearest << shift
				above, below = above&^nearest, below&^nearest
			}
		}
	}
	return table
}()

func (b *Board) appendSights(inputs []uint16, c rules.Color, from rules.Point, first Role) []uint16 {
	const bothHalves, lineBits = 1<<16 | 1, 1<<rules.NumRanks - 1
	file, rank, other := from.File(), from.Rank(), c.Other()&1
	row := (rank + margin) & 15
	onRank := sights[file][(b.ranks[0][row]|b.ranks[1][row])&lineBits] & (uint32(b.ranks[other][row]) * bothHalves)
	onFile := sights[rank][(b.files[0][file]|b.files[1][file])&lineBits] & (uint32(b.files[other][file]) * bothHalves)
	for ; onRank != 0; onRank &= onRank - 1 {
		bit := bits.TrailingZeros32(onRank)
		inputs = append(inputs, b.relation(first+Role(bit>>4), rank*rules.NumFiles+bit&15))
	}
	for ; onFile != 0; onFile &= onFile - 1 {
		bit := bits.TrailingZeros32(onFile)
		inputs = append(inputs, b.relation(first+Role(bit>>4), bit&15*rules.NumFiles+file))
	}
	return inputs
}

// leaps holds, for each set of blocked legs, where a horse lands in the five ranks
// around it. A rank takes a byte, in which the horse's file is bit 2.
var leaps = func() (table [16]uint64) {
	at := func(files, ranks int) uint64 { return 1 << (8*(ranks+margin) + files + 2) }
	for legs := range table {
		for leg, landings := range [...]uint64{at(-2, -1) | at(-2, 1), at(-1, -2) | at(1, -2), at(2, -1) | at(2, 1), at(-1, 2) | at(1, 2)} {
			if legs>>leg&1 == 0 {
				table[legs] |= landings
			}
		}
	}
	return table
}()

func (b *Board) appendLeaps(inputs []uint16, c rules.Color, from rules.Point) []uint16 {
	file, rank := from.File(), from.Rank()
	sideways := uint(b.ranks[0][rank+margin]|b.ranks[1][rank+margin]) << 1 >> (file & 15) & (leftLeg | rightLeg)
	lengthways := uint(b.files[0][file]|b.files[1][file]) << 2 >> (rank & 15) & (lowerLeg | upperLeg)
	legs := sideways | lengthways
	if legs != 0 {
		inputs = append(inputs, Input{Hobbled + Role(legs) - 1, rules.NewPiece(c, rules.Horse), from}.Number())
	}
	others := b.ranks[c.Other()&1][rank:][:5]
	near := func(i int) uint64 { return uint64(others[i]) << 2 >> (file & 15) & 31 << (8 * i) }
	for targets := (near(0) | near(1) | near(3) | near(4)) & leaps[legs]; targets != 0; targets &= targets - 1 {
		bit := bits.TrailingZeros64(targets)
		inputs = append(inputs, b.relation(HorseTarget, int(from)+(bit>>3-margin)*rules.NumFiles+bit&7-2))
	}
	return inputs
}
