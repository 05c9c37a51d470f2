// Package profile owns all that one player has stored, and the order in which it is written.
// A change takes effect at once and is saved in the background. What cannot be saved is
// remembered, and tried again until it can.
//
// A Profile belongs to one goroutine, on which all its callbacks run too.
package profile

import (
	"sync"
	"time"

	"chuhe/internal/clock"
	"chuhe/internal/coach/ending"
	"chuhe/internal/coach/habit"
	"chuhe/internal/coach/lesson"
	"chuhe/internal/coach/problem"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/diary"
	"chuhe/internal/ladder"
	"chuhe/internal/library"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/internal/repertoire"
	"chuhe/internal/store"
	"chuhe/internal/study/draft"
)

// RetryInterval is how often a save that failed is tried again.
const RetryInterval = 10 * time.Second

// Env is what a Profile needs from the app.
type Env struct {
	Store *store.Store
	Clock clock.Clock
	// Post runs a function on the Profile's goroutine.
	Post func(func())
	// Labels names a game for the library, in the player's language.
	Labels func(play.Setup) Labels
	// OnError is told when saving begins to fail, and not again for the same cause while it lasts.
	OnError func(error)
}

// Profile is one player's saved data.
type Profile struct {
	Settings *Document[prefs.Settings]
	Results  *Document[ladder.Results]
	Lessons  *Document[lesson.Progress]
	Puzzles  *Document[puzzle.Progress]
	Mistakes *Document[puzzle.Mistakes]
	Nearby   *Document[prefs.Nearby]
	Diary    *Document[diary.Diary]
	Drafts   *Document[draft.Drafts]

	Repertoire *Document[repertoire.Repertoire]
	Endings    *Document[ending.Progress]
	Habits     *Document[habit.Record]
	Problems   *Document[problem.Progress]

	env     Env
	library *library.Library
	games   play.Games
	// lastEnded is the game that the diary last noted, whose end may be undone and redone.
	lastEnded string

	queue   store.Queue
	backlog backlog // only jobs on the queue touch it
	aside   sync.WaitGroup

	failures failures // of the latest job that came back
	retry    clock.Timer
}

// Open reads all but the library. What cannot be read gets its default, and an error in problems.
// Call Retry once env's functions are ready for use, to finish what the last run left unsaved.
func Open(env Env) (p *Profile, problems []error) {
	p = &Profile{env: env, library: library.New(env.Store, env.Clock.Now), retry: clock.Timer{Clock: env.Clock, Post: env.Post}}
	p.Settings = load(p, prefs.File, &problems)
	p.Results = load(p, ladder.File, &problems)
	games := load(p, play.InProgress, &problems)
	p.games = games.Get()
	p.Lessons = load(p, lesson.Saved, &problems)
	p.Puzzles = load(p, puzzle.Saved, &problems)
	p.Mistakes = load(p, puzzle.SavedMistakes, &problems)
	p.Endings = load(p, ending.Saved, &problems)
	p.Habits = load(p, habit.Saved, &problems)
	p.Problems = load(p, problem.Saved, &problems)
	p.Repertoire = load(p, repertoire.File, &problems)
	p.Nearby = load(p, prefs.NearbyFile, &problems)
	p.Diary = load(p, diary.File, &problems)
	p.Drafts = load(p, draft.File, &problems)
	p.keepDiary()
	p.backlog = backlog{
		store: env.Store, library: p.library,
		current: p.games.Current, gamesUnread: games.unread != nil, stale: map[string]bool{},
	}
	// A kill may have come between saving a game's end and counting it.
	if results, counted := p.Results.Get().With(p.games.Latest()); counted && problems == nil {
		p.Results.value = results
		p.backlog.putDocument(p.Results.pendingWrite())
	}
	return p, problems
}

// Store returns the storage, for a hosted room, which keeps files of its own.
func (p *Profile) Store() *store.Store { return p.env.Store }
