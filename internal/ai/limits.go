package ai

import (
	"time"

	"chuhe/rules"
)

// Limits end a search. The first to be reached does, and zero means none.
type Limits struct {
	Depth    int
	Nodes    int64
	MoveTime time.Duration
	Clock    Clock
	// EnoughNodes ends the search only between depths, so no work is wasted.
	EnoughNodes int64
}

// Clock is the mover's time, which the engine shares out. Zero means no clock.
type Clock struct {
	Left      time.Duration
	Increment time.Duration
	MovesToGo int // until more time is added, or 0
}

// moveOverhead is kept back for making the move and stopping the clock.
const moveOverhead = 30 * time.Millisecond

// budget is the time for one move. No new depth is begun after about the soft
// limit, and the search stops at the hard one.
type budget struct{ soft, hard time.Duration }

func (l Limits) budget() budget {
	if l.Clock == (Clock{}) {
		return budget{hard: l.MoveTime}
	}
	moves := 30
	if l.Clock.MovesToGo > 0 {
		moves = min(moves, l.Clock.MovesToGo+1)
	}
	left := max(l.Clock.Left-moveOverhead, l.Clock.Left/4)
	share := left/time.Duration(moves) + l.Clock.Increment*3/4
	hard := max(min(3*share, left/4*3), time.Millisecond)
	if l.MoveTime > 0 {
		hard = min(hard, l.MoveTime)
	}
	return budget{soft: max(min(share*2/3, hard*2/3), 1), hard: hard}
}

func (j *job) lastDepth() int {
	if j.Depth > 0 {
		return min(j.Depth, maxPly)
	}
	return maxPly
}

// stability follows the best move and its score from depth to depth.
type stability struct {
	move  rules.Move
	score Score
	held  int // the depths for which the move has stayed best
}

// enough reports whether another depth is not worth beginning.
func (w *worker) enough(p *stability) bool {
	best := &w.roots[0]
	if best.move != p.move {
		p.held = 0
	}
	fall := min(max(p.score-best.score, 0), 60)
	p.move, p.score, p.held = best.move, best.score, p.held+1

	if w.knownMate > 0 {
		return best.score >= w.knownMate && best.hasMateLine()
	}
	if w.EnoughNodes > 0 && w.totalNodes() >= w.EnoughNodes {
		return true
	}
	// A mate is settled once the search has gone well past it.
	if plies := int(mate - abs(w.roots[w.variations()-1].score)); w.Depth == 0 && w.rootDepth > 2*plies+8 {
		return true
	}
	if w.budget.soft == 0 {
		return false
	}
	// Think longer when the best move keeps changing, when its score falls, and
	// when its rivals took much of the work.
	doubt := (1.3 - 0.06*float64(min(p.held, 8))) * (1 + float64(fall)/100) *
		(1.7 - float64(best.nodes)/float64(w.nodes))
	return len(w.roots) == 1 || float64(w.elapsed()) >= float64(w.budget.soft)*doubt
}
