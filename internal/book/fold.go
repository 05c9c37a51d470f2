package book

import "chuhe/rules"

// Folded treats a position and its mirror image as one: that with the lower key.
type Folded struct {
	Key       uint64
	Mirrored  bool // the key is the mirror image's
	Symmetric bool // the position is its own mirror image
}

// Fold returns what a position has in common with its mirror image.
func Fold(position rules.Position) Folded {
	setup := rules.Setup{Turn: position.Turn()}
	for pt := range rules.Point(rules.NumPoints) {
		setup.Board[pt.Mirror()] = position.At(pt)
	}
	image, _ := setup.Position() // the rules are symmetric, so it is possible
	key, imageKey := position.Key(), image.Key()
	return Folded{Key: min(key, imageKey), Mirrored: imageKey < key, Symmetric: imageKey == key}
}

// Move turns a move of the position into the same move of the folded one, or back.
func (f Folded) Move(m rules.Move) rules.Move {
	if f.Mirrored {
		return m.Mirror()
	}
	return m
}
