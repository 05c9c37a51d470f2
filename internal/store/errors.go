package store

import (
	"errors"
	"fmt"
	"slices"
)

// DamagedError reports a file that made no sense and was moved to KeptAs.
type DamagedError struct {
	Name, KeptAs string
	Cause        error
}

func (e *DamagedError) Error() string {
	return fmt.Sprintf("%s is damaged (%v) and was set aside as %s", e.Name, e.Cause, e.KeptAs)
}

func (e *DamagedError) Unwrap() error { return e.Cause }

// NewerError reports a file that a later release wrote. It is neither read nor replaced.
type NewerError struct {
	Name    string
	Version int
}

func (e *NewerError) Error() string {
	return fmt.Sprintf("%s has format %d, from a newer release of Chuhe, and was left untouched", e.Name, e.Version)
}

// IsFull reports whether err means that there is no room left on the disk.
func IsFull(err error) bool {
	return slices.ContainsFunc(fullErrors, func(full error) bool { return errors.Is(err, full) })
}
