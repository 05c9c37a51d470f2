package library

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/opening"
	"chuhe/internal/record"
)

// Entry is a game in the library.
type Entry struct {
	// ID never changes. Keep makes one from the record if it is empty.
	ID   string
	Name string // given by the player, or empty
	// Added and Order place the entry in the list: the latest first, and the
	// games of one import in the order of their file.
	Added time.Time
	Order int
	Own   Own
	// Collection is MyGames if a new entry has none. Folder is a path within it, with slashes.
	Collection Collection
	Folder     string
	Favourite  bool
	// Given counts the first moves that the game went on from, which were not the player's.
	Given  int
	Record *record.Record
	// Attachments are what other features keep about the main line, by name.
	// They are dropped when the main line changes.
	Attachments map[string]json.RawMessage
}

// Summary is what a list shows of an entry.
type Summary struct {
	ID     string      `json:"id"`
	Name   string      `json:"name,omitempty"`
	Added  time.Time   `json:"added"`
	Order  int         `json:"order,omitempty"`
	Own    Own         `json:"own,omitempty"`
	Given  int         `json:"given,omitempty"`
	Kind   game.Kind   `json:"kind"`
	Result game.Result `json:"result,omitempty"`
	Plies  int         `json:"plies,omitempty"`

	Collection Collection `json:"collection,omitempty"`
	Folder     string     `json:"folder,omitempty"`
	Favourite  bool       `json:"favourite,omitempty"`
	// ECCO is the opening's code. It is worked out from the moves whenever they are read, and never stored.
	ECCO opening.Code `json:"-"`

	// The rest are the record's tags, shortened.
	Title   string `json:"title,omitempty"`
	First   string `json:"first,omitempty"`
	Second  string `json:"second,omitempty"`
	Event   string `json:"event,omitempty"`
	Date    string `json:"date,omitempty"`
	Opening string `json:"opening,omitempty"`
}

// Summary describes the entry.
func (e Entry) Summary() Summary {
	tag := func(name string) string { return shownTag(e.Record, name) }
	moves := e.Record.MainLine()
	return Summary{
		Collection: cmp.Or(e.Collection, MyGames), Folder: e.Folder, Favourite: e.Favourite,
		ECCO: newMainLine(e.Record.Variant, moves).opening(),
		ID:   e.ID, Name: e.Name, Added: e.Added, Order: e.Order, Own: e.Own, Given: e.Given,
		Kind: e.Record.Variant.Kind, Result: e.Record.Result, Plies: len(moves),
		Title: tag(record.TagTitle), First: tag(record.TagFirst), Second: tag(record.TagSecond),
		Event: tag(record.TagEvent), Date: tag(record.TagDate), Opening: tag(record.TagOpening),
	}
}

// shownTag shortens a tag, and leaves out what programs write where they know nothing.
func shownTag(r *record.Record, name string) string {
	value := r.Tags.Get(name)
	if strings.Trim(value, "?？.-/*0 ") == "" || slices.Contains([]string{"无标题", "無標題", "未知"}, value) {
		return ""
	}
	return record.Excerpt(strings.ReplaceAll(value, ".??", ""))
}

// IDFor returns the ID that a record gets when it comes without one. Equal
// records get equal IDs, so a file that is imported twice adds nothing.
func IDFor(r *record.Record) string {
	data, _ := r.MarshalJSON() // strings and numbers always encode
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:12])
}

// setRecord replaces the record, and drops the attachments that no longer describe it.
func (e *Entry) setRecord(r *record.Record) {
	if e.Record.Variant != r.Variant || !slices.Equal(e.Record.MainLine(), r.MainLine()) {
		e.Attachments = nil
	}
	e.Record = r
}
