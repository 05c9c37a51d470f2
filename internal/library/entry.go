package library

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/width"

	"chuhe/internal/game"
	"chuhe/internal/record"
)

// Entry is a game in the library.
type Entry struct {
	// ID never changes. Keep makes one from the record if it is empty.
	ID   string
	Name string // given by the player, or empty
	// Added and Order place the entry in the list: the latest first, and the
	// games of one import in the order of their file.
	Added  time.Time
	Order  int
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
	Kind   game.Kind   `json:"kind"`
	Result game.Result `json:"result,omitempty"`
	Plies  int         `json:"plies,omitempty"`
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
	tag := func(name string) string { return record.Excerpt(e.Record.Tags.Get(name)) }
	return Summary{
		ID: e.ID, Name: e.Name, Added: e.Added, Order: e.Order,
		Kind: e.Record.Variant.Kind, Result: e.Record.Result, Plies: len(e.Record.MainLine()),
		Title: tag(record.TagTitle), First: tag(record.TagFirst), Second: tag(record.TagSecond),
		Event: tag(record.TagEvent), Date: tag(record.TagDate), Opening: tag(record.TagOpening),
	}
}

func (s Summary) searchText() string {
	return searchable(strings.Join([]string{
		s.Name, s.Title, s.First, s.Second, s.Event, s.Date, s.Opening, s.Added.Format("2006-01-02 2006.01.02"),
	}, "\n"))
}

func searchable(text string) string { return strings.ToLower(width.Fold.String(text)) }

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

// takenBackFrom tells whether r is only the unfinished beginning of a finished game.
func takenBackFrom(r, finished *record.Record) bool {
	moves, all := r.MainLine(), finished.MainLine()
	return r.Result == game.Undecided && finished.Result != game.Undecided && r.Variant == finished.Variant &&
		slices.Equal(moves, all[:min(len(moves), len(all))])
}

// withNotes returns r with the comments and variations that old has been given.
// What old played after leaving r's main line stays only if something is noted there.
func withNotes(r, old *record.Record) *record.Record {
	if r.Variant != old.Variant {
		return r
	}
	r = r.Clone()
	node, was := r.Root, old.Root
	for was != nil {
		if node.Comment == "" {
			node.Comment = was.Comment
		}
		next, wasNext := node.Next(), (*record.Node)(nil)
		for _, child := range was.Children() {
			switch {
			case next == nil: // a variation here would lengthen the game
			case child.Move == next.Move && wasNext == nil:
				wasNext = child
			case node.Find(child.Move) == nil && (child != was.Next() || hasNotes(child)):
				node.Graft(child)
			}
		}
		node, was = next, wasNext
	}
	return r
}

func hasNotes(n *record.Node) bool {
	for node := range n.All() {
		if node.Comment != "" || len(node.Children()) > 1 {
			return true
		}
	}
	return false
}
