package ai

import "chuhe/rules"

// Leaning is the kind of move that a level likes to make as an opponent in the
// app. Its value is a stable key, for translations.
type Leaning string

// The leanings, one for each level.
const (
	Soldiers    Leaning = "soldiers"    // pushes soldiers
	Cannons     Leaning = "cannons"     // plays with the cannons
	Raids       Leaning = "raids"       // takes soldiers, advisors and elephants
	Horses      Leaning = "horses"      // plays with the horses
	Defence     Leaning = "defence"     // sets up its guards, and stays on its own bank
	Exchanges   Leaning = "exchanges"   // offers and takes even trades
	Chariots    Leaning = "chariots"    // plays with the chariots
	Tension     Leaning = "tension"     // declines trades, and keeps the board full
	Attack      Leaning = "attack"      // checks, and closes in on the general
	Restriction Leaning = "restriction" // leaves the other side few moves
)

// fullAppeal is the appeal of a move that is just what a leaning likes.
const fullAppeal = 100

// appeal rates a legal move from -fullAppeal to fullAppeal. It leaves the line as it was.
func (l Leaning) appeal(line *rules.Line, m rules.Move) int {
	switch l {
	case Soldiers:
		return fullAppeal * one(advances(line, m, rules.Soldier))
	case Cannons:
		return fullAppeal * one(advances(line, m, rules.Cannon))
	case Horses:
		return fullAppeal * one(advances(line, m, rules.Horse))
	case Chariots:
		return fullAppeal * one(advances(line, m, rules.Chariot))
	case Raids:
		return fullAppeal * one(line.At(m.To()) != rules.NoPiece && !isOfficer(line.At(m.To())))
	case Defence:
		return defenceAppeal(line, m)
	case Exchanges:
		return tradeAppeal(line, m)
	case Tension:
		return -tradeAppeal(line, m)
	case Attack:
		return attackAppeal(line, m)
	case Restriction:
		return restrictionAppeal(line, m)
	}
	return 0
}

// isOfficer reports a horse, a chariot or a cannon.
func isOfficer(p rules.Piece) bool {
	return p != rules.NoPiece && p.Kind() >= rules.Horse && p.Kind() <= rules.Cannon
}

// rankFor returns a point's rank, counted from a side's own edge.
func rankFor(c rules.Color, pt rules.Point) int {
	if c == rules.Black {
		return rules.NumRanks - 1 - pt.Rank()
	}
	return pt.Rank()
}

// advances reports that a kind of piece moves, and does not retreat.
func advances(line *rules.Line, m rules.Move, kind rules.Kind) bool {
	return line.At(m.From()).Kind() == kind && rankFor(line.Turn(), m.To()) >= rankFor(line.Turn(), m.From())
}

func defenceAppeal(line *rules.Line, m rules.Move) int {
	abroad := func(pt rules.Point) int { return one(rankFor(line.Turn(), pt) >= rules.NumRanks/2) }
	if kind := line.At(m.From()).Kind(); kind == rules.Advisor || kind == rules.Elephant {
		return fullAppeal * one(m.To().File() == rules.NumFiles/2)
	}
	return fullAppeal*abroad(m.From())/2 - fullAppeal*abroad(m.To())
}

// tradeAppeal is full for an officer that takes its equal and can be taken back,
// and half for one that steps, protected, within reach of its equal.
func tradeAppeal(line *rules.Line, m rules.Move) int {
	piece, victim := line.At(m.From()), line.At(m.To())
	isEqual := func(p rules.Piece) bool {
		return isOfficer(p) && (p.Kind() == rules.Chariot) == (piece.Kind() == rules.Chariot)
	}
	if !isOfficer(piece) {
		return 0
	}
	line.Push(m)
	defer line.Pop()
	after := line.Position()
	takers := after.Attackers(m.To(), line.Turn())
	if isEqual(victim) {
		return fullAppeal * one(len(takers) > 0)
	}
	for _, pt := range takers {
		if isEqual(line.At(pt)) && len(after.Attackers(m.To(), piece.Color())) > 0 {
			return fullAppeal / 2
		}
	}
	return 0
}

func attackAppeal(line *rules.Line, m rules.Move) int {
	const near = 5 // steps along ranks and files
	general := line.General(line.Turn().Other())
	distance := func(pt rules.Point) int { return abs(pt.File()-general.File()) + abs(pt.Rank()-general.Rank()) }
	if line.GivesCheck(m) {
		return fullAppeal
	}
	return fullAppeal / 2 * one(distance(m.To()) <= near && distance(m.To()) < distance(m.From()))
}

// restrictionAppeal counts the replies that a move takes away. A check takes
// nearly all of them, but only for one turn, so it counts for nothing.
func restrictionAppeal(line *rules.Line, m rules.Move) int {
	const many = 3
	if line.InCheck() || line.GivesCheck(m) {
		return 0
	}
	replies := func(m rules.Move) int {
		line.Push(m)
		defer line.Pop()
		return line.CountMoves(rules.MaxMoves)
	}
	return fullAppeal * min(max(replies(rules.NoMove)-replies(m), -many), many) / many
}
