// Package reviewer is a review in progress. It analyses a game in the background, saves each
// verdict before it is shown, and adds the player's blunders to My mistakes.
package reviewer

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"chuhe/internal/clock"
	"chuhe/internal/coach"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/coach/review"
	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/profile"
	"chuhe/internal/store"
	"chuhe/internal/task"
	"chuhe/rules"
)

// Env is what a Session needs from the app.
type Env struct {
	Profile *profile.Profile
	Analyst review.Analyst
	Clock   clock.Clock
	Post    func(func())
}

// Session reviews one xiangqi game. It belongs to the goroutine of its Env.
type Session struct {
	// OnUpdate is called when Result has grown.
	OnUpdate func()

	env Env
	// id is the game's in the library, or empty if the review must not be kept there.
	id    string
	moves coach.Moves
	own   library.Own
	// presetPlies counts the first moves, which came from another record.
	presetPlies int

	// found is all that the analysis has reported, and result as much of it as has been saved.
	found, result review.Review
	saving        bool
	analysis      task.Task
	solving       float32
}

// Open prepares to review the main line of an entry, whose moves must be legal, going on from
// what the library has under its ID. A game that is not there is reviewed all the same.
// The warning, a *store.NewerError, says that the stored review was left alone.
func Open(env Env, asked library.Entry, opened func(s *Session, warning error)) {
	start, _ := asked.Record.Variant.StartPosition()
	env.Analyst.Judging = asked.Record.Variant.Judging.Rules()
	s := &Session{OnUpdate: func() {}, env: env, found: review.New(start), result: review.New(start), analysis: task.Task{Post: env.Post}}
	line := asked.Record.MainLine()
	s.moves = game.XiangqiMoves(line)
	env.Profile.Entry(asked.ID, func(stored library.Entry, err error) {
		s.own, s.presetPlies = cmp.Or(asked.Own, stored.Own), cmp.Or(asked.Given, stored.Given)
		var warning error
		if err == nil && slices.Equal(stored.Record.MainLine(), line) {
			warning = s.restore(stored)
		}
		opened(s, warning)
	})
}

// restore takes up a stored review. A damaged one is worked out again, and so is a rough part, if that can now be done better.
func (s *Session) restore(stored library.Entry) error {
	restored, err := review.Restore(stored.Attachments[review.Attachment], s.result.Start.Position, s.moves)
	if _, newer := errors.AsType[*store.NewerError](err); newer {
		return err
	}
	if rough := slices.IndexFunc(restored.Moves, func(m review.Move) bool { return m.Rough }); rough >= 0 && s.env.Analyst.Cache != nil {
		restored.Moves = restored.Moves[:rough]
	}
	s.id, s.found, s.result = stored.ID, restored, restored
	s.noteOwnMoves()
	return nil
}

// Moves returns the game's moves.
func (s *Session) Moves() coach.Moves { return s.moves }

// Result returns the verdicts so far.
func (s *Session) Result() review.Review { return s.result }

// Played returns the part of the result that the players answer for.
func (s *Session) Played() review.Review { return s.result.From(s.presetPlies) }

// Preset reports whether a move, counted from 0, came from another record.
func (s *Session) Preset(ply int) bool { return ply < s.presetPlies }

// Complete reports whether every move has its verdict.
func (s *Session) Complete() bool { return len(s.result.Moves) == len(s.moves) }

// Own returns the side that the player had, if that is known.
func (s *Session) Own() (side rules.Color, known bool) {
	own, known := s.own.Side()
	return own.Color(), known
}

// IsOwn reports whether the player made a move, counted from 0.
func (s *Session) IsOwn(ply int) bool {
	own, known := s.Own()
	return known && !s.Preset(ply) && own == s.result.Mover(ply)
}

// Before returns the position in which a move, counted from 0, was played.
func (s *Session) Before(ply int) rules.Position {
	position, _ := s.moves[:ply].PlayFrom(s.result.Start.Position)
	return position
}

// Start analyses the moves that have no verdict yet.
func (s *Session) Start() {
	if s.Complete() {
		return
	}
	soFar := s.found
	s.analysis.Start(func(ctx context.Context, post func(func())) func() {
		// The moves are legal, so it fails only if it is stopped.
		_, _ = s.analyst(post).Finish(ctx, soFar, s.moves, func(r review.Review) {
			post(func() {
				s.found, s.solving = r, 0
				s.save()
			})
		})
		return nil
	})
}

