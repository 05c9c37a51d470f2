package ai

import (
	"slices"

	"chuhe/rules"
)

const (
	// maxProofNodes keeps the tree within a megabyte.
	maxProofNodes = 1 << 16
	maxProofPlies = 60
	// firstProofNodes is the work that the main search does before the prover's first turn.
	firstProofNodes = 2000
	// hardProof is the proof number at which the prover's share of the nodes has halved.
	hardProof = 40
	// never is the proof or disproof number of what cannot be shown.
	never = 1 << 24
)

// proofNode is a position in a run of checks. Its numbers are the fewest leaves that
// would have to be settled for the side to move there to get its way, or to fail.
type proofNode struct {
	succeed, fail int32
	first         int32 // of its children, once it has any
	move          rules.Move
	children      uint8
}

// prover is a proof-number search for a mate from the root in which every move checks.
// It follows the lines that leave the fewest replies however long they are, so it
// solves classical problems that are far too deep for the main search.
type prover struct {
	tree  []proofNode // a slice of room, so that a pointer to a node stays good
	room  [maxProofNodes]proofNode
	spent int64 // nodes, in this search
	until int64 // the worker's node count at which this turn ends
}

func (p *prover) reset() {
	p.tree, p.spent = append(p.room[:0], proofNode{succeed: 1, fail: 1}), 0
}

func (p *prover) childrenOf(n *proofNode) []proofNode { return p.tree[n.first:][:n.children] }

// proveMate gives the prover its turn after a depth of the main search. It may take half as many
// nodes, and fewer the harder the proof looks, so that idle checks in a game cost little.
func (w *worker) proveMate() {
	p := &w.prover
	if w.noProver || w.roots[0].score >= mateBound || w.nodes < firstProofNodes {
		return
	}
	root, before := &p.tree[0], w.nodes
	searched := w.nodes - p.spent
	p.until = w.nodes + searched/2*hardProof/int64(hardProof+root.succeed) - p.spent
	w.growProof(root, never, never, 0)
	p.spent += w.nodes - before
	if root.succeed == 0 {
		w.adoptProof(root)
	}
}

// growProof works on a node until either of its numbers reaches its limit.
func (w *worker) growProof(n *proofNode, succeedLimit, failLimit int32, ply int) {
	p := &w.prover
	for n.succeed < succeedLimit && n.fail < failLimit && w.mayGrowProof() {
		if n.children == 0 {
			w.expandProof(n, ply)
		} else {
			child, rival := likeliest(p.childrenOf(n))
			w.nodes++
			w.line.Push(child.move)
			// Staying a little past the rival saves going to and fro between the two.
			w.growProof(child, failLimit-n.fail+child.succeed, min(succeedLimit, rival+rival/4+1), ply+1)
			w.line.Pop()
		}
		n.succeed, n.fail = never, 0
		for _, child := range p.childrenOf(n) {
			n.succeed, n.fail = min(n.succeed, child.fail), min(n.fail+child.succeed, never)
		}
	}
}

func (w *worker) mayGrowProof() bool {
	if w.nodes >= w.nextPoll {
		w.poll()
	}
	return !w.stopped && w.nodes < w.prover.until && len(w.prover.tree)+rules.MaxMoves <= maxProofNodes
}

// likeliest returns the child that is nearest to failing, and the number of the next nearest.
func likeliest(children []proofNode) (best *proofNode, rival int32) {
	best, rival = &children[0], never
	for i := 1; i < len(children); i++ {
		rival = min(rival, max(best.fail, children[i].fail))
		if children[i].fail < best.fail {
			best = &children[i]
		}
	}
	return best, rival
}

// appendProofMoves appends the attacker's checks at an even ply, and else every reply.
func (w *worker) appendProofMoves(moves []rules.Move, ply int) []rules.Move {
	switch {
	case ply%2 == 1:
		return w.line.AppendQuiets(w.line.AppendCaptures(moves))
	case ply >= maxProofPlies || w.nearLimit():
		return moves
	case ply == 0:
		return slices.DeleteFunc(w.line.AppendChecks(moves), func(m rules.Move) bool { return w.rootOf(m) < 0 })
	case w.repeats():
		return moves
	}
	return w.line.AppendChecks(moves)
}

// rootOf returns a move's place among the root moves, or -1.
func (w *worker) rootOf(m rules.Move) int {
	for i := range w.roots {
		if w.roots[i].move == m {
			return i
		}
	}
	return -1
}

// expandProof gives a node its children. A check is as hard to prove as it has replies.
func (w *worker) expandProof(n *proofNode, ply int) {
	var buffer [rules.MaxMoves]rules.Move
	p, attacking, moves := &w.prover, ply%2 == 0, w.appendProofMoves(buffer[:0], ply)
	n.first, n.children = int32(len(p.tree)), uint8(len(moves))
	for _, m := range moves {
		child := proofNode{succeed: 1, fail: 1, move: m}
		if attacking {
			w.nodes++
			w.line.Push(m)
			if child.fail = int32(w.line.CountMoves(rules.MaxMoves)); child.fail == 0 {
				child.succeed = never
			} else if w.repeats() {
				child.succeed, child.fail = 0, never
			}
			w.line.Pop()
		}
		p.tree = append(p.tree, child)
	}
}

// adoptProof makes the mate a root move's line, and leaves the proof in the table for the search to shorten and to follow.
func (w *worker) adoptProof(root *proofNode) {
	w.storeProof(root, 0)
	top := w.at(0)
	r := &w.roots[w.rootOf(top.pv[0])]
	r.score, r.pv, r.pvLength = mate-Score(top.pvLength), top.pv, top.pvLength
	r.rank, r.latest = r.score, r.score
	sortRoots(w.roots)
}

// storeProof leaves the quickest mate against the longest defence as the ply's best line.
func (w *worker) storeProof(n *proofNode, ply int) {
	here, attacking := w.at(ply), ply%2 == 0
	here.pvLength = 0
	children := w.prover.childrenOf(n)
	for i := range children {
		if attacking && children[i].fail > 0 {
			continue
		}
		w.line.Push(children[i].move)
		w.storeProof(&children[i], ply+1)
		w.line.Pop()
		if here.pvLength == 0 || attacking == (w.at(ply+1).pvLength < here.pvLength) {
			w.extendPV(children[i].move, ply)
		}
	}
	score, kind := mate-Score(here.pvLength), lowerBound
	if !attacking {
		score, kind = -score, upperBound
	}
	known := w.table.probe(w.line.Key())
	if here.pvLength > 0 && (!known.provesMate() || abs(known.score()) < abs(score)) {
		// This is the least depth that replaces the entry, so a quicker mate can replace this one.
		w.table.store(w.line.Key(), here.pv[0], score, max(known.depth()-3, 0), kind)
	}
}
