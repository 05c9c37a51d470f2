package ios

/*
#cgo CFLAGS: -x objective-c -fobjc-arc
#cgo LDFLAGS: -framework Foundation -framework UIKit -framework UniformTypeIdentifiers -framework AVFoundation
#include <stdlib.h>
#include "bridge_ios.h"
*/
import "C"

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime/cgo"
	"unsafe"
)

// answer is how a sheet ended. It is zero if the player cancelled.
type answer struct {
	path  string
	place unsafe.Pointer // a retained NSURL
	err   error
}

func request(answered func(answer)) C.uintptr_t { return C.uintptr_t(cgo.NewHandle(answered)) }

//export chuheAnswered
func chuheAnswered(request C.uintptr_t, path *C.char, place unsafe.Pointer, problem *C.char) {
	a, handle := answer{path: C.GoString(path), place: place}, cgo.Handle(request)
	if problem != nil {
		a.err = errors.New(C.GoString(problem))
	}
	go handle.Value().(func(answer))(a)
	handle.Delete()
}

// PickFile calls chosen with a copy of the file that the player picks, and its name.
func PickFile(chosen func(file io.ReadCloser, name string, err error)) {
	C.chuhePickFile(request(func(a answer) {
		if a.err != nil {
			chosen(nil, "", a.err)
		} else if a.path != "" {
			file, err := os.Open(a.path)
			_ = os.Remove(a.path) // it stays readable while it is open
			chosen(file, filepath.Base(a.path), err)
		}
	}))
}

// CreateFile lets the player put a new file somewhere. What is written gets there at Close.
func CreateFile(name string, chosen func(io.WriteCloser, error)) {
	// The picker can only move a file that exists, and some providers refuse an empty one.
	placeholder, err := stage(name, []byte("\n"))
	if err != nil {
		chosen(nil, err)
		return
	}
	path := cString(placeholder)
	defer C.free(unsafe.Pointer(path))
	C.chuhePickPlace(request(func(a answer) {
		if a.err != nil {
			chosen(nil, a.err)
		} else if a.place != nil {
			draft, err := os.CreateTemp("", "export")
			chosen(export{draft, a.place}, err)
		}
	}), path)
}

// export is a draft in the app's own folder, and the place outside it where that belongs.
type export struct {
	*os.File
	place unsafe.Pointer
}

func (e export) Close() error {
	defer os.Remove(e.Name())
	if err := e.File.Close(); err != nil {
		return err
	}
	draft := cString(e.Name())
	defer C.free(unsafe.Pointer(draft))
	if problem := C.chuheFillPlace(e.place, draft); problem != nil {
		defer C.free(unsafe.Pointer(problem))
		return errors.New(C.GoString(problem))
	}
	return nil
}

// ShareText shows the share sheet, or calls failed.
func ShareText(text string, failed func(error)) { share(text, false, failed) }

// ShareFile is ShareText for a file, whose type iOS takes from its name.
func ShareFile(name string, content []byte, failed func(error)) {
	path, err := stage(name, content)
	if err != nil {
		failed(err)
		return
	}
	share(path, true, failed)
}

func share(textOrPath string, isPath bool, failed func(error)) {
	item := cString(textOrPath)
	defer C.free(unsafe.Pointer(item))
	C.chuheShare(request(func(a answer) {
		if a.err != nil {
			failed(a.err)
		}
	}), item, C.bool(isPath))
}

// stage writes a file under the name that the player will see, in a folder that iOS clears by itself.
func stage(name string, content []byte) (path string, err error) {
	folder, err := os.MkdirTemp("", "outgoing")
	if err != nil {
		return "", err
	}
	path = filepath.Join(folder, name)
	return path, os.WriteFile(path, content, 0o600)
}
