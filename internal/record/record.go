// Package record holds games as trees of moves, and reads and writes them in
// the formats that players have.
package record

import (
	"slices"
	"strings"

	"chuhe/internal/game"
)

// Record is one game or position of either kind, with its comments and variations.
type Record struct {
	Variant game.Variant
	Tags    Tags
	Result  game.Result
	// Root stands for the starting position. It has no move.
	Root *Node
}

// New returns a record whose main line is moves.
func New(variant game.Variant, moves ...game.Move) *Record {
	r := &Record{Variant: variant, Root: &Node{}}
	node := r.Root
	for _, move := range moves {
		node = node.Add(move)
	}
	return r
}

// MainLine returns the moves of the game itself.
func (r *Record) MainLine() []game.Move { return r.Root.End().Moves() }

// Clone returns an independent copy.
func (r *Record) Clone() *Record {
	return &Record{Variant: r.Variant, Tags: slices.Clone(r.Tags), Result: r.Result, Root: r.Root.clone(nil)}
}

// The tags that the app itself reads or writes. Any other is kept as it comes.
const (
	TagTitle   = "Title"
	TagEvent   = "Event"
	TagSite    = "Site"
	TagDate    = "Date"
	TagOpening = "Opening"
	// TagFirst and TagSecond name the players of game.First and game.Second, in gomoku too.
	TagFirst  = "Red"
	TagSecond = "Black"
	// TagTermination holds a game.Reason in the games played in the app.
	TagTermination = "Termination"
	// tagJudging carries Variant.Judging in a file.
	tagJudging = "Judging"
)

// Tag is one fact about a game, named as in PGN.
type Tag struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Tags are in the order of their source. Names differ by more than case, and no value is empty.
type Tags []Tag

// Get returns a tag's value, or "".
func (t Tags) Get(name string) string {
	if i := t.index(name); i >= 0 {
		return t[i].Value
	}
	return ""
}

// Set gives a tag its value. An empty value removes the tag.
func (t *Tags) Set(name, value string) {
	switch i := t.index(name); {
	case i >= 0 && value == "":
		*t = slices.Delete(*t, i, i+1)
	case i >= 0:
		(*t)[i].Value = value
	case value != "":
		*t = append(*t, Tag{name, value})
	}
}

func (t Tags) index(name string) int {
	return slices.IndexFunc(t, func(tag Tag) bool { return strings.EqualFold(tag.Name, name) })
}
