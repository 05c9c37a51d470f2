package library

import (
	"context"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"

	"chuhe/internal/store"
)

// Source is a file or a text to import.
type Source struct {
	Name string // of the file, or empty
	Open func() (io.ReadCloser, error)
}

// Opened is the source for a file that is open already, or that err kept from opening.
func Opened(file io.ReadCloser, name string, err error) Source {
	return Source{Name: name, Open: func() (io.ReadCloser, error) { return file, err }}
}

// FromText is the source for a text that was pasted or shared.
func FromText(text string) Source { return Opened(io.NopCloser(strings.NewReader(text)), "", nil) }

// FromPath is the source for a file on this device.
func FromPath(name string) Source {
	return Source{Name: filepath.Base(name), Open: func() (io.ReadCloser, error) {
		if info, err := os.Stat(name); err == nil && info.IsDir() {
			return nil, syscall.EISDIR // which not every system would say of its own accord
		}
		return os.Open(name)
	}}
}

// Failure is why one of several files could not be read.
type Failure struct {
	Name string
	Err  error
}

// ImportAll is Import for one or more sources, each of which it opens and closes. Among several, a file
// that fails is listed in the report and does not affect the others, unless the disk is full.
func (l *Library) ImportAll(ctx context.Context, sources []Source, progress func(Report)) (Report, error) {
	b := l.newBatch(progress)
	b.files = len(sources)
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var last error
	for i, source := range sources {
		b.filesDone = i
		switch err := b.readSource(ctx, source); {
		case err == nil:
		case len(sources) == 1 || ctx.Err() != nil || store.IsFull(err):
			stop(err) // the rest are only closed
			last = context.Cause(ctx)
		case len(b.Failed) < maxFaulty:
			b.Failed = append(b.Failed, Failure{source.Name, err})
		default:
			b.UnlistedFiles++
		}
	}
	return b.finish(last)
}

func (b *batch) readSource(ctx context.Context, source Source) error {
	file, err := source.Open()
	if err != nil {
		return err
	}
	defer file.Close()
	listed := len(b.Faulty)
	err = b.readFile(ctx, file, source.Name)
	if b.files > 1 {
		for i := listed; i < len(b.Faulty); i++ {
			b.Faulty[i].File = path.Join(source.Name, b.Faulty[i].File)
		}
	}
	return err
}
