package ai

import (
	"sync"

	"chuhe/rules"
)

const (
	// matingNodes bounds the search for a mate that was proved a move ago. The
	// table still holds the proof, so it seldom takes more than a few hundred nodes.
	matingNodes = 2_000_000
	// maxKnownMates bounds the memory of a player that is never cleared.
	maxKnownMates = 4096
)

// knownMate is a position's proved score, and the salt under which the table holds the proof.
type knownMate struct {
	score Score
	salt  uint64
}

// mateMemory holds the positions in which a player has proved a mate. Without
// it a level could see a mate on one move, and overlook it on the next.
type mateMemory struct {
	mu    sync.Mutex
	byKey map[uint64]knownMate
}

// recall returns the zero knownMate for a position that is not known.
func (m *mateMemory) recall(key uint64) knownMate {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.byKey[key]
}

// remember notes the position after each reply to a search's move, if that forces mate.
func (m *mateMemory) remember(before rules.Position, result Result, salt uint64) {
	after, err := before.Play(result.Move())
	if err != nil || result.proved < mateBound {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.byKey == nil || len(m.byKey) > maxKnownMates {
		m.byKey = map[uint64]knownMate{}
	}
	for _, reply := range after.LegalMoves() {
		next, _ := after.Play(reply) // it is legal
		m.byKey[next.Key()] = knownMate{result.proved.shifted(2), salt}
	}
}

func (m *mateMemory) forget() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.byKey = nil
}
