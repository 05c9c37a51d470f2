package ai

import "chuhe/rules"

const (
	// No ending that is known here has more material than this on the board.
	endingMaterial = 6
	// knownWin is added to the score of an ending that theory says is won. It is halved while the defender can hit back.
	knownWin Score = 600
	// A known draw keeps this share of its score, as the defender may yet go wrong.
	drawDivisor = 8
	// The ranks, from its own side, from which a soldier is low, and spent.
	lowRank, lastRank = 7, 9
)

// armyOf leaves out the soldiers on the last rank, which cannot win, and counts those apart.
func armyOf(line *rules.Line, c rules.Color) (a army, spent army) {
	for kind := rules.Advisor; kind <= rules.Soldier; kind++ {
		a += army(line.Count(c, kind)) * unit(kind)
	}
	soldiers := line.Count(c, rules.Soldier)
	a += army(soldiers) * unit(rules.General)
	for i := lowRank * rules.NumFiles; soldiers > 0 && i < rules.NumPoints; i++ {
		pt := rules.Point(i)
		if c == rules.Black {
			pt = rules.NumPoints - 1 - pt
		}
		if line.At(pt) == rules.NewPiece(c, rules.Soldier) {
			a -= unit(rules.General)
			spent += army(one(i >= lastRank*rules.NumFiles)) * unit(rules.Soldier)
		}
	}
	return a - spent, spent
}

// withTheory corrects the score of an ending that has no table, but whose result is well known.
// Self-play at little depth misjudges these, and they lie too deep for the search.
func withTheory(line *rules.Line, score Score) Score {
	ahead, sign := line.Turn(), Score(1)
	if force(line, ahead) == 0 || score < 0 && force(line, ahead.Other()) > 0 {
		ahead, sign = ahead.Other(), -1
	}
	return sign * byRuleOfThumb(line, ahead, max(sign*score, 0)).Faded(line)
}

func byRuleOfThumb(line *rules.Line, ahead rules.Color, lead Score) Score {
	us, spent := armyOf(line, ahead)
	them, theirSpent := armyOf(line, ahead.Other())
	them += theirSpent
	wins, draws := usuallyWins(us, them), usuallyDraws(us+spent, them) || !us.attacks() && spent > 0
	if us == unit(rules.Chariot)+unit(rules.Cannon) && them == unit(rules.Chariot) {
		wins, draws = byMiddleFile(line, ahead)
	}
	switch {
	case wins && them.attacks():
		return lead + knownWin/2
	case wins:
		return lead + knownWin
	case draws:
		return lead / drawDivisor
	}
	return lead
}

// byMiddleFile judges a chariot and a cannon alone against a chariot: whoever holds the middle file has his way.
func byMiddleFile(line *rules.Line, ahead rules.Color) (wins, draws bool) {
	const middle = rules.NumFiles / 2
	ours, theirs := false, line.General(ahead.Other()).File() == middle
	for rank := range rules.NumRanks {
		piece := line.At(rules.NewPoint(middle, rank))
		ours = ours || piece == rules.NewPiece(ahead, rules.Chariot)
		theirs = theirs || piece == rules.NewPiece(ahead.Other(), rules.Chariot)
	}
	ours = ours && line.General(ahead).File() == middle
	return ours && !theirs, !ours
}
