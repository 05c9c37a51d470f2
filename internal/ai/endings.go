package ai

import "chuhe/rules"

const (
	// No ending that is known here has more material than this on the board.
	endingMaterial = 6
	// knownWin is added to the score of an ending that theory says is won.
	knownWin Score = 600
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

// withTheory corrects the score of an ending that has no table, but whose result is well known.
// Self-play at little depth misjudges these, and they lie too deep for the search.
func withTheory(line *rules.Line, score Score) Score {
	ahead, sign := line.Turn(), Score(1)
	us, them := armyOf(line, ahead), armyOf(line, ahead.Other())
	if us.attackers == (attackers{}) || score < 0 && them.attackers != (attackers{}) {
		ahead, sign, us, them = ahead.Other(), -1, them, us
	}
	if us.attackers == (attackers{}) {
		return 0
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
