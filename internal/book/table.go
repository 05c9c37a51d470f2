package book

import (
	"encoding/binary"
	"maps"
	"slices"

	"chuhe/rules"
)

// Table is a book in the form in which it is built into the app, and is read where it lies.
//
// It starts with the offset of each bucket and of the end, in four bytes each. A key's lowest bits choose
// its bucket. There each position has the key's next 32 bits, the length of the rest, and its moves.
// A move is two points, of which the second carries soundBit, and three counts. Lengths and counts are varints.
type Table string

const (
	bucketBits = 12
	buckets    = 1 << bucketBits
	soundBit   = 0x80
)

var order = binary.LittleEndian

func shortKey(key uint64) uint32 { return uint32(key >> bucketBits) }

// NewTable packs the moves of folded positions, by their keys.
func NewTable(positions map[uint64][]Move) Table {
	var contents [buckets][]byte
	for _, key := range slices.Sorted(maps.Keys(positions)) {
		moves, bucket := pack(positions[key]), &contents[key%buckets]
		*bucket = order.AppendUint32(*bucket, shortKey(key))
		*bucket = append(binary.AppendUvarint(*bucket, uint64(len(moves))), moves...)
	}
	table := make([]byte, 4*(buckets+1))
	for i, bucket := range contents {
		order.PutUint32(table[4*i:], uint32(len(table)))
		table = append(table, bucket...)
	}
	order.PutUint32(table[4*buckets:], uint32(len(table)))
	return Table(table)
}

func pack(moves []Move) (packed []byte) {
	for _, m := range moves {
		to := byte(m.Move.To())
		if m.Sound {
			to |= soundBit
		}
		packed = append(packed, byte(m.Move.From()), to)
		for _, count := range []int{m.RedWins, m.Draws, m.BlackWins} {
			packed = binary.AppendUvarint(packed, uint64(count))
		}
	}
	return packed
}

func (t Table) lookUp(key uint64) []Move {
	bounds := []byte(t[4*(key%buckets):][:8])
	bucket := []byte(t[order.Uint32(bounds):order.Uint32(bounds[4:])])
	for len(bucket) > 0 {
		length, rest := cutNumber(bucket[4:])
		if order.Uint32(bucket) == shortKey(key) {
			return unpack(rest[:length])
		}
		bucket = rest[length:]
	}
	return nil
}

func unpack(packed []byte) (moves []Move) {
	for len(packed) > 0 {
		m := Move{Move: rules.NewMove(rules.Point(packed[0]), rules.Point(packed[1]&^soundBit)), Sound: packed[1]&soundBit != 0}
		m.RedWins, packed = cutNumber(packed[2:])
		m.Draws, packed = cutNumber(packed)
		m.BlackWins, packed = cutNumber(packed)
		moves = append(moves, m)
	}
	return moves
}

func cutNumber(packed []byte) (number int, rest []byte) {
	value, size := binary.Uvarint(packed)
	return int(value), packed[size:]
}
