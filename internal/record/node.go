package record

import (
	"iter"
	"slices"

	"chuhe/internal/game"
)

// Node is a move, and the position after it. It checks no rules.
type Node struct {
	Move    game.Move
	Comment string

	parent   *Node
	children []*Node
}

// Parent returns the node before n, or nil at the root.
func (n *Node) Parent() *Node { return n.parent }

// Children returns the moves that follow n: the line's own first, then its
// variations. The slice must not be changed.
func (n *Node) Children() []*Node { return n.children }

// Next returns the next move of n's line, or nil at its end.
func (n *Node) Next() *Node {
	if len(n.children) == 0 {
		return nil
	}
	return n.children[0]
}

// End returns the last node of n's line.
func (n *Node) End() *Node {
	for n.Next() != nil {
		n = n.Next()
	}
	return n
}

// Path returns the nodes from the first move to n.
func (n *Node) Path() []*Node {
	var path []*Node
	for ; n.parent != nil; n = n.parent {
		path = append(path, n)
	}
	slices.Reverse(path)
	return path
}

// Moves returns the moves from the start to n.
func (n *Node) Moves() []game.Move {
	path := n.Path()
	moves := make([]game.Move, len(path))
	for i, node := range path {
		moves[i] = node.Move
	}
	return moves
}

// All yields n and every node after it, each before its children.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.walk(yield) }
}

func (n *Node) walk(yield func(*Node) bool) bool {
	return yield(n) && !slices.ContainsFunc(n.children, func(child *Node) bool { return !child.walk(yield) })
}

// Find returns the child that plays move, or nil.
func (n *Node) Find(move game.Move) *Node {
	for _, child := range n.children {
		if child.Move == move {
			return child
		}
	}
	return nil
}

// Add appends a new child: the line's next move if n ends it, and otherwise a variation.
func (n *Node) Add(move game.Move) *Node {
	child := &Node{Move: move, parent: n}
	n.children = append(n.children, child)
	return child
}

// Graft appends a copy of another node, with all that follows it, as n's last child.
func (n *Node) Graft(other *Node) { n.children = append(n.children, other.clone(n)) }

// Branch returns the first move of the variation that n is in, or nil on the main line.
func (n *Node) Branch() *Node {
	for ; n.parent != nil; n = n.parent {
		if n.parent.Next() != n {
			return n
		}
	}
	return nil
}

// Promote makes the variation that n is in take the place of the line that it
// leaves, which becomes the first variation there.
func (n *Node) Promote() {
	if branch := n.Branch(); branch != nil {
		branch.Remove()
		branch.parent.children = slices.Insert(branch.parent.children, 0, branch)
	}
}

// Remove cuts n, which must not be the root, and all that follows it from the tree.
func (n *Node) Remove() {
	n.parent.children = slices.DeleteFunc(slices.Clone(n.parent.children), func(child *Node) bool { return child == n })
}

func (n *Node) clone(parent *Node) *Node {
	twin := &Node{Move: n.Move, Comment: n.Comment, parent: parent}
	for _, child := range n.children {
		twin.children = append(twin.children, child.clone(twin))
	}
	return twin
}
