package library

import "chuhe/internal/game"

// Own is the side that the player had in a game, or empty if that is not known.
// It is kept beside the record, so that a PGN does not carry it to someone else.
type Own string

var owns = [...]Own{game.First: "first", game.Second: "second"}

// OwnSide returns the Own of a side, if it is known.
func OwnSide(side game.Side, known bool) Own {
	if !known {
		return ""
	}
	return owns[side]
}

// Side returns the side, which is game.First if it is not known.
func (o Own) Side() (side game.Side, known bool) {
	if o == owns[game.Second] {
		return game.Second, true
	}
	return game.First, o == owns[game.First]
}
