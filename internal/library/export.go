package library

import (
	"bufio"
	"cmp"
	"fmt"
	"io"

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
	entries, report, err := l.exportable()
	if err != nil {
		return ExportReport{}, err
	}
	return report, l.writeExport(w, entries)
}

// exported is a game to export. A library need not fit in memory, so it has its line only if the index cannot find that again.
type exported struct {
	id   string
	line []byte
}

// writeExport holds no lock while it writes, since w may be slow and saves must go on.
func (l *Library) writeExport(w io.Writer, entries []exported) error {
	out := bufio.NewWriter(w) // which keeps its first error for Flush
	_, _ = out.WriteString(l.format.heading(len(entries)))
	for _, e := range entries {
		if e.line == nil {
			s, err := l.readEntry(e.id)
			if err != nil {
				return fmt.Errorf("the library changed while it was exported: %w", err)
			}
			e.line = s.line
		}
		_, _ = out.Write(e.line)
		_ = out.WriteByte('\n')
	}
	return out.Flush()
}

// exportable lists the entries that are on the disk now, and counts the rest.
func (l *Library) exportable() (entries []exported, report ExportReport, err error) {
	if err := l.buildIndex(nil); err != nil {
		return nil, report, err
	}
	l.writing.Lock()
	defer l.writing.Unlock()
	files, err := l.listFolder()
	if err != nil {
		return nil, report, err
	}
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
				s.line = nil
			}
			entries = append(entries, exported{s.ID, s.line})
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
	return entries, report, nil
}

// ExportSome is Export for some of the games. Those that cannot be read are left out.
func (l *Library) ExportSome(w io.Writer, ids []string) (ExportReport, error) {
	var readable []exported
	for _, id := range ids {
		if _, err := l.readEntry(id); err == nil {
			readable = append(readable, exported{id: id})
		}
	}
	return ExportReport{Written: len(readable), LeftOut: len(ids) - len(readable)}, l.writeExport(w, readable)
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
