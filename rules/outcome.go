package rules

// Result says who won.
type Result uint8

// The results of a game.
const (
	Undecided Result = iota
	RedWins
	BlackWins
	Draw
)

// String returns a stable name in snake case.
func (r Result) String() string { return name(r, "undecided", "red_wins", "black_wins", "draw") }

// WinFor returns the result in which a side wins.
func WinFor(c Color) Result { return RedWins + Result(c) }

// Reason says why a game ended.
type Reason uint8

// The first four reasons after NoReason decide a game, and the others draw it.
const (
	NoReason Reason = iota
	Checkmate
	Stalemate
	PerpetualCheck
	PerpetualChase
	Repetition
	MoveLimit
	NoAttackers
)

// String returns a stable name in snake case.
func (r Reason) String() string {
	return name(r, "none", "checkmate", "stalemate", "perpetual_check", "perpetual_chase",
		"repetition", "move_limit", "no_attackers")
}

// Outcome is the referee's verdict. It is zero while the game goes on.
type Outcome struct {
	Result Result
	Reason Reason
}
