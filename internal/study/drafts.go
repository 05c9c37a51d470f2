package study

import (
	"slices"

	"chuhe/internal/library"
	"chuhe/internal/profile"
	"chuhe/internal/record"
	"chuhe/internal/study/draft"
)

// Resume returns the latest loose board that was closed with tried moves on it, or nil.
func Resume(p *profile.Profile) *Session {
	for _, d := range p.Drafts.Get().Boards {
		if !d.Loose {
			continue
		}
		if d.KeptAs != "" && inLibrary(p, d.KeptAs) { // a later try has saved it
			p.Drafts.Set(p.Drafts.Get().Without(d.ID))
			continue
		}
		if s, err := open(p, library.Entry{Record: record.New(d.Variant)}, d.ID); err == nil && s.Trying() {
			return s
		}
	}
	return nil
}

func inLibrary(p *profile.Profile, id string) bool {
	_, found := p.Library().Find(id)
	return found
}

func (s *Session) restoreDraft() {
	d, found := s.profile.Drafts.Get().Find(s.draftID)
	if !found || d.Variant != s.entry.Record.Variant {
		return
	}
	for _, line := range d.Lines {
		s.Follow(line)
	}
	s.Follow(d.At)
	if !s.Trying() { // the library had them after all
		s.cursor.GoTo(s.entry.Record.Root)
		s.saveDraft()
	}
}

func (s *Session) saveDraft() {
	drafts := s.profile.Drafts
	d := draft.Draft{
		ID: s.draftID, Loose: s.draftID != s.entry.ID, Variant: s.entry.Record.Variant,
		Lines: slices.Concat(s.unconfirmed, s.triedLines()), At: s.cursor.Node().Moves(),
	}
	if d.Loose && !s.Trying() {
		d.KeptAs = s.entry.ID
	}
	if len(d.Lines) > 0 {
		drafts.Set(drafts.Get().With(d))
	} else {
		s.dropDraft()
	}
}

func (s *Session) dropDraft() {
	drafts := s.profile.Drafts
	if _, found := drafts.Get().Find(s.draftID); found {
		drafts.Set(drafts.Get().Without(s.draftID))
	}
}

// confirmLater takes the kept lines out of the draft once the library has them. On a full disk
// a smaller draft can still be written, and a kill would then leave them in neither place.
func (s *Session) confirmLater() {
	s.saves++
	save := s.saves
	s.profile.AfterWrites(func() {
		if save != s.saves || !s.Saved() {
			return
		}
		if s.draftID != s.entry.ID {
			s.dropDraft()
		}
		s.draftID, s.unconfirmed, s.confirmed = s.entry.ID, nil, save
		s.saveDraft()
	})
}
