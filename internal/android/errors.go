package android

import "errors"

// One of these is in every error that began as an exception. The rest of such an error's text is Java's, and not for players.
var (
	ErrProvider = errors.New("the file's provider failed")
	ErrNoApp    = errors.New("the picker or the sheet did not open")
)
