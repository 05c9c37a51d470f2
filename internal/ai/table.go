package ai

import (
	"sync/atomic"

	"chuhe/rules"
)

// bound says how a stored score relates to the true one.
type bound uint8

const (
	lowerBound bound = 1 << iota
	upperBound
	exact = lowerBound | upperBound
)

// entry is one word, so that threads can share the table without locks. From
// the top it holds 20 bits of the key, the age (3), the bound (2), the depth
// (7), the score (16) and the move (16). Zero is an empty entry.
type entry uint64

const (
	keyShift = 44
	ages     = 8
)

func (e entry) move() rules.Move { return rules.Move(e) }
func (e entry) score() Score     { return Score(int16(e >> 16)) }
func (e entry) depth() int       { return int(e >> 32 & 127) }
func (e entry) bound() bound     { return bound(e >> 39 & 3) }
func (e entry) age() uint8       { return uint8(e>>41) % ages }

func (e entry) matches(key uint64) bool { return uint64(e)>>keyShift == key>>keyShift }

// settles reports whether the entry's score is known to lie on its side of a limit.
func (e entry) settles(score, limit Score) bool {
	if score >= limit {
		return e.bound()&lowerBound != 0
	}
	return e.bound()&upperBound != 0
}

// provesMate reports a forced mate, for either side. That holds at any depth.
func (e entry) provesMate() bool { return abs(e.score()) >= mateBound && e.settles(e.score(), 0) }

type bucket [4]atomic.Uint64

const bucketsPerMB = 1 << 20 / 32

// table is the transposition table.
type table struct {
	buckets []bucket
	age     uint8
	// salt is mixed into every key, to keep a search apart from all others.
	salt uint64
}

func (t *table) bucket(key uint64) *bucket {
	return &t.buckets[uint64(uint32(key))*uint64(len(t.buckets))>>32]
}

func (t *table) probe(key uint64) entry {
	key ^= t.salt
	b := t.bucket(key)
	for i := range b {
		if e := entry(b[i].Load()); e.matches(key) {
			return e
		}
	}
	return 0
}

// store replaces the position's own entry, or else the shallowest and oldest.
func (t *table) store(key uint64, move rules.Move, score Score, depth int, kind bound) {
	key ^= t.salt
	b := t.bucket(key)
	victim, least := 0, maxPly*2
	for i := range b {
		e := entry(b[i].Load())
		if e.matches(key) {
			if kind != exact && e.age() == t.age && e.depth() > depth+3 {
				return
			}
			if move == rules.NoMove {
				move = e.move()
			}
			victim = i
			break
		}
		if worth := e.depth() - 4*int((t.age-e.age())%ages); worth < least {
			victim, least = i, worth
		}
	}
	b[victim].Store(key>>keyShift<<keyShift | uint64(t.age)<<41 | uint64(kind)<<39 |
		uint64(depth)<<32 | uint64(uint16(score))<<16 | uint64(move))
}
