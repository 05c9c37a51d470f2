package record

import (
	"slices"

	"chuhe/internal/game"
	"chuhe/rules"
)

// maxReadings is how many readings of ambiguous moves are followed at once.
const maxReadings = 16

// A resolver builds the tree of legal moves that a draft's lines describe.
type resolver struct {
	dialect dialect
	start   rules.Position
	root    *Node
	plies   int // of the main line
	faults  []*Error
	scratch []rules.Move
}

func resolve(main *line, start rules.Position, d dialect) *resolver {
	r := &resolver{dialect: d, start: start, root: &Node{}}
	r.plies = r.addLine(main, r.root, start, 0, 0)
	return r
}

// addLine adds the moves of l that hold after node, and returns how many they are.
func (r *resolver) addLine(l *line, node *Node, pos rules.Position, ply, nesting int) int {
	if nesting > MaxNesting {
		r.report(&Error{Reason: TooDeep}, ply, nesting)
		return 0
	}
	moves, fault := r.follow(l.moves[:min(len(l.moves), MaxPlies-ply)], pos)
	if fault == nil && len(moves) < len(l.moves) {
		fault = &Error{Reason: TooLong}
	}
	if fault == nil {
		fault = l.stop
	}
	if fault != nil {
		r.report(fault, ply+len(moves), nesting)
	}
	for i, m := range moves {
		child := node.Add(game.Move(m.String()))
		child.Comment = joinComments(l.moves[i].comments)
		for _, variation := range l.moves[i].variations {
			r.addLine(variation, node, pos, ply+i, nesting+1)
		}
		node = child
		pos, _ = pos.Play(m)
	}
	return len(moves)
}

func (r *resolver) report(fault *Error, ply, nesting int) {
	if fault.Move == 0 {
		fault.Move = MoveNumber(game.SideOf(r.start.Turn()), ply)
	}
	fault.InVariation = nesting > 0
	if len(r.faults) < maxFaults {
		r.faults = append(r.faults, fault)
	}
}

// A step leads from one reading of the moves so far to one of the next move.
type step struct {
	ply, from, to int
	move          rules.Move
}

// follow finds the one legal reading of a run of moves. Where several moves
// fit it follows each, as later moves may rule out all but one.
func (r *resolver) follow(run []written, start rules.Position) ([]rules.Move, *Error) {
	steps := make([]step, 0, len(run))
	now, next := []rules.Position{start}, []rules.Position(nil)
	var fault *Error
	for ply := 0; ply < len(run) && len(now) <= maxReadings; ply++ {
		var refusal error
		steps, next, refusal = r.advance(run[ply], ply, now, steps, next[:0])
		if len(next) == 0 {
			fault = run[ply].fault(IllegalMove, refusal)
			break
		}
		now, next = next, now
	}
	moves := make([]rules.Move, 0, len(run))
	for _, s := range dropDeadEnds(steps) {
		if s.ply < len(moves) {
			return moves[:s.ply], run[s.ply].fault(AmbiguousMove, nil)
		}
		moves = append(moves, s.move)
	}
	return moves, fault
}

// advance plays w in each position of now. The error is that of a refused candidate.
func (r *resolver) advance(w written, ply int, now []rules.Position, steps []step, next []rules.Position) (_ []step, _ []rules.Position, refusal error) {
	for from := range now {
		r.scratch = w.candidates(&now[from], r.dialect, r.scratch[:0])
		for i, m := range r.scratch {
			after, err := now[from].Play(m)
			if err != nil {
				refusal = err
			}
			if err != nil || slices.Contains(r.scratch[:i], m) {
				continue
			}
			to := slices.Index(next, after)
			if to < 0 {
				to, next = len(next), append(next, after)
			}
			steps = append(steps, step{ply, from, to, m})
		}
	}
	return steps, next, refusal
}

// dropDeadEnds keeps the steps that lead to the last ply reached.
func dropDeadEnds(steps []step) []step {
	if len(steps) == 0 || steps[len(steps)-1].ply == len(steps)-1 {
		return steps
	}
	ply, kept := steps[len(steps)-1].ply, len(steps)
	var alive, aliveBefore []int
	last := ply
	for _, s := range slices.Backward(steps) {
		if s.ply < ply {
			ply, alive, aliveBefore = s.ply, aliveBefore, alive[:0]
		}
		if s.ply == last || slices.Contains(alive, s.to) {
			kept--
			steps[kept], aliveBefore = s, append(aliveBefore, s.from)
		}
	}
	return steps[kept:]
}

func (w written) fault(reason Reason, cause error) *Error {
	return &Error{Reason: reason, Line: w.textLine, Move: w.number, Text: Excerpt(w.text), Cause: cause}
}
