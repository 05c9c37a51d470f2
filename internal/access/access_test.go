package access_test

import (
	"image"
	"testing"

	"chuhe/internal/access"
)

func TestAFingerFindsTheTopmostNode(t *testing.T) {
	screen := access.Screen{Nodes: []access.Node{
		{ID: 1, Name: "board", Bounds: image.Rect(0, 0, 90, 90)},
		{ID: 2, Name: "point", Bounds: image.Rect(10, 10, 20, 20)},
		{ID: 3, Role: access.List, Bounds: image.Rect(0, 0, 200, 200)},
	}}
	for at, want := range map[image.Point]int32{{15, 15}: 2, {20, 15}: 1, {150, 150}: 0} {
		if node, found := screen.At(at); node.ID != want || found != (want != 0) {
			t.Errorf("at %v: found %+v, want node %d", at, node, want)
		}
	}
}
