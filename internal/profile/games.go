package profile

import (
	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/play"
	"chuhe/internal/record"
)

// DateLayout is how a record's tag writes a date.
const DateLayout = "2006.01.02"

// Labels are the words that a game gets in the library. Any may be empty.
type Labels struct {
	Event   string
	Players [2]string // by game.Side
}

// Games returns the game in progress of each kind.
func (p *Profile) Games() play.Games { return play.Games{Current: p.games.Current} }

// SaveGame stores a game in place of the one of its kind, and then calls done, which may be nil.
// An unfinished game that it replaces goes to the library. So does the game itself once it
// has ended, and its result is counted.
func (p *Profile) SaveGame(saved play.Saved, done func()) {
	var archive []change
	before := p.games.Of(saved.Kind())
	sameGame := before.ID == saved.ID
	if !sameGame && before.Underway() {
		archive = append(archive, p.forArchive(before, ""))
	}
	if saved.Outcome.Over() && len(saved.Plies) > 0 && (!sameGame || before.Outcome != saved.Outcome) {
		archive = append(archive, p.forArchive(saved, ""))
	}
	p.games = p.games.With(saved)
	current := p.games.Current
	p.write(func(b *backlog) {
		for _, c := range archive {
			b.add(c)
		}
		b.current, b.gamesDirty = current, true
	}, nil)
	p.count(saved)
	if saved.Outcome.Over() && len(saved.Plies) > 0 && !before.Outcome.Over() && saved.ID != p.lastEnded {
		p.lastEnded = saved.ID
		p.noteDeed(0)
	}
	if done != nil {
		p.AfterWrites(done)
	}
}

// count adds what a game has earned to the results.
func (p *Profile) count(saved play.Saved) {
	if results, counted := p.Results.Get().With(saved); counted {
		p.Results.Set(results)
	}
}

// Archive puts a game into the library under its own ID, with a name unless that is empty.
// done, which may be nil, is told whether that worked at the first try.
func (p *Profile) Archive(saved play.Saved, name string, done func(error)) {
	c := p.forArchive(saved, name)
	p.write(func(b *backlog) { b.add(c) }, func() {
		if done != nil {
			done(p.failures.of(c.key()))
		}
	})
}

// queueUnarchived hands the backlog the games that the last run could not put into the library.
func (p *Profile) queueUnarchived() {
	for _, waiting := range p.games.Unarchived {
		c := p.forArchive(waiting.Game, waiting.Name)
		c.inFile = true
		p.queue.Add(func() { p.backlog.changes = append(p.backlog.changes, c) })
	}
	p.games.Unarchived = nil
}

func (p *Profile) forArchive(saved play.Saved, name string) change {
	kept := saved
	if len(kept.Plies) == 0 { // it was taken back to the start, as for stepping through it
		kept.Plies = kept.Undone
	}
	entry := p.EntryOf(kept)
	entry.Name = name
	return change{kind: archiveGame, entry: entry, game: saved}
}

// EntryOf returns a game as the library keeps it.
func (p *Profile) EntryOf(saved play.Saved) library.Entry {
	r, labels := record.New(saved.Setup.Variant, saved.Moves()...), p.env.Labels(saved.Setup)
	r.Result = saved.Outcome.Result
	r.Tags.Set(record.TagFirst, labels.Players[game.First])
	r.Tags.Set(record.TagSecond, labels.Players[game.Second])
	r.Tags.Set(record.TagEvent, labels.Event)
	r.Tags.Set(record.TagDate, saved.Started.Local().Format(DateLayout))
	r.Tags.Set(record.TagTermination, string(saved.Outcome.Reason))
	return library.Entry{
		ID: saved.ID, Added: p.env.Clock.Now(), Record: r,
		Own: library.OwnSide(saved.Setup.OnlyHuman()), Given: saved.PresetPlies(),
	}
}
