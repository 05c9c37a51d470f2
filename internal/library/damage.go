package library

import (
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"

	"chuhe/internal/store"
)

// DamageError reports the damage that has been found in the library since the program started.
type DamageError struct {
	// Games counts the games that could not be read, in all files. It is 0 if the damage
	// touched no game, and may be too low if a file has lost its heading too.
	Games int
	// Files has an error for each damaged file: a *store.DamagedError that names the
	// copy that was set aside, or else the reason why no copy could be made.
	Files []error
}

func (e *DamageError) Error() string {
	return fmt.Sprintf("the library is damaged, and %d of its games cannot be read: %v", e.Games, e.Unwrap())
}

func (e *DamageError) Unwrap() error { return errors.Join(e.Files...) }

// damagedFile is what is known of one damaged segment.
type damagedFile struct {
	games    int
	checksum uint32 // of the whole file
	err      error
	copied   bool
}

func (l *Library) noteDamage(seg *segment) {
	if seg.damage == nil {
		delete(l.damaged, seg.number)
		return
	}
	sum := crc32.ChecksumIEEE(seg.data)
	if known := l.damaged[seg.number]; known == nil || known.checksum != sum {
		l.damaged[seg.number] = &damagedFile{
			games: seg.lost, checksum: sum, err: fmt.Errorf("%s is damaged: %w", segmentName(seg.number), seg.damage),
		}
	}
}

func (l *Library) noteRepair(number int) {
	if file := l.damaged[number]; file != nil {
		l.repaired = append(l.repaired, file)
		delete(l.damaged, number)
	}
}

// setAside copies a segment to safety if it is damaged. It is copied rather than
// moved, so that a kill hides none of its sound games.
func (l *Library) setAside(seg *segment) error {
	l.noteDamage(seg)
	file, name := l.damaged[seg.number], segmentName(seg.number)
	if file == nil || file.copied {
		return nil
	}
	if err := l.store.Disk().Write(name+".copy", seg.data); err != nil {
		file.err = fmt.Errorf("%s is damaged (%v) and cannot be set aside: %w", name, seg.damage, err)
		return file.err
	}
	file.err = l.store.SetAside(name+".copy", seg.damage)
	damaged, copied := errors.AsType[*store.DamagedError](file.err)
	if !copied {
		return file.err
	}
	damaged.Name, file.copied = name, true
	return nil
}

// damageError returns a *DamageError, or nil.
func (l *Library) damageError() error {
	files := slices.Clone(l.repaired)
	for _, number := range slices.Sorted(maps.Keys(l.damaged)) {
		files = append(files, l.damaged[number])
	}
	if len(files) == 0 {
		return nil
	}
	report := &DamageError{}
	for _, file := range files {
		report.Games += file.games
		report.Files = append(report.Files, file.err)
	}
	return report
}
