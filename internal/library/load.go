package library

import "errors"

// Load reads the list of games, if no other method has yet, and repairs what it can. It
// returns what is wrong, joined: at most one *DamageError, and an error for each file that
// could not be read, such as a *store.NewerError. The library works all the same, with the
// games that could be read.
//
// Other methods leave a damaged file as it is unless they change a game in it, so
// damage waits on the disk until someone is told of it.
func (l *Library) Load() error { return l.LoadWith(nil) }

// LoadWith is Load, and calls progress, unless it is nil, with the part that has been read, from 0 to 1.
func (l *Library) LoadWith(progress func(float64)) error {
	if err := l.buildIndex(progress); err != nil {
		return err
	}
	l.writing.Lock()
	defer l.writing.Unlock()
	files, err := l.listFolder()
	for _, number := range files.numbers() {
		if l.damaged[number] != nil || len(files[number]) > 0 {
			l.compact(number)
		}
	}
	return errors.Join(append([]error{err, l.damageError()}, l.unread...)...)
}

// compact rewrites a segment without its damaged and deleted lines. If that fails, as it
// does on a full disk, nothing is lost, and the next Load tries again.
func (l *Library) compact(number int) {
	if seg, err := l.openSegment(number); err == nil {
		_ = l.writeSegment(seg)
	}
}

// buildIndex reads every segment, once. It fails only if the folder cannot be listed.
func (l *Library) buildIndex(progress func(float64)) error {
	l.loading.Lock()
	defer l.loading.Unlock()
	if l.loaded {
		return nil
	}
	files, err := l.listFolder()
	if err != nil {
		return err
	}
	for i, number := range files.numbers() {
		if progress != nil {
			progress(float64(i) / float64(len(files)))
		}
		seg, err := l.readSegment(number, files)
		if err != nil {
			l.unread = append(l.unread, err)
			continue
		}
		l.index(seg)
		l.noteDamage(seg)
	}
	l.loaded = true
	return nil
}
