package ai

import (
	"sync/atomic"

	"chuhe/rules"
)

// node is the search's memory for one ply.
type node struct {
	picker   picker
	tried    [32]rules.Move
	pv       [maxPly + 1]rules.Move
	pvLength int
	killers  [2]rules.Move
	excluded rules.Move // left out, to learn whether it is the only good move
	pieceTo  pieceTo    // the move being searched
	quiet    rules.Move // the same, unless it is a capture
	eval     Score      // -infinity in check
	groups   groupKeys
	doubles  int // the double extensions on the way here
	// checks are those of the position with this key, kept because several steps ask for them.
	checks    []rules.Move
	checksKey uint64
	checkRoom [32]rules.Move
}

// lookBack is how many plies a node looks behind it.
const lookBack = 2

// worker is one thread of a search. It owns all the memory that it needs.
type worker struct {
	evaluator evaluator // first, so that it starts on a cache line
	*job
	history
	prover     prover
	tuning     Tuning
	reductions reductions
	line       rules.Line
	stack      [lookBack + maxPly + 2]node
	roots      []rootMove
	main       bool // it keeps the time and gives the result
	rootDepth  int
	stopped    bool
	nodes      int64
	nextPoll   int64
	published  atomic.Int64 // nodes, for other threads to read
}

func (w *worker) at(ply int) *node { return &w.stack[ply+lookBack] }

func (w *worker) isCapture(m rules.Move) bool { return w.line.At(m.To()) != rules.NoPiece }

// repeats reports a position that has stood before, where the referee may step in.
func (w *worker) repeats() bool {
	plies, _ := w.line.Cycle()
	return plies > 0
}

// nearLimit reports that a stored score may come from a line with more time left before the move limit.
func (w *worker) nearLimit() bool { return w.line.LimitCount() >= w.line.Limit()-limitMargin }

func (w *worker) push(m rules.Move, ply int) {
	w.nodes++
	n, child := w.at(ply), w.at(ply+1)
	n.pieceTo, n.quiet, child.groups = 0, m, n.groups
	if m != rules.NoMove {
		piece := w.line.At(m.From())
		n.pieceTo = pieceToOf(piece, m.To())
		child.groups.toggle(piece, m.From())
		child.groups.toggle(piece, m.To())
		if captured := w.line.At(m.To()); captured != rules.NoPiece {
			n.quiet = rules.NoMove
			child.groups.toggle(captured, m.To())
		}
	}
	w.evaluator.record(m, ply)
	w.line.Push(m)
	prefetch(w.table.bucket(w.line.Key() ^ w.table.salt))
}

// pollInterval is the number of nodes between looks at the clock.
const pollInterval = 512

// poll stops the worker at a limit. The first iteration always ends, so that
// there is a move to play, unless the search is cancelled.
func (w *worker) poll() {
	w.published.Store(w.nodes)
	w.nextPoll = w.nodes + pollInterval
	if w.main && w.rootDepth > 1 {
		if limit := w.Nodes; limit > 0 {
			left := limit - w.totalNodes()
			w.nextPoll = min(w.nextPoll, w.nodes+left)
			w.stopped = left <= 0
		}
		w.stopped = w.stopped || w.budget.hard > 0 && w.elapsed() >= w.budget.hard
	}
	w.stopped = w.stopped || w.halt.Load()
}

// enter begins a node, and returns its score if it needs no search.
func (w *worker) enter(ply int) (score Score, over bool) {
	w.at(ply).pvLength = 0
	if w.nodes >= w.nextPoll && !w.stopped {
		w.poll()
	}
	if w.stopped {
		return 0, true
	}
	// A cycle within the tree could be repeated, so it is judged at once. One
	// that began before the root ends the game only when the referee says so.
	plies, outcome := w.line.Cycle()
	if plies >= ply || w.line.LimitCount() >= w.line.Limit() {
		outcome = w.line.Outcome()
	}
	if outcome.Result != rules.Undecided {
		return w.outcomeScore(outcome, ply), true
	}
	if ply >= maxPly {
		return w.evaluate(ply), true
	}
	return 0, false
}

func (w *worker) outcomeScore(outcome rules.Outcome, ply int) Score {
	switch {
	case outcome.Result == rules.Draw:
		return 0
	case isMate(outcome):
		return Score(ply) - mate
	case outcome.Result == rules.WinFor(w.line.Turn()):
		return ruleWin - Score(ply)
	}
	return Score(ply) - ruleWin
}

// probe returns the table's entry for the position, with its score as seen from the root.
func (w *worker) probe(ply int) (entry, Score) {
	stored := w.table.probe(w.line.Key())
	if plies := int(mate - abs(stored.score())); plies <= 2*maxPly && plies+w.line.LimitCount() > w.line.Limit() {
		stored = entry(stored.move()) // the move limit may come before the mate
	}
	return stored, stored.score().shifted(-ply)
}

// extendPV makes a move and the line after it the best line of a ply.
func (w *worker) extendPV(m rules.Move, ply int) {
	n, child := w.at(ply), w.at(ply+1)
	n.pv[0] = m
	n.pvLength = 1 + copy(n.pv[1:], child.pv[:child.pvLength])
}
