// Package study is a record that the player steps through and changes.
//
// A move played on the board is only tried: the library does not get it until it is kept.
// Whatever else the player does to a game, such as a comment, is meant, and is saved at once.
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

// Session edits one game of the library, or a loose board that may become one.
type Session struct {
	profile *profile.Profile
	entry   library.Entry // its record has the tried moves too
	cursor  *record.Cursor
	undo    *undoPoint // nil unless the latest change can be undone

	tried   map[*record.Node]bool // all that follows a tried move is tried too
	draftID string
	// unconfirmed are lines that were kept. They stay in the draft until the library is known to have them.
	unconfirmed [][]game.Move
	// saves counts the writes to the library, and confirmed is the latest that is known to have worked.
	saves, confirmed int
	saved            string // the fingerprint of what the library was last given

	// The reason why a game ended is true only of the result and the moves that it came with.
	opened     game.Outcome
	openedLine []game.Move
}

// Open starts on an entry's record, which it takes for its own: at the beginning, or at the move
// tried last if the game has a draft. An entry without an ID is a loose board.
func Open(p *profile.Profile, entry library.Entry) (*Session, error) {
	return open(p, entry, cmp.Or(entry.ID, rand.Text()))
}

func open(p *profile.Profile, entry library.Entry, draftID string) (*Session, error) {
	cursor, err := record.NewCursor(entry.Record)
	if err != nil {
		return nil, err
	}
	s := &Session{
		profile: p, entry: entry, cursor: cursor, tried: map[*record.Node]bool{}, draftID: draftID, saved: fingerprint(entry),
		opened:     game.Outcome{Result: entry.Record.Result, Reason: game.Reason(entry.Record.Tags.Get(record.TagTermination))},
		openedLine: entry.Record.MainLine(),
	}
	s.restoreDraft()
	return s, nil
}

// Entry returns the game as it stands on the board, with the tried moves, for reading only.
func (s *Session) Entry() library.Entry { return s.entry }

// Game returns a copy of the game as the library has it, or of all that is on a loose board.
func (s *Session) Game() library.Entry {
	entry := s.entry
	entry.Record = s.entry.Record.Clone()
	if !s.Loose() {
		removeAll(s.triedIn(entry.Record))
	}
	return entry
}

// Loose reports whether the board is not in the library.
func (s *Session) Loose() bool { return s.entry.ID == "" }

// Cursor returns the place in the record. The caller may move it.
func (s *Session) Cursor() *record.Cursor { return s.cursor }

// Saved reports whether no change has failed to be saved.
func (s *Session) Saved() bool { return s.profile.EntrySaved(s.entry.ID) }

// SetComment replaces the comment on a move. If that was only tried, its line is kept.
func (s *Session) SetComment(node *record.Node, text string) {
	if text = strings.TrimSpace(text); text != node.Comment {
		node.Comment = text
		if s.tried[node] {
			s.keepLine(node.End())
		}
		s.commit()
	}
}

// SetName names the game.
func (s *Session) SetName(name string) {
	s.entry.Name = name
	s.commit()
}

// FollowRename takes over a name that the game was given in the library meanwhile, which the next save would undo.
func (s *Session) FollowRename() {
	if s.Loose() || s.confirmed != s.saves || !s.Saved() {
		return
	}
	if listed, found := s.profile.Library().Find(s.entry.ID); found {
		s.entry.Name = listed.Name
	}
}

// SetTag changes a tag, or with an empty value removes it.
func (s *Session) SetTag(name, value string) {
	if value = strings.TrimSpace(value); value != s.entry.Record.Tags.Get(name) {
		s.entry.Record.Tags.Set(name, value)
		s.commit()
	}
}

// SetResult changes who won, and keeps the main line that this is said of.
// The reason goes, and comes back with the result that it belonged to.
func (s *Session) SetResult(result game.Result) {
	if result != s.entry.Record.Result {
		s.keepLine(s.entry.Record.Root.End())
		s.setResult(result)
		s.commit()
	}
}

func (s *Session) setResult(result game.Result) {
	var reason game.Reason
	if result == s.opened.Result && slices.Equal(s.Game().Record.MainLine(), s.openedLine) {
		reason = s.opened.Reason
	}
	s.entry.Record.Result = result
	s.entry.Record.Tags.Set(record.TagTermination, string(reason))
}

// commit saves a change that the player has meant. A loose board joins the library with all its moves.
func (s *Session) commit() {
	if s.Loose() {
		s.keepAll()
		s.entry.ID = rand.Text()
	}
	s.save(nil)
}

// save gives the library the game, if it has changed.
func (s *Session) save(attachments *profile.Attachments) {
	s.undo = nil
	if kept := s.Game(); !s.Loose() && fingerprint(kept) != s.saved {
		s.saved = fingerprint(kept)
		s.profile.ReplaceEntry(kept, attachments)
		s.confirmLater()
	}
	s.saveDraft()
}

func fingerprint(e library.Entry) string { return e.ID + library.IDFor(e.Record) + e.Name }
