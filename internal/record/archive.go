package record

import (
	"archive/zip"
	"bytes"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

// A phone's picker gives one file at a time, so a folder of records travels as a ZIP archive.

func isArchive(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// readArchive reads the files in the order of their names. Unpacked, they count as one file towards MaxFileSize.
func readArchive(data []byte, yield func(Reading) bool) {
	files, fault := recordFiles(data)
	if fault != nil {
		yield(failure(fault))
		return
	}
	for i, file := range files {
		yieldNamed := func(r Reading) bool {
			r.File, r.Progress = file.Name, (float64(i)+r.Progress)/float64(len(files))
			return yield(r)
		}
		content, err := unpack(file)
		if err != nil && !yieldNamed(failure(&Error{Reason: BadArchive})) || err == nil && !readFile(content, yieldNamed) {
			return
		}
	}
}

func recordFiles(data []byte) ([]*zip.File, *Error) {
	archive, _ := zip.NewReader(bytes.NewReader(data), int64(len(data))) // no name is used as a path, so none is unsafe
	if archive == nil {
		return nil, &Error{Reason: BadArchive}
	}
	decodeNames(archive.File)
	files := slices.DeleteFunc(archive.File, isClutter)
	if len(files) == 0 || slices.ContainsFunc(files, marksDocument) {
		return nil, &Error{Reason: NoRecord}
	}
	var size uint64
	for _, file := range files {
		// A file that is larger than it claims fails to unpack.
		if size += min(file.UncompressedSize64, MaxFileSize+1); size > MaxFileSize {
			return nil, &Error{Reason: TooLarge}
		}
	}
	slices.SortStableFunc(files, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	return files, nil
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

func unpack(file *zip.File) ([]byte, error) {
	content, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return Load(content)
}
