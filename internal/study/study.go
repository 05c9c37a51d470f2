// Package study is a record that the player steps through and changes. Each change is saved at once.
package study

import (
	"cmp"
	"crypto/rand"
	"slices"
	"strings"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/profile"
	"chuhe/internal/record"
)

// Session edits one game of the library.
type Session struct {
	profile *profile.Profile
	entry   library.Entry
	cursor  *record.Cursor
	undo    *undoPoint // nil unless the latest change can be undone

	// The reason why a game ended is true only of the result and the moves that it came with.
	opened     game.Outcome
	openedLine []game.Move
}

// undoPoint is the record as it was before a change of its shape.
type undoPoint struct {
	record      *record.Record
	path        []int // which child each move to the cursor is
	attachments *profile.Attachments
}

// Open starts at the beginning of an entry's record, which it takes for its own.
// An entry without an ID joins the library when it is first changed or named.
func Open(p *profile.Profile, entry library.Entry) (*Session, error) {
	cursor, err := record.NewCursor(entry.Record)
	if err != nil {
		return nil, err
	}
	opened := game.Outcome{Result: entry.Record.Result, Reason: game.Reason(entry.Record.Tags.Get(record.TagTermination))}
	return &Session{profile: p, entry: entry, cursor: cursor, opened: opened, openedLine: entry.Record.MainLine()}, nil
}

// Entry returns the game as it stands, for reading only.
func (s *Session) Entry() library.Entry { return s.entry }

// Cursor returns the place in the record. The caller may move it.
func (s *Session) Cursor() *record.Cursor { return s.cursor }

// Saved reports whether no change has failed to be saved.
func (s *Session) Saved() bool { return s.profile.EntrySaved(s.entry.ID) }

// Play follows a move, and adds it to the record if it is new.
func (s *Session) Play(move game.Move) error {
	added, err := s.cursor.Play(move)
	if added {
		s.save(nil)
	}
	return err
}

// SetComment replaces the comment on a move.
func (s *Session) SetComment(node *record.Node, text string) {
	if text = strings.TrimSpace(text); text != node.Comment {
		node.Comment = text
		s.save(nil)
	}
}

// SetName names the game.
func (s *Session) SetName(name string) {
	s.entry.Name = name
	s.save(nil)
}

// SetTag changes a tag, or with an empty value removes it.
func (s *Session) SetTag(name, value string) {
	if value = strings.TrimSpace(value); value != s.entry.Record.Tags.Get(name) {
		s.entry.Record.Tags.Set(name, value)
		s.save(nil)
	}
}

// SetResult changes who won. The reason goes, and comes back with the result that it belonged to.
func (s *Session) SetResult(result game.Result) {
	s.setResult(result)
	s.save(nil)
}

func (s *Session) setResult(result game.Result) {
	var reason game.Reason
	if result == s.opened.Result && slices.Equal(s.entry.Record.MainLine(), s.openedLine) {
		reason = s.opened.Reason
	}
	s.entry.Record.Result = result
	s.entry.Record.Tags.Set(record.TagTermination, string(reason))
}

// Promote swaps the cursor's variation with the line that it left. It can be undone.
func (s *Session) Promote() { s.reshape(s.cursor.Node().Promote) }

// Remove deletes a move and all that follows it, and puts the cursor before it. It can be undone.
func (s *Session) Remove(node *record.Node) {
	s.reshape(func() {
		s.cursor.GoTo(node.Parent())
		node.Remove()
	})
}

// reshape makes a change that may give the game another main line, of which the old result would not be true.
func (s *Session) reshape(change func()) {
	before := &undoPoint{record: s.entry.Record.Clone(), attachments: s.profile.Snapshot(s.entry.ID)}
	for _, node := range s.cursor.Node().Path() {
		before.path = append(before.path, slices.Index(node.Parent().Children(), node))
	}
	change()
	if !slices.Equal(before.record.MainLine(), s.entry.Record.MainLine()) {
		s.setResult(game.Undecided)
	}
	s.save(nil)
	s.undo = before
}

// CanUndo reports whether the latest change was a Promote or a Remove.
func (s *Session) CanUndo() bool { return s.undo != nil }

// Undo takes that change back, and returns the cursor to where it was.
func (s *Session) Undo() {
	before := s.undo
	if before == nil {
		return
	}
	s.cursor.GoTo(s.entry.Record.Root)
	*s.entry.Record = *before.record
	node := s.entry.Record.Root
	for _, child := range before.path {
		node = node.Children()[child]
	}
	s.cursor.GoTo(node)
	s.save(before.attachments)
}

func (s *Session) save(attachments *profile.Attachments) {
	s.undo = nil
	s.entry.ID = cmp.Or(s.entry.ID, rand.Text())
	s.profile.ReplaceEntry(s.entry.ID, s.entry.Name, s.entry.Record, attachments)
}
