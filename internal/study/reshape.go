package study

import (
	"slices"

	"chuhe/internal/game"
	"chuhe/internal/profile"
	"chuhe/internal/record"
)

// undoPoint is the record as it was before a change of its shape.
type undoPoint struct {
	record      *record.Record
	tried       map[*record.Node]bool
	path        []int // which child each move to the cursor is
	attachments *profile.Attachments
}

// Promote swaps the cursor's variation with the line that it left, and in a game of the library keeps it. It can be undone.
func (s *Session) Promote() {
	s.reshape(func() {
		if !s.Loose() {
			s.keepLine(s.cursor.Node().End())
		}
		s.cursor.Node().Promote()
	})
}

// Remove deletes a move and all that follows it, and puts the cursor before it. It can be undone.
func (s *Session) Remove(node *record.Node) {
	s.reshape(func() {
		s.cursor.GoTo(node.Parent())
		node.Remove()
		for gone := range node.All() {
			delete(s.tried, gone)
		}
		if twin := node.Parent(); s.tried[twin] && twin.Next() == nil && twin.Parent().Find(twin.Move) != twin {
			s.cursor.GoTo(twin.Parent().Find(twin.Move))
			twin.Remove()
			delete(s.tried, twin)
		}
	})
}

// reshape makes a change that may give the game another main line, of which the old result would not be true.
func (s *Session) reshape(change func()) {
	before := &undoPoint{record: s.entry.Record.Clone(), attachments: s.profile.Snapshot(s.entry.ID)}
	before.tried = s.triedIn(before.record)
	for _, node := range s.cursor.Node().Path() {
		before.path = append(before.path, slices.Index(node.Parent().Children(), node))
	}
	mainLine := s.Game().Record.MainLine()
	change()
	if !slices.Equal(mainLine, s.Game().Record.MainLine()) {
		s.setResult(game.Undecided)
	}
	s.save(nil)
	s.undo = before
}

// CanUndo reports whether the latest change was a Promote, a Remove or a Discard.
func (s *Session) CanUndo() bool { return s.undo != nil }

// Undo takes that change back, and returns the cursor to where it was.
func (s *Session) Undo() {
	before := s.undo
	if before == nil {
		return
	}
	s.cursor.GoTo(s.entry.Record.Root)
	*s.entry.Record, s.tried = *before.record, before.tried
	node := s.entry.Record.Root
	for _, child := range before.path {
		node = node.Children()[child]
	}
	s.cursor.GoTo(node)
	s.save(before.attachments)
}
