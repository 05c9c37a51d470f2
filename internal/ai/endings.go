package ai

import (
	"chuhe/internal/ai/endgame"
	"chuhe/rules"
)

const (
	// No ending that is known here has more material than this on the board.
	endingMaterial = 6
	// knownWin is added to the score of an ending that theory says is won.
	knownWin Score = 600
	// solvedWin is the score of a solved ending, less so much for each ply to
	// mate and for each guard that is in its own general's way.
	solvedWin, solvedPly, guardInTheWay Score = 3000, 10, 60
	// A known draw keeps this share of its score, as the defender may yet go wrong.
	drawDivisor = 8
)

// army counts one side's pieces.
type army struct {
	advisors, elephants int
	attackers
}

type attackers struct{ horses, chariots, cannons, soldiers int }

func armyOf(line *rules.Line, c rules.Color) army {
	return army{line.Count(c, rules.Advisor), line.Count(c, rules.Elephant), attackers{
		line.Count(c, rules.Horse), line.Count(c, rules.Chariot), line.Count(c, rules.Cannon), line.Count(c, rules.Soldier),
	}}
}

func (a army) guards() int { return a.advisors + a.elephants }

// withTheory corrects the score of an ending whose result is well known. Self-play
// at little depth misjudges these, and they lie too deep for the search.
func withTheory(line *rules.Line, score Score, ply int) Score {
	ahead, sign := line.Turn(), Score(1)
	us, them := armyOf(line, ahead), armyOf(line, ahead.Other())
	if us.attackers == (attackers{}) || score < 0 && them.attackers != (attackers{}) {
		ahead, sign, us, them = ahead.Other(), -1, them, us
	}
	if us.attackers == (attackers{}) {
		return 0
	}
	if them.attackers == (attackers{}) && endgame.Covers(line, ahead) {
		if plies, won := endgame.Probe(line, ahead); won {
			return sign * (solvedWin - solvedPly*Score(ply+plies) - guardInTheWay*Score(guardsInTheWay(line, ahead)))
		} else if us.guards() == 0 {
			return 0
		}
	}
	return sign * byRuleOfThumb(line, ahead, us, them, max(sign*score, 0)).Faded(line)
}

func byRuleOfThumb(line *rules.Line, ahead rules.Color, us, them army, lead Score) Score {
	if us.attackers == (attackers{soldiers: us.soldiers}) {
		us.soldiers -= spentSoldiers(line, ahead)
	}
	switch {
	case isDrawn(us, them):
		return lead / drawDivisor
	case them.attackers == (attackers{}) && isWon(us, them):
		return lead + knownWin
	}
	return lead
}

// guardsInTheWay counts the pieces that keep a general from bearing down the middle file.
func guardsInTheWay(line *rules.Line, c rules.Color) (n int) {
	for rank := range rules.NumRanks {
		piece := line.At(rules.NewPoint(rules.NumFiles/2, rank))
		n += one(piece == rules.NewPiece(c, rules.Advisor) || piece == rules.NewPiece(c, rules.Elephant))
	}
	return n
}

// spentSoldiers counts a side's soldiers on the last rank, which cannot win alone.
func spentSoldiers(line *rules.Line, c rules.Color) (n int) {
	for file := range rules.NumFiles {
		n += one(line.At(rules.NewPoint(file, (rules.NumRanks-1)*int(c.Other()))) == rules.NewPiece(c, rules.Soldier))
	}
	return n
}

// isDrawn reports that the first army, as a rule, cannot beat the second.
func isDrawn(us, them army) bool {
	minors := them.horses + them.cannons
	switch us.attackers {
	case attackers{}:
		return true
	case attackers{soldiers: 1}:
		return them.guards() > 0
	case attackers{soldiers: 2}:
		return them.guards() >= 3
	case attackers{horses: 1}:
		return them.guards()+them.elephants+2*minors >= 2 // anything more than one advisor
	case attackers{horses: 1, soldiers: 1}:
		return them.guards() == 4
	case attackers{cannons: 1}:
		return us.advisors == 0 || them.guards() >= 3 || them.elephants == 2
	case attackers{chariots: 1}:
		return them.guards()+2*minors+4*them.chariots >= 4
	}
	return false
}

// isWon reports that the first army beats the second, which has no attackers,
// given that the ending is not a known draw.
func isWon(us, them army) bool {
	switch {
	case us.chariots > 0 || us.horses+us.cannons >= 2 || them.guards() == 0:
		return true
	case us.horses > 0:
		return them.guards() <= 1+us.soldiers
	}
	return false
}

// solvedMoves returns the moves that bring mate nearer in a solved ending. A
// search, with its pruning, could pass over them and run into the move limit.
func solvedMoves(line *rules.Line) (moves []rules.Move) {
	attacker := line.Turn()
	if !endgame.Covers(line, attacker) || guardsInTheWay(line, attacker) > 0 {
		return nil
	}
	now, _ := endgame.Probe(line, attacker)
	for _, m := range line.Position().LegalMoves() {
		line.Push(m)
		if plies, won := endgame.Probe(line, attacker); won && plies < now && line.Outcome().Result != rules.Draw {
			moves = append(moves, m)
		}
		line.Pop()
	}
	return moves
}
