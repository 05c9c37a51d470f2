package shell

import (
	"cmp"
	"io"
)

// SaveFile asks where, and fills the file in the background, after the saves before it.
// It calls saved if that worked and the file closed well, and otherwise says why not.
func (e *Env) SaveFile(name string, fill func(io.Writer) error, saved func()) {
	finish := func(err error) {
		if err != nil {
			e.Dialogs.Tell(e.Text("export.failed"), e.Words.WriteProblem(err))
		} else {
			saved()
		}
	}
	e.Platform.CreateFile(name, func(file io.WriteCloser, err error) {
		e.Post(func() {
			if err != nil {
				finish(err)
				return
			}
			e.Profile.Aside(func() error { return cmp.Or(fill(file), file.Close()) }, finish)
		})
	})
}
