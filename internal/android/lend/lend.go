// Package lend keeps the one file that is being shared with other apps.
//
// All is on the disk, because Android may ask for the file from a process that was started for nothing else.
package lend

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/url"
	"os"
	"path/filepath"
)

// Folder holds the file and its description, and nothing else.
type Folder string

// File describes what is lent.
type File struct {
	// URI cannot be guessed, and is new each time, so that leave to read one file never covers the next.
	URI       string
	Name      string
	MediaType string
	Size      int64
}

// Path is where the content is. Nothing that another app sends becomes part of it.
func (f Folder) Path() string { return filepath.Join(string(f), "content") }

func (f Folder) description() string { return filepath.Join(string(f), "description.json") }

// Lend replaces the file that was lent before.
func (f Folder) Lend(authority, name, mediaType string, content []byte) (File, error) {
	// Some apps take the name from the address.
	file := File{"content://" + authority + "/" + rand.Text() + "/" + url.PathEscape(name), name, mediaType, int64(len(content))}
	description, err := json.Marshal(file)
	if err := errors.Join(err, os.RemoveAll(string(f)), os.MkdirAll(string(f), 0o700)); err != nil {
		return File{}, err
	}
	if err := os.WriteFile(f.Path(), content, 0o600); err != nil {
		return File{}, err
	}
	return file, os.WriteFile(f.description(), description, 0o600)
}

// Find returns the file if uri is its address.
func (f Folder) Find(uri string) (File, bool) {
	var file File
	description, err := os.ReadFile(f.description())
	if err != nil || json.Unmarshal(description, &file) != nil || file.URI != uri {
		return File{}, false
	}
	return file, true
}
