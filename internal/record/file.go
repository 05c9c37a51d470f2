package record

import (
	"bytes"
	"context"
	"errors"
	"io"
	"iter"
	"os"
)

// File is a file of records in any format and encoding, or an archive of such files.
type File struct {
	content *io.SectionReader
	copy    *os.File // the temporary copy of a long stream, or nil
}

// maxBuffered is the longest stream that is held in memory.
const maxBuffered = 32 << 20

func inMemory(data []byte) *File {
	return &File{content: io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))}
}

// Open prepares the rest of r for reading. A file on disk is read where it is.
// A phone's picker and a pipe give a stream of unknown length, whereas progress
// needs the length and an archive is read from its end. So a stream is copied
// first: into memory, or if it is long into a temporary file.
func Open(ctx context.Context, r io.Reader) (*File, error) {
	if content := sectionOf(r); content != nil {
		return &File{content: content}, nil
	}
	return openStream(WithContext(ctx, r), maxBuffered)
}

// sectionOf returns nil unless r can be read at any offset.
func sectionOf(r io.Reader) *io.SectionReader {
	file, ok := r.(interface {
		io.ReaderAt
		io.Seeker
	})
	if !ok {
		return nil
	}
	start, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return nil
	}
	if _, err := file.ReadAt(make([]byte, 1), start); err != nil {
		return nil // a folder, or an empty file
	}
	end, err := file.Seek(0, io.SeekEnd)
	if err != nil || end <= start {
		return nil // a device
	}
	return io.NewSectionReader(file, start, end-start)
}

func openStream(r io.Reader, buffered int64) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(r, buffered))
	if err != nil {
		return nil, err
	}
	head := &source{data: data[:min(len(data), blockSize)]}
	if int64(len(data)) < buffered || !isArchive(data) && formatOf(head).refused {
		return inMemory(data), nil
	}
	limit := int64(MaxCollectionSize)
	if checkSize(head, limit) != nil {
		limit = MaxFileSize
	}
	f := &File{}
	if f.copy, err = os.CreateTemp("", "chuhe-import-"); err != nil {
		return nil, err
	}
	_ = os.Remove(f.copy.Name()) // so that a kill leaves nothing behind; on Windows, Close removes it
	size, err := io.Copy(f.copy, io.LimitReader(io.MultiReader(bytes.NewReader(data), r), limit+1))
	if err != nil {
		return nil, errors.Join(err, f.Close())
	}
	f.content = io.NewSectionReader(f.copy, 0, size)
	return f, nil
}

// Games yields the games. It yields at least once: a file without a game gives a fault whose Game is 0.
func (f *File) Games() iter.Seq[Reading] {
	return func(yield func(Reading) bool) {
		signature := make([]byte, len(archiveSignature))
		if _, err := f.content.ReadAt(signature, 0); err == nil && isArchive(signature) {
			readArchive(f.content, yield)
		} else {
			readFile(io.NewSectionReader(f.content, 0, f.content.Size()), f.content.Size(), yield)
		}
	}
}

// Close deletes the temporary copy, if there is one. It does not close the reader that was opened.
func (f *File) Close() error {
	if f.copy == nil {
		return nil
	}
	defer os.Remove(f.copy.Name())
	return f.copy.Close()
}

// WithContext returns a reader that fails once ctx is cancelled.
func WithContext(ctx context.Context, r io.Reader) io.Reader {
	return readerFunc(func(p []byte) (int, error) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		return r.Read(p)
	})
}

type readerFunc func(p []byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }
