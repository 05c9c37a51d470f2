package lesson

import (
	"context"
	"slices"

	"chuhe/internal/coach"
	"chuhe/rules"
)

// collecting lets one kind of piece move again and again until it has visited every star.
type collecting struct {
	from  rules.Position
	use   rules.Kind
	stars []rules.Point
}

func (e collecting) Position() rules.Position { return e.from }

func (e collecting) Hint(context.Context) (rules.Move, error) { return e.route(), nil }

func (e collecting) Try(_ context.Context, m rules.Move) (coach.Answer, error) {
	if e.from.At(m.From()).Kind() != e.use {
		return coach.Answer{Fault: WrongPiece}, nil
	}
	next, reply, ok := e.after(m)
	switch {
	case len(next.stars) == 0:
		return coach.Answer{Verdict: coach.Solved}, nil
	case !ok:
		return coach.Answer{Fault: TrapsGeneral}, nil
	case next.route() == rules.NoMove:
		return coach.Answer{Fault: Stranded}, nil
	}
	return coach.Answer{Verdict: coach.Right, Reply: reply, Next: next}, nil
}

// after plays a move and gives the turn back. Black moves only to get out of
// check, and takes nothing; where it cannot, ok is false.
func (e collecting) after(m rules.Move) (next collecting, reply coach.Moves, ok bool) {
	e.stars = slices.DeleteFunc(slices.Clone(e.stars), func(pt rules.Point) bool { return pt == m.To() })
	l := rules.NewLine(e.from)
	l.Push(m)
	answer := rules.NoMove
	if l.InCheck() {
		escapes := l.AppendQuiets(nil)
		i := slices.IndexFunc(escapes, func(m rules.Move) bool { return m.From() == l.General(l.Turn()) })
		if i < 0 {
			return e, nil, false
		}
		answer, reply = escapes[i], escapes[i:i+1]
	}
	l.Push(answer)
	e.from = l.Position()
	return e, reply, true
}

// route returns the first move of a shortest way to all the stars, or NoMove.
func (e collecting) route() rules.Move {
	type visit struct {
		collecting
		first rules.Move
	}
	seen := map[uint64]bool{}
	for queue := []visit{{collecting: e}}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		for _, m := range here.from.LegalMoves() {
			if here.from.At(m.From()).Kind() != e.use {
				continue
			}
			next, _, ok := here.after(m)
			first := here.first
			if first == rules.NoMove {
				first = m
			}
			if len(next.stars) == 0 {
				return first
			}
			if key := next.key(); ok && !seen[key] {
				seen[key] = true
				queue = append(queue, visit{next, first})
			}
		}
	}
	return rules.NoMove
}

func (e collecting) key() uint64 {
	var stars uint64
	for _, pt := range e.stars {
		stars = stars<<8 | uint64(pt+1)
	}
	return e.from.Key() ^ stars
}
