package android

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"sync"
	"syscall"

	"chuhe/internal/android/api"
	"chuhe/internal/android/jni"
)

// document is a file of another app. It is read and written by its descriptor, so that errors are the system's own.
type document struct {
	file    *os.File
	writing bool

	mu sync.Mutex
	// parcel stays open, since a provider at the other end of a pipe reports its failure through it.
	parcel jni.Object
}

// readDocument can wait as long as a download takes.
func readDocument(uri string) Received {
	d := &document{}
	if err := d.open(uri, "r"); err != nil {
		return Received{Err: err}
	}
	return Received{File: d, Name: documentName(uri)}
}

func writeDocument(uri string) (io.WriteCloser, error) {
	d := &document{writing: true}
	err := d.open(uri, "wt")
	if err != nil { // some providers know no "t", and truncate without it
		err = d.open(uri, "w")
	}
	if err != nil {
		return nil, err
	}
	return d, nil
}

func (d *document) open(uri, mode string) error {
	if !strings.HasPrefix(uri, api.ContentScheme+"://") { // a file: address could name the app's own private files
		return fmt.Errorf("%w: %w", ErrProvider, fs.ErrPermission)
	}
	return askProvider(func(e *jni.Env) {
		parcel := e.Call(api.OpenDescriptor, e.Call(api.ContentResolver, application), e.Call(api.ParseURI, uri), mode)
		number := e.Call(api.DescriptorNumber, parcel).Int()
		if e.Failed() {
			return
		}
		copied, err := syscall.Dup(number)
		if err != nil {
			e.Call(api.CloseDescriptor, parcel)
			e.Fail(err)
			return
		}
		d.file = os.NewFile(uintptr(copied), "document")
		e.Keep(&d.parcel, parcel.Object())
	})
}

func askProvider(work func(*jni.Env)) error {
	err := logged("a file of another app", jni.Attached(work))
	if err == nil {
		return nil
	}
	if strings.Contains(err.Error(), "ENOSPC") { // Java has no exception for it, and calls it a missing file
		return syscall.ENOSPC
	}
	return fmt.Errorf("%w: %w", ErrProvider, err)
}

// Read tells the end of the file from a provider that gave up halfway.
func (d *document) Read(data []byte) (int, error) {
	count, err := d.file.Read(data)
	if err == io.EOF {
		err = cmp.Or(d.check(), err)
	}
	return count, err
}

func (d *document) Write(data []byte) (int, error) { return d.file.Write(data) }

// Close fails unless what was written is stored, as far as that can be known.
func (d *document) Close() error {
	var unstored error
	if d.writing {
		unstored = d.file.Sync()
		if errors.Is(unstored, syscall.EINVAL) || errors.Is(unstored, errors.ErrUnsupported) {
			unstored = nil // a pipe
		}
		unstored = cmp.Or(unstored, d.check())
	}
	return cmp.Or(unstored, d.file.Close(), d.release())
}

func (d *document) check() error {
	return d.withParcel(func(e *jni.Env) {
		if err := e.Try(func(e *jni.Env) { e.Call(api.CheckDescriptor, d.parcel) }); !errors.Is(err, jni.ErrDetached) {
			e.Fail(err)
		}
	})
}

func (d *document) release() error {
	return d.withParcel(func(e *jni.Env) {
		e.Call(api.CloseDescriptor, d.parcel)
		e.Keep(&d.parcel, 0)
	})
}

func (d *document) withParcel(work func(*jni.Env)) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.parcel == 0 {
		return fs.ErrClosed
	}
	return askProvider(work)
}

// documentName returns "" if the provider tells none.
func documentName(uri string) (name string) {
	_ = logged("a file's name", jni.Attached(func(e *jni.Env) {
		columns := e.Array(api.String, e.String(api.NameColumn))
		cursor := e.Call(api.Query, e.Call(api.ContentResolver, application), e.Call(api.ParseURI, uri), columns, nil, nil, nil).Object()
		if cursor == 0 {
			return
		}
		try(e, "a file's name", func(e *jni.Env) {
			if column := e.Call(api.ColumnIndex, cursor, api.NameColumn).Int(); column >= 0 && e.Call(api.MoveToFirst, cursor).Bool() {
				name = e.Text(e.Call(api.ColumnText, cursor, column))
			}
		})
		e.Call(api.CloseCursor, cursor)
	}))
	return name
}
