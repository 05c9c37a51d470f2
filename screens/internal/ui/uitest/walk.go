// Package uitest looks at a page as a player would: what can be read and
// tapped, where it is, and whether anything is clipped or overlaps.
package uitest

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// Box is a rectangle on the screen.
type Box struct{ Left, Top, Right, Bottom float32 }

// Center returns the middle of the box.
func (b Box) Center() fyne.Position { return fyne.NewPos((b.Left+b.Right)/2, (b.Top+b.Bottom)/2) }

// Contains reports whether a position is in the box.
func (b Box) Contains(at fyne.Position) bool {
	return at.X >= b.Left && at.X < b.Right && at.Y >= b.Top && at.Y < b.Bottom
}

// Node is a visible object with its place.
type Node struct {
	Object fyne.CanvasObject
	Box    Box
	Parent *Node
}

// Walk returns every visible object of a tree, parents first.
func Walk(root fyne.CanvasObject) []*Node { return walk(nil, root, nil) }

func walk(nodes []*Node, object fyne.CanvasObject, parent *Node) []*Node {
	if !object.Visible() {
		return nodes
	}
	at, size := object.Position(), object.Size()
	if parent != nil {
		at = at.AddXY(parent.Box.Left, parent.Box.Top)
	}
	node := &Node{Object: object, Box: Box{at.X, at.Y, at.X + size.Width, at.Y + size.Height}, Parent: parent}
	nodes = append(nodes, node)
	for _, child := range children(object) {
		nodes = walk(nodes, child, node)
	}
	return nodes
}

func children(object fyne.CanvasObject) []fyne.CanvasObject {
	switch o := object.(type) {
	case *fyne.Container:
		return o.Objects
	case fyne.Widget:
		return test.WidgetRenderer(o).Objects()
	default:
		return nil
	}
}

// Find returns the visible objects of a type.
func Find[T fyne.CanvasObject](root fyne.CanvasObject) []T {
	var found []T
	for _, node := range Walk(root) {
		if object, ok := node.Object.(T); ok {
			found = append(found, object)
		}
	}
	return found
}

// Settle lays a tree out again, as a real driver does before a frame in which some object's least size has changed.
func Settle(root fyne.CanvasObject) {
	for _, node := range Walk(root) {
		switch o := node.Object.(type) {
		case *fyne.Container:
			if o.Layout != nil {
				o.Layout.Layout(o.Objects, o.Size())
			}
		case fyne.Widget:
			test.WidgetRenderer(o).Layout(o.Size())
		}
	}
}
