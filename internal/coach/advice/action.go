package advice

import "chuhe/rules"

// Action is what a move does, as one would say it across the board. Its value is a translation key.
type Action string

// The actions.
const (
	Take     Action = "take"
	Centre   Action = "centre" // to the middle file
	Develop  Action = "develop"
	Cross    Action = "cross" // the river
	Advance  Action = "advance"
	Retreat  Action = "retreat"
	Sidestep Action = "sidestep"
)

const centreFile, riverBank = 4, 4

// ActionOf describes a legal move.
func ActionOf(pos rules.Position, m rules.Move) Action {
	piece, from, to := pos.At(m.From()), m.From().Rank(), m.To().Rank()
	if piece.Color() == rules.Black {
		from, to = 9-from, 9-to
	}
	switch kind := piece.Kind(); {
	case pos.At(m.To()) != rules.NoPiece:
		return Take
	case (kind == rules.Horse || kind == rules.Chariot) && rules.Start().At(m.From()) == piece && to <= riverBank:
		return Develop
	case from <= riverBank && to > riverBank:
		return Cross
	case m.To().File() == centreFile && m.From().File() != centreFile:
		return Centre
	case to > from:
		return Advance
	case to < from:
		return Retreat
	}
	return Sidestep
}
