package app

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/library"
	"chuhe/screens/internal/platform"
)

func (a *App) receive(received platform.Received) {
	if received.File == nil && received.Err == nil {
		a.importSource(library.FromText(received.Text))
	} else {
		a.importSource(library.Opened(received.File, received.Name, received.Err))
	}
}

// OpenFiles imports files of this computer, as if another app had opened them with this one.
func (a *App) OpenFiles(paths ...string) {
	for _, path := range paths {
		a.importSource(library.FromPath(path))
	}
}

func (a *App) dropped(_ fyne.Position, files []fyne.URI) {
	for _, file := range files {
		a.OpenFiles(file.Path())
	}
}

func (a *App) importSource(source library.Source) {
	if a.Env.Nav.IsTop(a.welcome) {
		a.Env.Nav.Back() // which skips it
	}
	a.library.Receive(source)
}
