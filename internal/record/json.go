package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"chuhe/internal/game"
)

// stored is a record as the library keeps it. The tree is flat, since JSON
// readers limit nesting. Nodes are numbered as they appear; 0 is the root.
type stored struct {
	Variant  game.Variant   `json:"variant"`
	Tags     Tags           `json:"tags,omitempty"`
	Result   game.Result    `json:"result,omitempty"`
	Lines    []storedLine   `json:"lines,omitempty"`
	Comments map[int]string `json:"comments,omitempty"`
}

type storedLine struct {
	After int    `json:"after,omitempty"`
	Moves string `json:"moves"`
}

// MarshalJSON implements json.Marshaler. Equal records give equal bytes.
func (r *Record) MarshalJSON() ([]byte, error) {
	s := stored{Variant: r.Variant, Tags: r.Tags, Result: r.Result, Comments: map[int]string{}}
	nodes := []*Node{r.Root}
	for i := 0; i < len(nodes); i++ {
		if nodes[i].Comment != "" {
			s.Comments[i] = nodes[i].Comment
		}
		for k, first := range nodes[i].children {
			if k == 0 && i > 0 {
				continue // it is part of its parent's line
			}
			var moves []string
			for node := first; node != nil; node = node.Next() {
				nodes, moves = append(nodes, node), append(moves, string(node.Move))
			}
			s.Lines = append(s.Lines, storedLine{After: i, Moves: strings.Join(moves, " ")})
		}
	}
	return json.Marshal(s)
}

// StoredMainLine picks the variant and the main line out of what MarshalJSON wrote, several times
// faster than UnmarshalJSON. The marks that it looks for cannot be within a text, where quotes are escaped.
func StoredMainLine(data []byte) (variant game.Variant, moves []game.Move) {
	if rest, ok := bytes.CutPrefix(data, []byte(`{"variant":`)); ok {
		_ = json.Unmarshal(rest[:bytes.IndexByte(rest, '}')+1], &variant) // one that is unreadable has no kind
	}
	_, rest, _ := bytes.Cut(data, []byte(`"lines":[{"moves":"`))
	line, _, _ := bytes.Cut(rest, []byte(`"`))
	moves = make([]game.Move, 0, bytes.Count(line, []byte(" "))+1)
	for move := range strings.FieldsSeq(string(line)) {
		moves = append(moves, game.Move(move))
	}
	return variant, moves
}

var errBrokenTree = errors.New("the record refers to a move that it does not hold")

// UnmarshalJSON implements json.Unmarshaler. It leaves the rules to [Record.Check].
func (r *Record) UnmarshalJSON(data []byte) error {
	var s stored
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	nodes := []*Node{{}}
	for _, line := range s.Lines {
		if line.After < 0 || line.After >= len(nodes) {
			return errBrokenTree
		}
		node := nodes[line.After]
		for move := range strings.FieldsSeq(line.Moves) {
			if len(nodes) > MaxMoves {
				return &Error{Reason: TooManyMoves}
			}
			node = node.Add(game.Move(move))
			nodes = append(nodes, node)
		}
	}
	for i, comment := range s.Comments {
		if i < 0 || i >= len(nodes) {
			return errBrokenTree
		}
		nodes[i].Comment = comment
	}
	*r = Record{Variant: s.Variant, Tags: s.Tags, Result: s.Result, Root: nodes[0]}
	return nil
}
