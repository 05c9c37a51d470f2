package library

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"slices"

	"chuhe/internal/record"
)

// ExportReport counts the games of an export.
type ExportReport struct {
	Written int
	// LeftOut are the games that are damaged, unreadable or from a newer release, with those
	// that Load has set aside since the program started. A file whose games cannot be counted counts as one.
	LeftOut int
}

// Export writes every game that can be read as one file that Import reads. It changes nothing
// in the library. After an error, the file is incomplete.
func (l *Library) Export(w io.Writer) (ExportReport, error) {
	if err := l.buildIndex(nil); err != nil {
		return ExportReport{}, err
	}
	l.writing.Lock()
	defer l.writing.Unlock()
	files, err := l.listFolder()
	if err != nil {
		return ExportReport{}, err
	}
	// The heading has the count, and a library need not fit in memory, so it is read twice.
	counted := l.eachExported(files, func(storedEntry) {})
	out := bufio.NewWriter(w) // which keeps its first error for Flush
	_, _ = out.WriteString(l.format.heading(counted.Written))
	report := l.eachExported(files, func(s storedEntry) {
		_, _ = out.Write(s.line)
		_ = out.WriteByte('\n')
	})
	if err := out.Flush(); err != nil {
		return ExportReport{}, err
	}
	if report.Written != counted.Written {
		return report, errors.New("the library's files changed while it was exported")
	}
	return report, nil
}

// eachExported visits the entries that are on the disk now, and counts the rest.
func (l *Library) eachExported(files listing, visit func(storedEntry)) (report ExportReport) {
	// missing starts as the games that the list shows from each segment.
	missing := map[int]int{}
	for _, entry := range l.sortedIndex() {
		missing[entry.segment]++
	}
	for _, number := range files.numbers() {
		seg, _ := l.readSegment(number, files) // seg.lost counts what an error costs
		last := map[string]int{}
		for i, s := range seg.entries {
			last[s.ID] = i
		}
		for i, s := range seg.entries {
			at := l.lookup(s.ID)
			if i != last[s.ID] || at != nil && at.segment != number {
				continue // a copy of a game that a later one has superseded
			}
			if at != nil {
				missing[number]--
			}
			visit(s)
			report.Written++
		}
		missing[number] = max(missing[number], seg.lost)
	}
	for _, games := range missing {
		report.LeftOut += games
	}
	for _, file := range l.repaired {
		report.LeftOut += file.games
	}
	return report
}

// ExportSome is Export for some of the games. Those that cannot be read are left out.
func (l *Library) ExportSome(w io.Writer, ids []string) (ExportReport, error) {
	readable := slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
		_, err := l.readEntry(id)
		return err != nil
	})
	out := bufio.NewWriter(w)
	_, _ = out.WriteString(l.format.heading(len(readable)))
	for _, id := range readable {
		s, err := l.readEntry(id)
		if err != nil {
			return ExportReport{}, err
		}
		_, _ = out.Write(s.line)
		_ = out.WriteByte('\n')
	}
	return ExportReport{Written: len(readable), LeftOut: len(ids) - len(readable)}, out.Flush()
}

// ExportPGN writes xiangqi games for other programs. Those that cannot be read are left out.
func (l *Library) ExportPGN(w io.Writer, ids []string, notation record.Notation) (report ExportReport, err error) {
	out := bufio.NewWriter(w)
	for _, id := range ids {
		var text string
		e, err := l.Get(id)
		if err == nil {
			e.Record.Tags.Set(record.TagTitle, cmp.Or(e.Name, e.Record.Tags.Get(record.TagTitle)))
			text, err = e.Record.PGN(notation)
		}
		if err != nil {
			report.LeftOut++
			continue
		}
		if _, err := out.WriteString(text); err != nil {
			return ExportReport{}, err
		}
		report.Written++
	}
	return report, out.Flush()
}
