package endgame

import (
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"slices"

	"chuhe/internal/store"
)

// Set is the built-in tables, and those of one larger ending. A nil *Set has the built-in ones alone.
// It never changes, so goroutines may share it.
type Set struct{ tables map[Material]*table }

func (s *Set) table(m Material) *table {
	if s != nil && s.tables[m] != nil {
		return s.tables[m]
	}
	if unpack := builtIn()[m]; unpack != nil {
		return unpack()
	}
	return nil
}

// Has reports whether the set knows an ending, whichever side wins it.
func (s *Set) Has(m Material) bool {
	for _, attack := range [...]Material{m, m.swapped()} {
		if attack[attacker].Attackers() > 0 && builtIn()[attack] == nil && (s == nil || s.tables[attack] == nil) {
			return false
		}
	}
	return true
}

// needed lists the tables of an ending, each after those that its captures lead to.
func needed(m Material) (all []Material) {
	var add func(Material)
	add = func(m Material) {
		if m[attacker].Attackers() > 0 && !slices.Contains(all, m) {
			for _, rest := range m.afterCaptures() {
				add(rest)
			}
			all = append(all, m)
		}
	}
	add(m)
	add(m.swapped())
	return all
}

const (
	maxAttackers = 3
	// maxIndexes bounds all the tables of an ending together. Each index takes two bytes.
	maxIndexes = 40_000_000
)

// Solvable reports whether an ending is small enough for Open.
func Solvable(m Material) bool {
	if m[attacker].Attackers()+m[defender].Attackers() > maxAttackers {
		return false
	}
	return indexesOf(needed(m)) <= maxIndexes
}

func indexesOf(all []Material) (sum int64) {
	for _, m := range all {
		sum += newLayout(m).count()
	}
	return sum
}

// ErrTooLarge is the error for an ending that is not Solvable.
var ErrTooLarge = errors.New("the ending has too many pieces to solve")

// Open returns a set that has an ending. It solves the tables that are neither built in nor whole
// in the cache, and adds them to the cache if there is room. It reports its progress, from 0 to 1, on the caller's goroutine.
func Open(ctx context.Context, m Material, cache store.Disk, progress func(done float64)) (*Set, error) {
	if !Solvable(m) {
		return nil, fmt.Errorf("%v: %w", m, ErrTooLarge)
	}
	s, all := &Set{map[Material]*table{}}, needed(m)
	done, total := 0.0, float64(indexesOf(all))
	for _, m := range all {
		size, steps := float64(newLayout(m).size), 0
		err := s.add(ctx, m, cache, func(more int) {
			steps += more
			progress((done + min(float64(steps)/stepsPerIndex, size)) / total)
		})
		if err != nil {
			return nil, fmt.Errorf("%v: %w", m, err)
		}
		done += size
		progress(done / total)
	}
	return s, nil
}

func (s *Set) add(ctx context.Context, m Material, cache store.Disk, advance func(steps int)) (err error) {
	if s.tables[m] = s.table(m); s.tables[m] != nil {
		return nil
	}
	if file, err := cache.Read(fileName(m)); err == nil {
		if s.tables[m], err = decode(m, file); err == nil {
			return ctx.Err()
		}
	}
	if s.tables[m], err = solve(ctx, m, s.tables, advance); err != nil {
		return err
	}
	file, err := s.tables[m].encode(gzip.BestSpeed)
	if err == nil {
		_ = cache.Write(fileName(m), file) // on a full disk it is only solved again next time
	}
	return err
}

// Build solves endings from nothing, and writes all their tables as tightly as it can.
func Build(ctx context.Context, endings []Material, folder store.Disk) error {
	tables := map[Material]*table{}
	for _, ending := range endings {
		if !Solvable(ending) {
			return fmt.Errorf("%v: %w", ending, ErrTooLarge)
		}
		for _, m := range needed(ending) {
			if tables[m] != nil {
				continue
			}
			t, err := solve(ctx, m, tables, func(int) {})
			if err != nil {
				return fmt.Errorf("%v: %w", m, err)
			}
			file, err := t.encode(gzip.BestCompression)
			if err := errors.Join(err, folder.Write(fileName(m), file)); err != nil {
				return err
			}
			tables[m] = t
		}
	}
	return nil
}
