package main

import "chuhe/rules"

// A kind is listed as often as it should be drawn.
var (
	attackers = []rules.Kind{rules.Chariot, rules.Chariot, rules.Horse, rules.Horse, rules.Horse, rules.Cannon, rules.Cannon, rules.Cannon, rules.Soldier, rules.Soldier}
	defenders = []rules.Kind{rules.Advisor, rules.Advisor, rules.Advisor, rules.Advisor, rules.Elephant, rules.Elephant, rules.Elephant, rules.Horse, rules.Cannon, rules.Chariot}
	besiegers = []rules.Kind{rules.Soldier, rules.Soldier, rules.Soldier, rules.Chariot, rules.Chariot, rules.Horse, rules.Cannon}
)

// area is a part of the board: the files within a width of the centre, on some ranks.
type area struct{ width, fromRank, toRank int }

var (
	redThrone   = area{1, 0, 0}
	redCamp     = area{3, 0, 3}
	blackPalace = area{1, 7, 9}
	blackCamp   = area{3, 6, 9}
	blackHalf   = area{4, 4, 9}
	anywhere    = area{4, 0, 9}
)

// place puts a piece on an empty point of an area where it can stand, if there is one.
func (c *composer) place(setup *rules.Setup, side rules.Color, kind rules.Kind, in area) {
	piece := rules.NewPiece(side, kind)
	var points []rules.Point
	for rank := in.fromRank; rank <= in.toRank; rank++ {
		for file := rules.NumFiles/2 - in.width; file <= rules.NumFiles/2+in.width; file++ {
			if pt := rules.NewPoint(file, rank); setup.Board[pt] == rules.NoPiece && piece.CanStand(pt) {
				points = append(points, pt)
			}
		}
	}
	if len(points) > 0 {
		setup.Board[pick(c.random, points)] = piece
	}
}
