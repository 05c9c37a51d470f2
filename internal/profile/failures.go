package profile

import (
	"errors"
	"slices"

	"chuhe/internal/store"
)

// failure is one thing that could not be saved.
type failure struct {
	key string
	err error
}

type failures []failure

func (f failures) first(wanted func(key string) bool) error {
	for _, failure := range f {
		if wanted(failure.key) {
			return failure.err
		}
	}
	return nil
}

func (f failures) of(key string) error { return f.first(func(k string) bool { return k == key }) }

// mayPass reports whether trying again could help. A file from a newer release is never replaced.
func (f failures) mayPass() bool {
	return slices.ContainsFunc(f, func(failure failure) bool {
		_, newer := errors.AsType[*store.NewerError](failure.err)
		return !newer
	})
}

func (f failures) causes() (causes []string) {
	for _, failure := range f {
		causes = append(causes, causeOf(failure.err))
	}
	return causes
}

// causeOf is the same for errors that the player would see as one problem.
func causeOf(err error) string {
	if store.IsFull(err) {
		return "full"
	}
	return err.Error()
}
