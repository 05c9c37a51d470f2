package screens

import (
	"bytes"
	"io"
	"sync"

	"fyne.io/fyne/v2"
)

// fakePicker always picks the file that was made last.
type fakePicker struct{ latest *fakeFile }

// fakeFile may be read by an import while an export is still writing it.
type fakeFile struct {
	name    string
	mu      sync.Mutex
	content bytes.Buffer
}

func (f *fakeFile) Read(data []byte) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.content.Read(data)
}

func (f *fakeFile) Write(data []byte) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.content.Write(data)
}

func (f *fakeFile) Close() error { return nil }

func (f *fakePicker) open(_ fyne.Window, chosen func(io.ReadCloser, string, error)) {
	chosen(f.latest, f.latest.name, nil)
}

func (f *fakePicker) create(_ fyne.Window, name string, chosen func(io.WriteCloser, error)) {
	f.latest = &fakeFile{name: name}
	chosen(f.latest, nil)
}

func (p *phone) file() *fakeFile { return p.files.(*fakePicker).latest }
