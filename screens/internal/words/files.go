package words

import (
	"errors"
	"io/fs"
	"syscall"

	"chuhe/internal/android"
	"chuhe/internal/record"
	"chuhe/internal/store"
)

// ReadProblem explains why a file from outside the app was not imported.
func (w *Words) ReadProblem(err error) string {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return w.Text("file.missing")
	case errors.Is(err, fs.ErrPermission):
		return w.Text("file.read_denied")
	case errors.Is(err, syscall.EISDIR):
		return w.Text("file.folder")
	case store.IsFull(err):
		return w.Text("file.no_room_to_import")
	}
	return w.otherProblem(err)
}

// WriteProblem explains why a file was not saved or shared.
func (w *Words) WriteProblem(err error) string {
	switch {
	case store.IsFull(err):
		return w.Text("export.no_room")
	case errors.Is(err, fs.ErrNotExist):
		return w.Text("file.place_gone")
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return w.Text("file.write_denied")
	}
	return w.otherProblem(err)
}

// otherProblem gives the system's own words for a cause that the app has none for.
func (w *Words) otherProblem(err error) string {
	switch {
	case errors.Is(err, android.ErrProvider):
		return w.Text("file.provider_failed")
	case errors.Is(err, android.ErrNoApp):
		return w.Text("file.no_app")
	}
	_, inRecord := errors.AsType[*record.Error](err)
	_, newer := errors.AsType[*store.NewerError](err)
	if inRecord || newer {
		return w.Fault(err)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err // the path may be a descriptor's number, or a temporary copy's
	}
	return w.Text("file.system_reports", OneLine(err.Error()))
}
