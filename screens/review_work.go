package screens

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"chuhe/internal/coach"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/coach/review"
	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/internal/store"
	"chuhe/rules"
	"chuhe/screens/internal/ui"
)

// reviewing is the analysis of one game: it runs in the background, and saves each verdict before it is shown.
type reviewing struct {
	*app
	// id is the game's in the library, or empty if the review must not be kept there.
	id    string
	moves coach.Moves
	// found is all that the analysis has reported, and result as much of it as has been saved.
	found, result review.Review
	saving        bool
	// own is the side that the player had, if that is known.
	own []rules.Color
	// given counts the first moves, which came from another record.
	given    int
	analysis errand
	onUpdate func()
}

func canReview(kind game.Kind, plies int) bool { return kind == game.Xiangqi && plies > 0 }

// openReview reviews the main line of a record, going on from what the library has under its id.
func (a *app) openReview(id string, r *record.Record) {
	a.reviewEntry(library.Entry{ID: id, Record: r})
}

// reviewEntry is openReview for a caller who knows which moves were the player's, though the library may not.
func (a *app) reviewEntry(asked library.Entry) {
	id, r := asked.ID, asked.Record
	start, _ := r.Variant.StartPosition() // the record has been played through
	variant, line, from := r.Variant, r.MainLine(), a.visits[len(a.visits)-1]
	w := &reviewing{app: a, found: review.New(start), result: review.New(start)}
	for _, move := range line {
		w.moves = append(w.moves, xiangqiMove(move))
	}
	a.writes.Add(func() {
		entry, err := a.library.Get(id)
		a.post(func() {
			if from != a.visits[len(a.visits)-1] {
				return
			}
			w.given = cmp.Or(asked.Given, entry.Given)
			if side, known := cmp.Or(asked.Own, entry.Own).Side(); known {
				w.own = []rules.Color{side.Color()}
			}
			// A game that could not be kept is reviewed all the same.
			if err == nil && slices.Equal(entry.Record.MainLine(), line) {
				w.restore(id, entry.Attachments[review.Attachment])
			}
			a.open(a.newReviewPage(w, record.New(variant, line...)))
		})
	})
}

// restore takes up a stored review. A damaged one is worked out again, and a newer one is left as it is.
func (w *reviewing) restore(id string, attachment []byte) {
	var err error
	w.result, err = review.Restore(attachment, w.result.Start.Position, w.moves)
	w.found = w.result
	if _, newer := errors.AsType[*store.NewerError](err); newer {
		w.toast(w.storageProblem(err))
	} else {
		w.id = id
	}
	w.adoptBlunders(w.result, w.own...)
}

func (w *reviewing) complete() bool { return len(w.result.Moves) == len(w.moves) }

// played is the part of the result that the players answer for.
func (w *reviewing) played() review.Review { return w.result.From(w.given) }

func (w *reviewing) start() {
	if w.complete() {
		return
	}
	analyst, sofar := review.Analyst{Engine: w.searcher, Nodes: w.reviewNodes}, w.found
	w.analysis.start(w.app, func(ctx context.Context) func() {
		// The moves are legal, so it fails only if it is stopped.
		_, _ = analyst.Finish(ctx, sofar, w.moves, func(r review.Review) {
			w.post(func() {
				if ctx.Err() == nil {
					w.found = r
					w.save()
				}
			})
		})
		return func() {}
	})
}

// save writes what has been found. Verdicts that come meanwhile share the next write, so a slow disk never falls behind.
func (w *reviewing) save() {
	r, id := w.found, w.id
	if w.saving || len(r.Moves) == len(w.result.Moves) {
		return
	}
	w.saving = true
	w.adoptBlunders(r, w.own...)
	w.write(func() error {
		if id == "" {
			return nil
		}
		return w.library.Attach(id, review.Attachment, r.Stored())
	}, func() {
		w.saving, w.result = false, r
		w.onUpdate()
		w.save()
	})
}

// withBlunders returns My mistakes with the blunders of some sides added.
func (w *reviewing) withBlunders(r review.Review, sides ...rules.Color) puzzle.Mistakes {
	r = r.From(w.given)
	mistakes, position := w.mistakes, r.Start.Position
	for _, m := range r.Moves {
		if m.Grade() == review.Blunder && slices.Contains(sides, position.Turn()) {
			mistakes = mistakes.Add(position, m.Played.Move, m.Best.Move, w.clock.Now())
		}
		position, _ = position.Play(m.Played.Move)
	}
	return mistakes
}

func (w *reviewing) adoptBlunders(r review.Review, sides ...rules.Color) {
	if mistakes := w.withBlunders(r, sides...); !slices.Equal(mistakes, w.mistakes) {
		keep(w.app, puzzle.SavedMistakes, &w.mistakes, mistakes, nil)
	}
}

// before returns the position in which a move, counted from 0, was played.
func (w *reviewing) before(ply int) rules.Position {
	position, _ := w.moves[:ply].PlayFrom(w.result.Start.Position)
	return position
}

func (w *reviewing) colorName(color rules.Color) string {
	return w.sideName(game.Xiangqi, game.SideOf(color))
}

// playerName calls the player's own side "You".
func (w *reviewing) playerName(color rules.Color) string {
	if slices.Contains(w.own, color) {
		return w.text("coach.you")
	}
	return w.colorName(color)
}

// isOwn reports whether the player made a move, counted from 0.
func (w *reviewing) isOwn(ply int) bool {
	return ply >= w.given && slices.Contains(w.own, w.result.Mover(ply))
}

// moverName says who made a move, counted from 0.
func (w *reviewing) moverName(ply int) string {
	if w.isOwn(ply) {
		return w.text("coach.you")
	}
	return w.colorName(w.result.Mover(ply))
}

// explanation says what is wrong with a move and which was better, or else how the game stands.
func (w *reviewing) explanation(ply int) string {
	m, before := w.result.Moves[ply], w.before(ply)
	if m.Claim.Kind == "" {
		after, _ := before.Play(m.Played.Move)
		if name := w.mateText(after); name != "" {
			return name
		}
		return w.text("review.chances", w.colorName(before.Turn()), int(100*m.After+0.5))
	}
	sentence := w.claimText(m.Claim, before, w.moverName(ply))
	if m.Claim.Kind == coach.Better {
		return sentence
	}
	return w.text("review.sentences", sentence, w.text("review.better", ui.Unbroken(w.moveText(before, m.Best.Move))))
}
