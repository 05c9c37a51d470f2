package study

import (
	"slices"

	"chuhe/internal/game"
	"chuhe/internal/record"
)

// Play follows a move. One that the record lacks is tried.
func (s *Session) Play(move game.Move) error {
	added, err := s.try(move)
	if added {
		s.undo = nil
		s.saveDraft()
	}
	return err
}

func (s *Session) try(move game.Move) (added bool, err error) {
	added, err = s.cursor.Play(move)
	if !added {
		return false, err
	}
	node := s.cursor.Node()
	s.tried[node] = true
	// After a finished game, the cursor has repeated its last move to carry the new one.
	if twin := node.Parent(); twin.Parent() != nil && twin.Parent().Find(twin.Move) != twin && len(twin.Children()) == 1 && twin.Comment == "" {
		s.tried[twin] = true
	}
	return true, nil
}

// Follow plays moves from the start, as far as they are legal.
func (s *Session) Follow(moves []game.Move) {
	s.cursor.GoTo(s.entry.Record.Root)
	for _, move := range moves {
		if _, err := s.try(move); err != nil {
			return
		}
	}
}

// Tried reports whether a move has been tried and not kept.
func (s *Session) Tried(node *record.Node) bool { return s.tried[node] }

// Trying reports whether any has.
func (s *Session) Trying() bool { return len(s.tried) > 0 }

// Keep makes all the tried moves part of the game, and a loose board part of the library.
func (s *Session) Keep() {
	s.keepAll()
	s.commit()
}

// KeepLine is Keep for the cursor's line alone. A loose board is still kept whole.
func (s *Session) KeepLine() {
	s.keepLine(s.cursor.Node().End())
	s.commit()
}

// Discard takes the tried moves off the board. It can be undone.
func (s *Session) Discard() {
	s.reshape(func() {
		node := s.cursor.Node()
		for s.tried[node] {
			node = node.Parent()
		}
		s.cursor.GoTo(node)
		removeAll(s.tried)
		clear(s.tried)
	})
}

func (s *Session) keepAll() {
	s.unconfirmed = append(s.unconfirmed, s.triedLines()...)
	clear(s.tried)
}

func (s *Session) keepLine(end *record.Node) {
	if s.tried[end] {
		s.unconfirmed = append(s.unconfirmed, end.Moves())
	}
	for _, node := range end.Path() {
		delete(s.tried, node)
	}
}

func (s *Session) triedLines() (lines [][]game.Move) {
	for node := range s.entry.Record.Root.All() {
		if s.tried[node] && node.Next() == nil {
			lines = append(lines, node.Moves())
		}
	}
	return lines
}

// triedIn finds the tried moves in a copy of the record.
func (s *Session) triedIn(clone *record.Record) map[*record.Node]bool {
	tried, copies := map[*record.Node]bool{}, slices.Collect(clone.Root.All())
	for i, node := range slices.Collect(s.entry.Record.Root.All()) {
		if s.tried[node] {
			tried[copies[i]] = true
		}
	}
	return tried
}

func removeAll(nodes map[*record.Node]bool) {
	for node := range nodes {
		node.Remove()
	}
}
