package ui

import (
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
)

// MaxEntryLength is the most characters that a field should be given. The time that Fyne's field
// takes to wrap a text grows with the square of its length.
const MaxEntryLength = 1000

// Entry is a text field. Fyne's own would swallow the Back key; this one gives up the focus.
type Entry struct {
	widget.Entry
	// OnLongPaste, unless it is nil, is given what the text would have become after a paste
	// that passes MaxEntryLength. The field itself never takes such a paste.
	OnLongPaste func(text string)
}

// NewEntry returns a field of one line, or of several.
func NewEntry(text, placeholder string, lines int) *Entry {
	e := &Entry{}
	e.Text, e.PlaceHolder, e.MultiLine = text, placeholder, lines > 1
	e.Wrapping, e.TextStyle = fyne.TextWrap(fyne.TextTruncateClip), faceFor(text, false)
	e.ExtendBaseWidget(e)
	if e.MultiLine {
		e.Wrapping = fyne.TextWrapBreak
		e.SetMinRowsVisible(lines)
	}
	return e
}

// MinSize implements fyne.CanvasObject.
func (e *Entry) MinSize() fyne.Size { return e.Entry.MinSize().Max(fyne.NewSquareSize(TouchSize)) }

// TypedRune implements fyne.Focusable.
func (e *Entry) TypedRune(r rune) {
	e.Entry.TypedRune(r)
	e.fitFace()
}

// TypedShortcut implements fyne.Shortcutable, for pasting.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	if paste, ok := shortcut.(*fyne.ShortcutPaste); ok {
		if text := e.afterPaste(paste.Clipboard.Content()); utf8.RuneCountInString(text) > MaxEntryLength {
			if e.OnLongPaste != nil {
				e.OnLongPaste(text)
			}
			return
		}
	}
	e.Entry.TypedShortcut(shortcut)
	e.fitFace()
}

// afterPaste returns the text with pasted in place of the selection, or else at the cursor.
func (e *Entry) afterPaste(pasted string) string {
	runes, selected := []rune(e.Text), e.SelectedText()
	cursor := min(e.CursorTextOffset(), len(runes))
	before, after := string(runes[:cursor]), string(runes[cursor:])
	if rest, found := strings.CutSuffix(before, selected); found { // the cursor is at one end of a selection
		return rest + pasted + after
	}
	return before + pasted + strings.TrimPrefix(after, selected)
}

func (e *Entry) fitFace() {
	if face := faceFor(e.Text, false); face != e.TextStyle {
		e.TextStyle = face
		e.Refresh()
	}
}

// TypedKey passes a phone's Back on, because the player has spent one Back already on putting the keyboard away.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	c := fyne.CurrentApp().Driver().CanvasForObject(e)
	if !IsBackKey(event) || c == nil {
		e.Entry.TypedKey(event)
		return
	}
	c.Unfocus()
	if back := c.OnTypedKey(); back != nil && event.Name == mobile.KeyBack {
		back(event)
	}
}

// IsBackKey reports whether a key is a phone's Back or a keyboard's Escape.
func IsBackKey(event *fyne.KeyEvent) bool {
	return event.Name == mobile.KeyBack || event.Name == fyne.KeyEscape
}
