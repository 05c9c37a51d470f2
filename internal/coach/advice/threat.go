package advice

import (
	"slices"

	"chuhe/internal/coach"
	"chuhe/rules"
)

// Threat is a legal capture that gains at least a soldier's worth, once both sides have taken on its point for as long as that pays.
type Threat struct {
	Move rules.Move
	Gain int
}

// Threats returns the best capture of each of a side's pieces that is in danger, the greatest gain first.
// If that side is to move, they are what would follow a pass, so in check it has none.
func Threats(pos rules.Position, side rules.Color) (threats []Threat) {
	if pos.Turn() == side {
		var ok bool
		if pos, ok = coach.Pass(pos); !ok {
			return nil
		}
	}
	l := rules.NewLine(pos)
	for _, m := range l.AppendCaptures(nil) {
		if gain := exchange(l, m); gain >= coach.Worth(rules.Soldier) {
			threats = append(threats, Threat{m, gain})
		}
	}
	slices.SortStableFunc(threats, func(a, b Threat) int { return b.Gain - a.Gain })
	var best []Threat
	for _, threat := range threats {
		if !threatens(best, threat.Move.To()) {
			best = append(best, threat)
		}
	}
	return best
}

// Dangers returns the points of the pieces that Threats would take.
func Dangers(pos rules.Position, side rules.Color) (points []rules.Point) {
	for _, threat := range Threats(pos, side) {
		points = append(points, threat.Move.To())
	}
	return points
}

func threatens(threats []Threat, pt rules.Point) bool {
	return slices.ContainsFunc(threats, func(t Threat) bool { return t.Move.To() == pt })
}

// exchange plays out a capture and the cheapest legal recaptures. Unlike Line.ExchangeGains, it knows that a pinned piece protects nothing.
func exchange(l *rules.Line, capture rules.Move) int {
	gain := coach.Worth(l.At(capture.To()).Kind())
	l.Push(capture)
	defer l.Pop()
	replies := slices.DeleteFunc(l.AppendCaptures(nil), func(m rules.Move) bool { return m.To() != capture.To() })
	if len(replies) == 0 {
		return gain
	}
	cheapest := slices.MinFunc(replies, func(a, b rules.Move) int {
		return coach.Worth(l.At(a.From()).Kind()) - coach.Worth(l.At(b.From()).Kind())
	})
	return gain - max(exchange(l, cheapest), 0)
}
