package gomoku

import (
	"math/bits"

	"chuhe/internal/ai/gomoku/pattern"
)

// bound says on which sides a stored score is exact.
type bound uint8

const (
	lowerBound bound = 1 << iota
	upperBound
)

// record is what an earlier search found out about a position.
type record struct {
	key   uint64
	move  pattern.Cell
	score int16
	depth int16
	bound bound
	age   uint8
}

const recordBytes = 16

// table is the transposition table: pairs of records, of which the shallower
// or older gives way.
type table struct {
	pairs [][2]record
	age   uint8
}

func newTable(bytes int) table {
	return table{pairs: make([][2]record, max(bytes/(2*recordBytes), 1))}
}

func (t *table) pair(key uint64) *[2]record {
	index, _ := bits.Mul64(key, uint64(len(t.pairs)))
	return &t.pairs[index]
}

// probe returns the zero record for an unknown position.
func (t *table) probe(key uint64, ply int) record {
	for _, r := range t.pair(key) {
		if r.key == key {
			r.score = int16(shifted(Score(r.score), -ply))
			return r
		}
	}
	return record{}
}

func (t *table) store(key uint64, ply, depth int, move pattern.Cell, score Score, b bound) {
	pair := t.pair(key)
	slot := &pair[0]
	if slot.key != key && (pair[1].key == key || t.worth(pair[1]) < t.worth(*slot)) {
		slot = &pair[1]
	}
	if slot.key == key && move == pattern.NoCell {
		move = slot.move
	}
	*slot = record{key, move, int16(shifted(score, ply)), int16(depth), b, t.age}
}

func (t *table) worth(r record) int { return int(r.depth) - 4*onePly*int(t.age-r.age) }

// shifted moves a win or loss nearer by some plies: the table counts from the
// position, and the search from the root.
func shifted(s Score, plies int) Score {
	switch {
	case s >= proven:
		return s + Score(plies)
	case s <= -proven:
		return s - Score(plies)
	default:
		return s
	}
}

// cutsOff reports whether the record answers a search without more work.
func (r record) cutsOff(alpha, beta Score, depth int) bool {
	score := Score(r.score)
	if r.bound&lowerBound != 0 && score >= beta {
		return int(r.depth) >= depth || score >= proven
	}
	return r.bound&upperBound != 0 && score <= alpha && (int(r.depth) >= depth || score <= -proven)
}
