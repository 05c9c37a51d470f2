// Package librarypage lists the player's games, and imports and exports them.
package librarypage

import (
	"errors"
	"strings"

	"chuhe/internal/clock"
	"chuhe/internal/library"
	"chuhe/rules"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/words"
)

// Opener opens the library. It remembers between visits what it has said of the library's files.
type Opener struct {
	Env   *shell.Env
	Kinds kinds.Registry

	reported string
	// arrived is what other apps have handed over in the last moment.
	arrived   []library.Source
	gathering clock.Timer
}

// NewOpener returns the app's one Opener.
func NewOpener(env *shell.Env, registry kinds.Registry) *Opener {
	return &Opener{Env: env, Kinds: registry, gathering: env.NewTimer()}
}

// Open shows the whole library.
func (o *Opener) Open() { o.open(place{}) }

// OpenAt lists the games of a collection that reach a position.
func (o *Opener) OpenAt(position rules.Position, in library.Collection) {
	o.open(place{collection: in, position: &position})
}

func (o *Opener) open(at place) { o.Env.Nav.Open(&page{env: o.Env, opener: o, place: at}) }

// report tells what is wrong with the library's files, unless it has said just that before.
func (o *Opener) report(err error) {
	text := strings.Join(problemTexts(o.Env.Words, err), "\n")
	if err != nil && err.Error() != o.reported {
		o.reported = err.Error()
		o.Env.Dialogs.Tell(o.Env.Text("storage.title"), text)
	}
}

// problemTexts takes apart what errors.Join has put together.
func problemTexts(w *words.Words, err error) (texts []string) {
	var parts []error
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		parts = joined.Unwrap()
	} else if damage, ok := errors.AsType[*library.DamageError](err); ok {
		parts, texts = damage.Files, []string{w.Text("library.damaged", damage.Games)}
		if damage.Games == 0 {
			texts = nil
		}
	} else if err != nil {
		return []string{w.StorageProblem(err)}
	}
	for _, part := range parts {
		texts = append(texts, problemTexts(w, part)...)
	}
	return texts
}
