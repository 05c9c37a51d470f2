package screens

import (
	"errors"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/play"
	"chuhe/internal/record"
)

// keepFinished puts a game that has just ended into the library, and one that
// is about to be replaced unfinished. Call it before saved is written.
func (a *app) keepFinished(before, saved play.Saved) {
	sameGame := before.ID == saved.ID
	if !sameGame && !before.Outcome.Over() && len(before.Plies) > 0 {
		a.keepGame(before, "", nil)
	}
	if saved.Outcome.Over() && len(saved.Plies) > 0 && (!sameGame || before.Outcome != saved.Outcome) {
		a.keepGame(saved, "", nil)
	}
}

// keepGame puts a game into the library under its own ID. kept, which may be
// nil, is called if that worked. If not, later saves try again.
func (a *app) keepGame(saved play.Saved, name string, kept func()) {
	entry := a.entryOf(saved)
	entry.Name = name
	job := func() error {
		a.unkept = append(a.unkept, entry)
		return a.keepWaiting()
	}
	if kept == nil {
		a.write(job, nil)
	} else {
		a.writeAsked(job, kept)
	}
}

// keepWaiting writes the games that wait for the library. It runs among the app's writes.
func (a *app) keepWaiting() error {
	for ; len(a.unkept) > 0; a.unkept = a.unkept[1:] {
		if _, err := a.library.Keep(a.unkept[0]); err != nil {
			return err
		}
	}
	return nil
}

func (a *app) entryOf(saved play.Saved) library.Entry {
	return library.Entry{
		ID: saved.ID, Added: a.clock.Now(), Record: a.recordOf(saved),
		Own: library.OwnSide(saved.Setup.OnlyHuman()), Given: saved.Given(),
	}
}

// tagDate is how PGN writes a date.
const tagDate = "2006.01.02"

func (a *app) recordOf(saved play.Saved) *record.Record {
	setup := saved.Setup
	r := record.New(setup.Variant, saved.Moves()...)
	r.Result = saved.Outcome.Result
	if setup.Seats[game.First].Kind == play.Human && setup.Seats[game.Second].Kind == play.Human {
		r.Tags.Set(record.TagEvent, a.text("menu.two_players"))
	} else {
		r.Tags.Set(record.TagFirst, a.seatName(setup, game.First))
		r.Tags.Set(record.TagSecond, a.seatName(setup, game.Second))
	}
	for _, seat := range setup.Seats {
		if seat.Kind == play.Computer {
			r.Tags.Set(record.TagEvent, a.text("game.level", seat.Level))
		}
		if seat.Kind == play.Remote {
			r.Tags.Set(record.TagEvent, a.text("lan.title"))
			r.Tags.Set(record.TagFirst, setup.Seats[game.First].Name)
			r.Tags.Set(record.TagSecond, setup.Seats[game.Second].Name)
		}
	}
	r.Tags.Set(record.TagDate, saved.Started.Local().Format(tagDate))
	r.Tags.Set(record.TagTermination, string(saved.Outcome.Reason))
	return r
}

// askToSave keeps the game under a name.
func (p *gamePage) askToSave() {
	saved := p.game().Save(p.clock.Now())
	p.askText(p.text("library.save_title"), "", 1, func(name string) {
		p.keepGame(saved, cleanName(name), func() { p.toast(p.text("library.saved")) })
	})
}

// openRecord studies the game, which has ended.
func (p *gamePage) openRecord() {
	saved := p.game().Save(p.clock.Now())
	p.keepGame(saved, "", func() { p.openStudy(saved.ID) })
}

// withEntry reads a game of the library after the saves before it, and passes
// it on unless the player has gone to another page meanwhile.
func (a *app) withEntry(id string, use func(library.Entry)) {
	from := a.visits[len(a.visits)-1]
	a.writes.Add(func() {
		entry, err := a.library.Get(id)
		a.post(func() {
			switch {
			case from != a.visits[len(a.visits)-1]:
			case errors.Is(err, library.ErrNotFound):
				a.tell(a.text("library.cannot_open"), a.text("library.not_found"))
			case err != nil:
				a.tell(a.text("library.cannot_open"), a.faultText(err))
			default:
				use(entry)
			}
		})
	})
}