// analyst returns one that reports how far it has come with an ending.
func (s *Session) analyst(post func(func())) review.Analyst {
	a := s.env.Analyst
	a.OnSolving = task.Stepwise(post, func(done float32) {
		s.solving = done
		s.OnUpdate()
	})
	return a
}

// Solving returns how much of an ending has been solved for the next verdict, or 0 if none is being solved.
func (s *Session) Solving() float32 { return s.solving }

// Try returns the work of judging a legal move after some others from the game's start.
func (s *Session) Try(earlier coach.Moves, m rules.Move, judged func(review.Move)) task.Work {
	a, start := s.env.Analyst, s.result.Start.Position
	return func(ctx context.Context, _ func(func())) func() {
		verdict, _ := a.Try(ctx, start, earlier, m) // it fails only if it is stopped
		return func() { judged(verdict) }
	}
}

// Moments returns the plies of the moves that decided the game.
func (s *Session) Moments() []int {
	plies := s.Played().Moments(s.Own())
	for i := range plies {
		plies[i] += s.presetPlies
	}
	return plies
}

// Retry returns what there is to try again at a ply: the move itself or, if it was the opponent's, the answer to it.
func (s *Session) Retry(ply int) (m puzzle.Mistake, ok bool) {
	verdict := s.result.Moves[ply]
	if _, known := s.Own(); !known || s.IsOwn(ply) {
		return puzzle.Mistake{Position: coach.Position{Position: s.Before(ply)}, Played: verdict.Played, Best: verdict.Best}, true
	}
	answer, _ := verdict.Lines()
	if len(answer) < 2 {
		return m, false
	}
	return puzzle.Mistake{Position: coach.Position{Position: s.Before(ply + 1)}, Best: coach.Move{Move: answer[1]}}, true
}

// Stop pauses the analysis until Start.
func (s *Session) Stop() {
	s.analysis.Stop()
	s.solving = 0
}

// save writes what has been found. Verdicts that come meanwhile share the next write, so a slow disk never falls behind.
func (s *Session) save() {
	r := s.found
	if s.saving || len(r.Moves) == len(s.result.Moves) {
		return
	}
	s.saving = true
	s.noteOwnMoves()
	done := func() {
		s.saving, s.result = false, r
		s.OnUpdate()
		s.save()
	}
	if s.id == "" {
		s.env.Profile.AfterWrites(done)
	} else {
		s.env.Profile.Attach(s.id, review.Attachment, r.Stored(), done)
	}
}

// withBlunders returns My mistakes with a side's blunders added.
func (s *Session) withBlunders(side rules.Color) puzzle.Mistakes {
	played := s.found.From(s.presetPlies)
	mistakes, position := s.env.Profile.Mistakes.Get(), played.Start.Position
	for _, m := range played.Moves {
		if m.Grade() == review.Blunder && position.Turn() == side {
			mistakes = mistakes.Add(position, m.Played.Move, m.Best.Move, s.env.Clock.Now())
		}
		position, _ = position.Play(m.Played.Move)
	}
	return mistakes
}

// HasNewBlunders reports whether a side made blunders that My mistakes lacks.
func (s *Session) HasNewBlunders(side rules.Color) bool {
	return !slices.Equal(s.withBlunders(side), s.env.Profile.Mistakes.Get())
}

// AddBlunders adds a side's blunders to My mistakes. Those of the player's own side are added unasked.
func (s *Session) AddBlunders(side rules.Color) {
	if s.HasNewBlunders(side) {
		s.env.Profile.Mistakes.Set(s.withBlunders(side))
	}
}

// noteOwnMoves adds the player's blunders to My mistakes and, once the review is whole, their mistakes to their habits.
func (s *Session) noteOwnMoves() {
	own, known := s.Own()
	if !known {
		return
	}
	s.AddBlunders(own)
	if habits := s.env.Profile.Habits; s.id != "" && len(s.found.Moves) == len(s.moves) && !habits.Get().Has(s.id) {
		habits.Set(habits.Get().With(s.id, s.found.From(s.presetPlies), own))
	}
}
