package shell

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/screens/internal/ui"
)

// NewEntry returns a text field of one line for a page, which says so when a paste is too long for it.
func (e *Env) NewEntry(text, placeholder string, changed func(string)) *ui.Entry {
	entry := ui.NewEntry(text, placeholder, 1)
	entry.OnChanged = changed
	entry.OnLongPaste = func(string) { e.Dialogs.Toast(e.Text("common.paste_too_long", ui.MaxEntryLength)) }
	return entry
}

// textSheet edits a text. One that is too long for a field is edited a part at a time.
type textSheet struct {
	dialogs *Dialogs
	title   string
	lines   int
	typed   func(string)

	parts []string
	shown int
	entry *ui.Entry
}

// AskText asks for a text of so many lines, and passes on what was typed.
func (d *Dialogs) AskText(title, text string, lines int, typed func(string)) {
	s := &textSheet{dialogs: d, title: title, lines: lines, typed: typed, parts: splitText(text)}
	d.show(sheet{typing: true, build: s.build})
	if len(s.parts) == 1 { // a long text is more often read than changed, and the keyboard would cover it
		d.canvas.Focus(s.entry)
	}
}

func (s *textSheet) build() *fyne.Container {
	d := s.dialogs
	s.entry = ui.NewEntry(s.parts[s.shown], "", s.lines)
	s.entry.OnChanged = func(text string) { s.parts[s.shown] = text }
	s.entry.OnLongPaste = func(text string) {
		s.parts = slices.Replace(s.parts, s.shown, s.shown+1, splitText(text)...)
		s.turnTo(s.shown)
	}
	done := d.AfterClosingSheet(func() { s.typed(strings.Join(s.parts, "")) })
	if s.lines == 1 {
		s.entry.OnSubmitted = func(string) { done() }
	}
	return SheetBody(s.title, "", s.entry, s.pager(), ui.Grid(0, ui.Gap, d.CancelButton(), ui.Primary(ui.IconCheck, d.env.Text("common.ok"), done)))
}

// pager turns from part to part. It is nil for a text of one.
func (s *textSheet) pager() fyne.CanvasObject {
	if len(s.parts) == 1 {
		return nil
	}
	env := s.dialogs.env
	step := func(icon ui.Icon, key string, part int) fyne.CanvasObject {
		return ui.ToolBox(64, ui.Tool(icon, env.Text(key), func() { s.turnTo(part) }).SetEnabled(part >= 0 && part < len(s.parts)))
	}
	place := ui.NewLabel(env.Text("common.part", s.shown+1, len(s.parts)), ui.Note).Centered()
	return ui.HBox(4, step(ui.IconBack, "common.previous_part", s.shown-1), ui.Grow(place), step(ui.IconNext, "common.next_part", s.shown+1))
}

func (s *textSheet) turnTo(part int) {
	s.shown = part
	s.dialogs.canvas.Unfocus()
	s.dialogs.rebuildSheet()
}

// splitText cuts a text into one or more parts that each fit a field with room to type. It cuts
// after a line, a sentence or a word where it can.
func splitText(text string) (parts []string) {
	const longest = ui.MaxEntryLength / 2
	for {
		end, count := len(text), 0
		for i := range text {
			if count == longest {
				end = i
				break
			}
			count++
		}
		if end == len(text) {
			return append(parts, text)
		}
		for _, mark := range []string{"\n", "。", ". ", "，", " "} {
			if i := strings.LastIndex(text[:end], mark); i > end/2 {
				end = i + len(mark)
				break
			}
		}
		parts, text = append(parts, text[:end]), text[end:]
	}
}
