package ai

import (
	"slices"

	"chuhe/rules"
)

// pieceValues serve move ordering and exchanges. The evaluation has its own.
var pieceValues = [rules.NumKinds]int{
	rules.Advisor: 160, rules.Elephant: 160, rules.Horse: 420,
	rules.Chariot: 950, rules.Cannon: 440, rules.Soldier: 110,
}

type stage uint8

const (
	hashStage stage = iota
	listCaptures
	goodCaptures
	refutations
	listQuiets
	quiets
	badCaptures
)

// picker hands out a position's legal moves, the likeliest first, and lists
// each sort only when it is reached.
type picker struct {
	stage       stage
	hashMove    rules.Move
	refutations [3]rules.Move // two killers and the counter-move
	// skipQuiets ends the quiet moves early, and skipBad drops losing captures.
	skipQuiets, skipBad bool
	// checksOnly leaves the quiet moves that give no check unlisted.
	checksOnly bool
	// moves[:bad] are captures put off, and moves[next:end] are still to come.
	bad, next, end int
	refuted        int
	moves          [rules.MaxMoves]rules.Move
	// Each rank holds a move's priority above the move itself.
	ranks [rules.MaxMoves]int32
}

func (p *picker) reset(hashMove rules.Move, capturesOnly bool) {
	p.stage, p.hashMove, p.refutations = hashStage, hashMove, [3]rules.Move{}
	p.skipQuiets, p.skipBad = capturesOnly, capturesOnly
	p.bad, p.refuted, p.checksOnly = 0, 0, false
}

func rank(m rules.Move, priority int) int32 { return int32(priority)<<16 | int32(m) }

// best removes and returns the remaining move of the highest priority.
func (p *picker) best() rules.Move {
	rest := p.ranks[p.next:p.end]
	top := rest[0]
	for i := 1; i < len(rest); i++ {
		r := rest[i]
		rest[i], top = min(r, top), max(r, top)
	}
	p.next++
	return rules.Move(top)
}

// pick returns the next move, or NoMove. It is one state machine, as it runs
// for every move searched.
//
//gocyclo:ignore
func (p *picker) pick(w *worker, ply int) rules.Move {
	switch p.stage {
	case hashStage:
		p.stage++
		if m := p.hashMove; m != rules.NoMove && w.line.IsLegal(m) && (!p.skipQuiets || w.isCapture(m)) {
			return m
		}
		fallthrough
	case listCaptures:
		p.stage++
		p.listCaptures(w)
		fallthrough
	case goodCaptures:
		for p.next < p.end {
			switch m := p.best(); {
			case m == p.hashMove:
			case w.line.ExchangeGains(m, -30, &pieceValues): // a cannon for a horse is even
				return m
			case !p.skipBad:
				p.moves[p.bad] = m
				p.bad++
			}
		}
		p.stage++
		fallthrough
	case refutations:
		for !p.skipQuiets && p.refuted < len(p.refutations) {
			m := p.refutations[p.refuted]
			p.refuted++
			if m != rules.NoMove && m != p.hashMove && !w.isCapture(m) &&
				!slices.Contains(p.refutations[:p.refuted-1], m) && w.line.IsLegal(m) {
				return m
			}
		}
		p.stage++
		fallthrough
	case listQuiets:
		p.stage++
		if !p.skipQuiets {
			p.listQuiets(w, ply)
		}
		fallthrough
	case quiets:
		if !p.skipQuiets && p.next < p.end {
			return p.best()
		}
		p.stage, p.next = badCaptures, 0
	}
	if p.next < p.bad {
		p.next++
		return p.moves[p.next-1]
	}
	return rules.NoMove
}

func (p *picker) listCaptures(w *worker) {
	moves := w.line.AppendCaptures(p.moves[:0])
	for i, m := range moves {
		victim, taker := pieceValues[w.line.At(m.To()).Kind()], pieceValues[w.line.At(m.From()).Kind()]
		p.ranks[i] = rank(m, 16*victim-taker+int(*w.captureHistory(m))/2)
	}
	p.next, p.end = 0, len(moves)
}

func (p *picker) listQuiets(w *worker, ply int) {
	tables, checks := w.quietTables(w.line.Turn(), ply), w.checksAt(ply)
	n, moves := 0, checks
	if !p.checksOnly {
		moves = w.line.AppendQuiets(p.moves[p.bad:p.bad])
	}
	for _, m := range moves {
		if m == p.hashMove || m == p.refutations[0] || m == p.refutations[1] || m == p.refutations[2] || w.isCapture(m) {
			continue
		}
		history := tables.score(m, pieceToOf(w.line.At(m.From()), m.To()))
		p.ranks[n] = rank(m, (history+w.tuning.CheckBonus*one(slices.Contains(checks, m)))/2) // halved, to fit
		n++
	}
	p.next, p.end = 0, n
}
