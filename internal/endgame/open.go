package endgame

import (
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"weak"

	"chuhe/internal/store"
)

// ErrTooLarge is the error for an ending that has too many positions.
var ErrTooLarge = errors.New("the ending has too many pieces to solve")

// cachedIndexes bounds the cache.
const cachedIndexes = 400_000_000

// Open returns a set that has an ending. It solves the tables that are neither built in nor whole
// in the cache, and adds them to the cache if there is room. It reports its progress, from 0 to 1, on the caller's goroutine, unless progress is nil.
func Open(ctx context.Context, m Material, cache store.Disk, progress func(done float64)) (*Set, error) {
	return (&Set{tables: map[Material]*table{}}).open(ctx, m, cache, progress)
}

// OpenForRed is Open for an ending in which Red attacks, when it matters only whether Red wins. That halves the work
// where both sides have attackers. The set calls any other result a draw.
func OpenForRed(ctx context.Context, m Material, cache store.Disk, progress func(done float64)) (*Set, error) {
	return (&Set{tables: map[Material]*table{}, redOnly: true}).open(ctx, m, cache, progress)
}

func (s *Set) open(ctx context.Context, m Material, cache store.Disk, progress func(done float64)) (*Set, error) {
	if !s.canSolve(m) {
		return nil, fmt.Errorf("%v: %w", m, ErrTooLarge)
	}
	if progress == nil {
		progress = func(float64) {}
	}
	all := s.needed(m)
	makeRoom(cache, all)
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

// makeRoom removes other tables until those that are wanted fit in the cache. A failure only leaves it fuller.
func makeRoom(cache store.Disk, wanted []Material) {
	names, _ := cache.List("")
	room := cachedIndexes - indexesOf(wanted)
	for _, name := range names {
		m, err := ParseMaterial(strings.TrimSuffix(name, extension))
		if err != nil || m.Attackers() > maxAttackers || slices.Contains(wanted, m) {
			continue
		}
		if room -= newLayout(m).count(); room < 0 {
			_ = cache.Remove(name)
		}
	}
}

// opened holds each table weakly, by its material, so that two sets in use at once share it.
var opened sync.Map

func (s *Set) add(ctx context.Context, m Material, cache store.Disk, advance func(steps int)) (err error) {
	if s.tables[m] = s.table(m); s.tables[m] != nil {
		return nil
	}
	if earlier, ok := opened.Load(m); ok {
		if s.tables[m] = earlier.(weak.Pointer[table]).Value(); s.tables[m] != nil {
			return nil
		}
	}
	defer func() { opened.Store(m, weak.Make(s.tables[m])) }()
	if file, err := cache.Read(fileName(m)); err == nil {
		if s.tables[m], err = decode(m, file); err == nil {
			return ctx.Err()
		}
	}
	file, err := s.solve(ctx, m, gzip.BestSpeed, advance)
	if err == nil {
		_ = cache.Write(fileName(m), file) // on a full disk it is only solved again next time
	}
	return err
}

// solve adds a table, and returns its file.
func (s *Set) solve(ctx context.Context, m Material, compression int, advance func(steps int)) (file []byte, err error) {
	t, err := solve(ctx, m, s.tables, advance)
	if err != nil {
		return nil, err
	}
	s.tables[m] = t
	runtime.GC() // left to itself, the collector would let the heap grow to twice the tables
	return t.encode(compression)
}

// Build solves endings from nothing, and writes all their tables as tightly as it can.
func Build(ctx context.Context, endings []Material, folder store.Disk) error {
	s := &Set{tables: map[Material]*table{}}
	for _, ending := range endings {
		if !s.canSolve(ending) {
			return fmt.Errorf("%v: %w", ending, ErrTooLarge)
		}
		for _, m := range s.needed(ending) {
			if s.tables[m] != nil {
				continue
			}
			file, err := s.solve(ctx, m, gzip.BestCompression, func(int) {})
			if err == nil {
				err = folder.Write(fileName(m), file)
			}
			if err != nil {
				return fmt.Errorf("%v: %w", m, err)
			}
		}
	}
	return nil
}
