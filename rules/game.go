package rules

// Game is the referee: it takes only legal moves, and none after the end.
// Methods that do not change it may be called from several goroutines at once.
type Game struct {
	line    *Line
	outcome Outcome
}

// NewGame starts a game from a position, under Strict judging.
func NewGame(start Position) *Game { return Strict.NewGame(start) }

// Play makes a move, or refuses it with a *MoveError.
func (g *Game) Play(m Move) error {
	if g.outcome.Result != Undecided {
		return &MoveError{Move: m, Reason: GameOver}
	}
	if err := g.Position().Validate(m); err != nil {
		return err
	}
	if err := g.line.varyError(m); err != nil {
		return err
	}
	g.line.Push(m)
	g.outcome = g.line.Outcome()
	return nil
}

// Undo takes back the latest move, and reports whether there was one.
func (g *Game) Undo() bool {
	if g.line.Len() == 0 {
		return false
	}
	g.line.Pop()
	g.outcome = Outcome{}
	return true
}

// Position returns the latest position.
func (g *Game) Position() Position { return g.line.Position() }

// Start returns the position before the first move.
func (g *Game) Start() Position { return g.line.Start() }

// Moves returns a copy of the moves played.
func (g *Game) Moves() []Move { return g.line.Moves() }

// Outcome returns the verdict, which is zero while the game goes on.
func (g *Game) Outcome() Outcome { return g.outcome }

// Clone returns an independent copy.
func (g *Game) Clone() *Game { return &Game{g.Line(), g.outcome} }

// Line returns an independent copy of the history, for a search.
func (g *Game) Line() *Line {
	line := new(Line)
	line.Set(g.line)
	return line
}

// Warning returns PerpetualCheck or PerpetualChase if a move brings its player
// close to losing by repetition: it completes a cycle that loses when repeated, or
// lets the opponent win with the reply. For any other move it returns NoReason.
// Under Lenient judging a cycle loses nothing, so only the second kind is warned of.
func (g *Game) Warning(m Move) Reason {
	if g.outcome.Result != Undecided || !g.line.IsLegal(m) || g.line.Refuses(m) {
		return NoReason
	}
	line := g.Line()
	line.Push(m)
	loss := WinFor(line.Turn())
	if _, outcome := line.Cycle(); outcome.Result == loss && !line.lenient {
		return outcome.Reason
	}
	for _, reply := range line.AppendQuiets(nil) {
		line.Push(reply)
		if outcome := line.Outcome(); outcome.Result == loss && outcome.Reason >= PerpetualCheck {
			return outcome.Reason
		}
		line.Pop()
	}
	return NoReason
}
