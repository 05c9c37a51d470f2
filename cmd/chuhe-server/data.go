package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strconv"

	"chuhe/internal/store"
)

// openData locks the folder that -data names, or else the default one, and checks that it can be written.
func openData(path string, port int, logger *log.Logger) (folder store.Folder, unlock func(), err error) {
	if path == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return "", nil, fmt.Errorf("name a folder with -data: %w", err)
		}
		// Two rooms on one machine must not share their games.
		path = filepath.Join(config, "chuhe-server", strconv.Itoa(port))
	}
	unlock, lockErr := store.Lock(path)
	if errors.Is(lockErr, store.ErrLocked) {
		return "", nil, fmt.Errorf("another copy of Chuhe or chuhe-server is using the folder %q; stop it, or choose another folder with -data", path)
	}
	if lockErr != nil {
		unlock = func() {}
	}
	if err := tryWriting(store.Folder(path)); err != nil {
		unlock()
		return "", nil, fmt.Errorf("games cannot be saved in %q; choose another folder with -data: %w", path, err)
	}
	if lockErr != nil {
		logger.Printf("the folder cannot be locked, so take care to start no second server on it: %v", lockErr)
	}
	return store.Folder(path), unlock, nil
}

// tryWriting lets a full disk pass: the games on it can still be finished.
func tryWriting(folder store.Folder) error {
	const name = "room/trial"
	if err := folder.Write(name, nil); err != nil && !store.IsFull(err) {
		return err
	}
	return folder.Remove(name)
}
