package coach

import (
	"cmp"
	"slices"

	"chuhe/rules"
)

// worth is the usual reckoning of the pieces, in hundredths of a soldier. It is
// the coach's own, so that what it says does not shift with the engine's evaluation.
var worth = [rules.NumKinds]int{
	rules.General: 10000, rules.Advisor: 200, rules.Elephant: 200,
	rules.Horse: 400, rules.Chariot: 900, rules.Cannon: 450, rules.Soldier: 100,
}

// Worth returns what a kind of piece is worth, a soldier being 100.
func Worth(kind rules.Kind) int { return worth[kind] }

// Lead returns how much more a side's pieces are worth than the other's.
func Lead(pos rules.Position, side rules.Color) (lead int) {
	for pt := range rules.Point(rules.NumPoints) {
		switch piece := pos.At(pt); {
		case piece == rules.NoPiece:
		case piece.Color() == side:
			lead += worth[piece.Kind()]
		default:
			lead -= worth[piece.Kind()]
		}
	}
	return lead
}

// tradePlies is how far along an engine's line its captures are believed.
const tradePlies = 10

// Trade is the pieces that one side wins and gives over a line, the most
// valuable first. A piece given for its like is in neither list.
type Trade struct {
	Won, Given []rules.Kind
}

// TradeOver returns a side's trade over a legal line.
func TradeOver(pos rules.Position, line Moves, side rules.Color) Trade {
	var trade Trade
	l := rules.NewLine(pos)
	for _, m := range line {
		if taken := l.At(m.To()); taken != rules.NoPiece {
			to, from := &trade.Won, &trade.Given
			if taken.Color() == side {
				to, from = from, to
			}
			if i := slices.Index(*from, taken.Kind()); i >= 0 {
				*from = slices.Delete(*from, i, i+1)
			} else {
				*to = append(*to, taken.Kind())
			}
		}
		l.Push(m)
	}
	byWorth := func(a, b rules.Kind) int { return cmp.Or(worth[b]-worth[a], int(b)-int(a)) }
	slices.SortFunc(trade.Won, byWorth)
	slices.SortFunc(trade.Given, byWorth)
	return trade
}

// Gain returns the worth of what was won, less what was given.
func (t Trade) Gain() (gain int) {
	for _, kind := range t.Won {
		gain += worth[kind]
	}
	for _, kind := range t.Given {
		gain -= worth[kind]
	}
	return gain
}

// Winnings returns the shortest part of a legal line that shows what a side
// wins and keeps along it, with that gain. It returns nil and 0 if the side
// wins less than a soldier, or the line stops while the other can take back.
func Winnings(pos rules.Position, line Moves, side rules.Color) (Moves, int) {
	var shortest Moves
	gain := 0
	l := rules.NewLine(pos)
	for i, m := range line[:min(len(line), tradePlies)] {
		l.Push(m)
		if !settled(l, line[i+1:], side) {
			continue
		}
		// Once a major piece is won, what is picked up later is not the point.
		now := TradeOver(pos, line[:i+1], side).Gain()
		if now < gain || now > gain && gain < worth[rules.Horse] {
			shortest, gain = line[:i+1], now
		}
	}
	if gain < worth[rules.Soldier] {
		return nil, 0
	}
	return shortest, gain
}

// settled reports whether the exchanges are over: the next move of the line
// takes nothing, and the side that is to be behind has nothing to take back.
func settled(l *rules.Line, rest Moves, winner rules.Color) bool {
	if len(rest) > 0 && l.At(rest[0].To()) != rules.NoPiece {
		return false
	}
	if l.Turn() != winner {
		return !CanWinMaterial(l)
	}
	if l.InCheck() {
		return false
	}
	l.Push(rules.NoMove)
	defer l.Pop()
	return !CanWinMaterial(l)
}

// CanWinMaterial reports whether the side to move has a capture that wins more
// than a soldier once both sides have taken on that point.
func CanWinMaterial(l *rules.Line) bool { return canWin(l, worth[rules.Soldier]+1) }

func canWin(l *rules.Line, least int) bool {
	return slices.ContainsFunc(l.AppendCaptures(nil), func(m rules.Move) bool { return l.ExchangeGains(m, least, &worth) })
}

// NetsAtLeast reports whether a legal line, whose first and last moves are by one side,
// gains that side at least so much, whatever the other then takes back.
func NetsAtLeast(pos rules.Position, line Moves, least int) bool {
	end, _ := line.PlayFrom(pos)
	spare := TradeOver(pos, line, pos.Turn()).Gain() - least
	return spare >= 0 && !canWin(rules.NewLine(end), spare+1)
}
