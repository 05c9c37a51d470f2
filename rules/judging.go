package rules

// Judging is a way to judge repetition and the move limit.
type Judging uint8

const (
	// Strict ends the game after two cycles, which perpetual check or chase
	// loses, and after fifty moves each without a capture. NewGame uses it.
	Strict Judging = iota
	// Lenient allows three cycles and sixty moves. After three cycles of check or chase it
	// refuses the offender's move, and the offender loses only if there is no other.
	Lenient
)

const (
	strictCycles, lenientCycles = 2, 3
	lenientLimitPlies           = 120
)

// NewGame starts a game that is judged in this way, as are its clones and its lines.
func (j Judging) NewGame(start Position) *Game {
	line := NewLine(start)
	line.lenient = j == Lenient
	return &Game{line, line.Outcome()}
}

// Limit returns the LimitCount that draws the game.
func (l *Line) Limit() int {
	if l.lenient {
		return lenientLimitPlies
	}
	return MoveLimitPlies
}

// Refuses reports whether a legal move is refused because its player must vary,
// which happens only under Lenient judging.
func (l *Line) Refuses(m Move) bool {
	return l.lenient && l.refusal(m) != NoReason
}

// refusal returns the offence that a legal move would carry on, under Lenient judging.
func (l *Line) refusal(m Move) Reason {
	if !l.mustVary() {
		return NoReason
	}
	var after Line
	after.Set(l)
	after.Push(m)
	return after.completedOffence().Reason
}

// mustVary reports that three cycles have ended here, and the side to move is their offender.
func (l *Line) mustVary() bool {
	return l.judgeCycles(lenientCycles).Result == WinFor(l.Turn().Other())
}

// completedOffence judges the cycle that the latest move completes, if that goes against its player.
func (l *Line) completedOffence() Outcome {
	if outcome := l.judgeCycles(1); outcome.Result == WinFor(l.Turn()) {
		return outcome
	}
	return Outcome{}
}

// judgeCycles judges the latest so many cycles, if the position has stood that often before.
func (l *Line) judgeCycles(cycles int) Outcome {
	first := l.earlierOccurrence(cycles)
	if first < 0 {
		return Outcome{}
	}
	return judgeRepetition(l.frames[first:])
}

// repetitionOutcome returns the verdict if repetition has ended the game.
func (l *Line) repetitionOutcome() Outcome {
	if !l.lenient {
		return l.judgeCycles(strictCycles)
	}
	if n := l.Len(); n > 0 {
		before := Line{frames: l.frames[:n], top: &l.frames[n-1]}
		if before.mustVary() && l.completedOffence().Result != Undecided {
			return l.completedOffence() // only a Line takes a refused move
		}
	}
	if l.repeatsWithoutOffender() {
		return Outcome{Draw, Repetition}
	}
	if l.mustVary() && !l.canVary() {
		return l.judgeCycles(lenientCycles)
	}
	return Outcome{}
}

// repeatsWithoutOffender judges each of three cycles by itself, so that checks never count towards a draw for their side.
func (l *Line) repeatsWithoutOffender() bool {
	last := l.Len()
	for cycles := 1; cycles <= lenientCycles; cycles++ {
		first := l.earlierOccurrence(cycles)
		if first < 0 || judgeRepetition(l.frames[first:last+1]).Result != Draw {
			return false
		}
		last = first
	}
	return true
}

func (l *Line) canVary() bool {
	var buffer [MaxMoves]Move
	for _, m := range l.top.pos.appendMoves(buffer[:0], everywhere) {
		if !l.Refuses(m) {
			return true
		}
	}
	return false
}

// varyError returns a *MoveError if Refuses would refuse a legal move, and otherwise nil.
func (l *Line) varyError(m Move) error {
	if !l.Refuses(m) {
		return nil
	}
	before, after := l.Position(), l.Position()
	after.play(m)
	reason, marked := ChecksAgain, pointBit[after.General(after.turn)]
	if l.refusal(m) == PerpetualChase {
		victims := after.colors[after.turn]
		after.pass()
		reason, marked = ChasesAgain, after.threatened(victims).without(before.threatened(victims))
	}
	return &MoveError{Move: m, Piece: before.At(m.From()), Reason: reason, Points: marked.points()}
}
