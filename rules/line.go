package rules

// MoveLimitPlies is the number of plies without a capture that draws a game under Strict judging.
const MoveLimitPlies = 100

// countedChecks is how many of a side's checks count towards the move limit.
const countedChecks = 10

// Line is a position with the moves that led to it, for programs that walk a
// tree of moves. It trusts its caller: Push takes only legal moves, and goes on
// past the end of a game. Push allocates only when the line grows longer than ever before.
// Its methods describe the latest position.
type Line struct {
	frames  []frame
	top     *frame
	lenient bool
}

type frame struct {
	pos  Position
	move Move // the move that led here
	// Since the last capture:
	checks    [2]uint16 // the checks given by each side
	uncounted uint16    // the plies that the move limit leaves out
	// reversible counts the plies since a capture, a pass or the start.
	reversible uint16
}

// NewLine returns a line of no moves, under Strict judging.
func NewLine(start Position) *Line {
	frames := []frame{{pos: start}}
	return &Line{frames: frames, top: &frames[0]}
}

// Set makes the line an independent copy of another, reusing its memory. The
// zero Line is ready to be set.
func (l *Line) Set(other *Line) {
	l.frames = append(l.frames[:0], other.frames...)
	l.top, l.lenient = &l.frames[len(l.frames)-1], other.lenient
}

// Len returns the number of moves in the line.
func (l *Line) Len() int { return len(l.frames) - 1 }

// Start returns the position before the first move.
func (l *Line) Start() Position { return l.frames[0].pos }

// Moves returns a copy of the moves.
func (l *Line) Moves() []Move {
	moves := make([]Move, l.Len())
	for i := range moves {
		moves[i] = l.frames[i+1].move
	}
	return moves
}

// Position returns the latest position.
func (l *Line) Position() Position { return l.top.pos }

// At returns the piece on a point, or NoPiece.
func (l *Line) At(pt Point) Piece { return l.top.pos.board[pt] }

// Turn returns the side to move.
func (l *Line) Turn() Color { return l.top.pos.turn }

// InCheck reports whether the side to move is in check.
func (l *Line) InCheck() bool { return l.top.pos.check }

// General returns the point on which a side's general stands.
func (l *Line) General(c Color) Point { return l.top.pos.generals[c&1] }

// Key returns the same hash as [Position.Key].
func (l *Line) Key() uint64 { return l.top.pos.key }

// Count returns how many pieces of a kind a side has.
func (l *Line) Count(c Color, k Kind) int {
	return l.top.pos.kinds[k&7].and(l.top.pos.colors[c&1]).count()
}

// LimitCount returns the plies that count towards the Limit: those since
// the last capture, less each check beyond a side's tenth and its reply.
func (l *Line) LimitCount() int { return int(l.top.pos.quietPlies) - int(l.top.uncounted) }

// AppendCaptures appends the legal moves that take a piece.
func (l *Line) AppendCaptures(moves []Move) []Move {
	return l.top.pos.appendMoves(moves, l.top.pos.occupied())
}

// AppendQuiets appends the legal moves that take nothing.
func (l *Line) AppendQuiets(moves []Move) []Move {
	return l.top.pos.appendMoves(moves, everywhere.without(l.top.pos.occupied()))
}

// AppendChecks appends the legal moves that give check, whether or not they take a piece.
func (l *Line) AppendChecks(moves []Move) []Move { return l.top.pos.appendChecks(moves) }

// CountMoves returns the number of legal moves, or limit if there are more.
func (l *Line) CountMoves(limit int) int { return min(l.top.pos.countMoves(limit), limit) }

// IsLegal reports whether a move, which may be any value at all, is legal.
func (l *Line) IsLegal(m Move) bool { return l.top.pos.isLegal(m) }

// GivesCheck reports whether a legal move checks.
func (l *Line) GivesCheck(m Move) bool { return l.top.pos.givesCheck(m.From(), m.To()) }

// Push plays a legal move. NoMove passes the turn, which a search may do when
// not in check; no repetition reaches back across a pass.
func (l *Line) Push(m Move) {
	prev := l.top
	if n := len(l.frames); n < cap(l.frames) {
		l.frames = l.frames[:n+1]
	} else {
		l.frames = append(l.frames, frame{})
	}
	f := &l.frames[len(l.frames)-1]
	*f = *prev
	l.top, f.move = f, m
	if m == NoMove {
		f.pos.pass()
		f.reversible = 0
		return
	}
	f.pos.play(m)
	if f.pos.quietPlies == 0 {
		f.checks, f.uncounted, f.reversible = [2]uint16{}, 0, 0
		return
	}
	f.reversible++
	mover, other := prev.pos.turn&1, f.pos.turn&1
	if f.pos.check {
		f.checks[mover]++
	}
	if f.pos.check && f.checks[mover] > countedChecks || prev.pos.check && f.checks[other] > countedChecks {
		f.uncounted++
	}
}

// Pop takes back the latest move. There must be one.
func (l *Line) Pop() {
	l.frames = l.frames[:len(l.frames)-1]
	l.top = &l.frames[len(l.frames)-1]
}

// Outcome judges the latest position as the referee does. A move that the
// referee would have refused has lost the game.
func (l *Line) Outcome() Outcome {
	p := &l.top.pos
	if p.countMoves(1) == 0 {
		if p.check {
			return Outcome{WinFor(p.turn.Other()), Checkmate}
		}
		return Outcome{WinFor(p.turn.Other()), Stalemate}
	}
	if outcome := l.repetitionOutcome(); outcome.Result != Undecided {
		return outcome
	}
	if !p.hasAttackers() {
		return Outcome{Draw, NoAttackers}
	}
	if l.LimitCount() >= l.Limit() {
		return Outcome{Draw, MoveLimit}
	}
	return Outcome{}
}

// Cycle looks for the latest position earlier in the line. It returns the
// number of plies since then, or 0, and the outcome of repeating those plies.
func (l *Line) Cycle() (plies int, outcome Outcome) {
	first := l.earlierOccurrence(1)
	if first < 0 {
		return 0, Outcome{}
	}
	return l.Len() - first, judgeRepetition(l.frames[first:])
}

// earlierOccurrence returns the index of the frame that holds an earlier occurrence
// of the latest position, or -1. With times 1 that is the most recent one.
func (l *Line) earlierOccurrence(times int) int {
	key, oldest := l.top.pos.key, l.Len()-int(l.top.reversible)
	for i := l.Len() - 4; i >= oldest; i -= 2 {
		if l.frames[i].pos.key == key {
			times--
			if times == 0 {
				return i
			}
		}
	}
	return -1
}
