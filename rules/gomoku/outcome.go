package gomoku

// Reason says why a game ended.
type Reason uint8

// The last three reasons are Black's fouls under renju.
const (
	NoReason Reason = iota
	FiveInARow
	FullBoard
	Overline
	DoubleFour
	DoubleThree
)

// String returns a stable name in snake case.
func (r Reason) String() string {
	return name(r, "none", "five_in_a_row", "full_board", "overline", "double_four", "double_three")
}

// Outcome is the referee's verdict. It is zero while the game goes on.
type Outcome struct {
	Winner Stone // Empty in a draw
	Reason Reason
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Reason != NoReason }
