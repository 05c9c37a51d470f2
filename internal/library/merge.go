package library

import (
	"cmp"
	"slices"

	"chuhe/internal/game"
	"chuhe/internal/record"
)

// takenBackFrom tells whether r is only the unfinished beginning of a finished game.
func takenBackFrom(r, finished *record.Record) bool {
	moves, all := r.MainLine(), finished.MainLine()
	return r.Result == game.Undecided && finished.Result != game.Undecided && r.Variant == finished.Variant &&
		slices.Equal(moves, all[:min(len(moves), len(all))])
}

// withNotes returns r with the tags, comments and variations that old has been given.
// What old played after leaving r's main line was taken back, and is dropped,
// unless something is noted there or the player has promoted it over r's move.
func withNotes(r, old *record.Record) *record.Record {
	if r.Variant != old.Variant {
		return r
	}
	r = r.Clone()
	for _, tag := range old.Tags {
		if tag.Name != record.TagTermination {
			r.Tags.Set(tag.Name, tag.Value)
		}
	}
	node, was := r.Root, old.Root
	for was != nil {
		node.Comment = cmp.Or(node.Comment, was.Comment)
		next := node.Next()
		if next == nil {
			keepSequels(node, was)
			break
		}
		wasNext := counterpart(next, was)
		for _, child := range was.Children() {
			if child != wasNext && (child != was.Next() || wasNext != nil || hasNotes(child)) {
				node.Graft(child)
			}
		}
		node, was = next, wasNext
	}
	return r
}

// counterpart finds a move among those after was. A game's last move may be
// there twice, and then the one that goes on is the player's study.
func counterpart(move, was *record.Node) *record.Node {
	for _, child := range was.Children() {
		if child.Move == move.Move && child.Next() == nil && move.Next() == nil {
			return child
		}
	}
	return was.Find(move.Move)
}

// keepSequels keeps the noted moves that followed was. They become a variation
// of the game's last move, since after it they would lengthen the game.
func keepSequels(last, was *record.Node) {
	if last.Parent() == nil || was.Next() == nil || len(was.Children()) == 1 && !hasNotes(was.Next()) {
		return
	}
	twin := last.Parent().Add(last.Move)
	for _, child := range was.Children() {
		twin.Graft(child)
	}
}

func hasNotes(n *record.Node) bool {
	for node := range n.All() {
		if node.Comment != "" || len(node.Children()) > 1 {
			return true
		}
	}
	return false
}
