package record

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

// A phone's picker gives one file at a time, so a folder of records travels as a ZIP archive.

const archiveSignature = "PK\x03\x04"

func isArchive(data []byte) bool { return bytes.HasPrefix(data, []byte(archiveSignature)) }

// readArchive reads the files in the order of their names. A fault of one file does not affect the others.
func readArchive(content *io.SectionReader, yield func(Reading) bool) {
	files, fault := recordFiles(content)
	if fault != nil {
		yield(failure(fault))
		return
	}
	var total, done float64
	for _, file := range files {
		total += weight(file)
	}
	u := &unpacker{left: MaxCollectionSize}
	for _, file := range files {
		more := u.read(file, func(r Reading) bool {
			r.File, r.Progress = file.Name, (done+r.Progress*weight(file))/total
			return yield(r)
		})
		if !more || u.left < 0 {
			return
		}
		done += weight(file)
	}
}

// weight is a file's share of the progress.
func weight(file *zip.File) float64 {
	return float64(min(file.UncompressedSize64, MaxCollectionSize) + 1)
}

// An unpacker holds an archive's files to MaxCollectionSize together. It counts
// what is unpacked, which of a film or another unrelated file is only the first block.
type unpacker struct{ left int64 }

func (u *unpacker) read(file *zip.File, yield func(Reading) bool) (more bool) {
	content, err := file.Open()
	if err != nil {
		return yield(failure(&Error{Reason: BadArchive}))
	}
	defer content.Close()
	counted := readerFunc(func(p []byte) (int, error) {
		n, err := content.Read(p)
		u.left -= int64(n)
		switch {
		case u.left < 0:
			err = &Error{Reason: CollectionTooLarge}
		case err != nil && err != io.EOF:
			err = &Error{Reason: BadArchive} // also for a file that is larger than it claims
		}
		return n, err
	})
	return readFile(counted, int64(min(file.UncompressedSize64, MaxCollectionSize+1)), yield)
}

func recordFiles(content *io.SectionReader) ([]*zip.File, *Error) {
	files, fault := listArchive(content)
	if fault != nil {
		return nil, fault
	}
	decodeNames(files)
	files = slices.DeleteFunc(files, isClutter)
	switch {
	case len(files) == 0 || slices.ContainsFunc(files, marksDocument):
		return nil, &Error{Reason: NoRecord}
	case len(files) > MaxArchiveFiles:
		return nil, &Error{Reason: TooManyFiles}
	case sizeToLoad(files) > MaxCollectionSize:
		return nil, &Error{Reason: CollectionTooLarge}
	}
	sortNaturally(files)
	return files, nil
}

// sizeToLoad leaves out the files that are too large to be loaded whole.
func sizeToLoad(files []*zip.File) (size uint64) {
	for _, file := range files {
		if file.UncompressedSize64 <= MaxFileSize {
			size += file.UncompressedSize64
		}
	}
	return size
}

func listArchive(content *io.SectionReader) ([]*zip.File, *Error) {
	if content.Size() > MaxCollectionSize {
		return nil, &Error{Reason: CollectionTooLarge}
	}
	directory := &directoryReader{ReaderAt: content, left: maxDirectorySize}
	archive, _ := zip.NewReader(directory, content.Size()) // no name is used as a path, so none is unsafe
	switch {
	case directory.left < 0:
		return nil, &Error{Reason: TooManyFiles}
	case archive == nil:
		return nil, &Error{Reason: BadArchive}
	}
	directory.listed = true
	return archive.File, nil
}

// maxDirectorySize has room for MaxArchiveFiles long names.
const maxDirectorySize = 256 * MaxArchiveFiles

// A directoryReader stops package zip, which loads an archive's whole directory, from filling the memory.
type directoryReader struct {
	io.ReaderAt
	left   int
	listed bool
}

func (d *directoryReader) ReadAt(p []byte, offset int64) (int, error) {
	if !d.listed {
		d.left -= len(p)
	}
	if d.left < 0 {
		return 0, &Error{Reason: TooManyFiles}
	}
	return d.ReaderAt.ReadAt(p, offset)
}

// decodeNames reads the names that Windows wrote in its local encoding.
func decodeNames(files []*zip.File) {
	local := slices.DeleteFunc(slices.Clone(files), func(file *zip.File) bool { return utf8.ValidString(file.Name) && !file.NonUTF8 })
	var names []byte
	for _, file := range local {
		names = append(append(names, file.Name...), '\n')
	}
	encoding := guessEncoding(names)
	for _, file := range local {
		file.Name = decodeAs(encoding, []byte(file.Name))
	}
}

// isClutter tells the folders, and the files that systems leave in them.
func isClutter(file *zip.File) bool {
	name := strings.ToLower(path.Base(file.Name))
	return strings.HasSuffix(file.Name, "/") || name[0] == '.' || name == "thumbs.db" || name == "desktop.ini"
}

// marksDocument tells an office document or an e-book, which are archives too.
func marksDocument(file *zip.File) bool {
	return file.Name == "[Content_Types].xml" || file.Name == "mimetype"
}
