package game

// Result says who won, spelt as in PGN.
type Result string

// The results. Undecided is the zero value, which PGN writes as "*".
const (
	Undecided  Result = ""
	FirstWins  Result = "1-0"
	SecondWins Result = "0-1"
	Draw       Result = "1/2-1/2"
)

// WinFor returns the result in which side wins.
func WinFor(side Side) Result {
	if side == First {
		return FirstWins
	}
	return SecondWins
}

// Winner returns the side that won, if one did.
func (r Result) Winner() (side Side, ok bool) {
	if r == SecondWins {
		return Second, true
	}
	return First, r == FirstWins
}

// Reason says why a game ended. Besides those below, each game's rules have
// their own, such as "checkmate". All are stored, so none may be renamed.
type Reason string

// The endings that come from the players and the clock.
const (
	Resignation Reason = "resignation"
	Timeout     Reason = "timeout"
	Agreement   Reason = "agreement"
	Abandonment Reason = "abandonment" // claimed from a player who left a networked game
)

// Outcome is a result with its reason. The zero value is a game that goes on.
type Outcome struct {
	Result Result `json:"result,omitempty"`
	Reason Reason `json:"reason,omitempty"`
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Result != Undecided }
