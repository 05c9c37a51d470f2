package gomoku

import "fmt"

// The widths that a board may have.
const (
	MinSize     = 9
	DefaultSize = 15
	MaxSize     = 20
)

// Rule is a rule set.
type Rule uint8

// The rule sets.
const (
	Freestyle Rule = iota // five or more in a row win
	Standard              // exactly five win
	Renju                 // as Freestyle for White; Black needs exactly five and has forbidden points
)

// String returns a stable name in lower case.
func (r Rule) String() string { return name(r, "freestyle", "standard", "renju") }

// ParseRule reads what String writes.
func ParseRule(text string) (Rule, error) {
	for rule := Freestyle; rule <= Renju; rule++ {
		if rule.String() == text {
			return rule, nil
		}
	}
	return 0, fmt.Errorf("unknown rule set %q: it must be freestyle, standard or renju", text)
}

// Wins reports whether an unbroken row of a length wins for a player.
func (r Rule) Wins(player Stone, length int) bool {
	if r == Standard || r.Restricts(player) {
		return length == 5
	}
	return length >= 5
}

// Restricts reports whether a player has forbidden points.
func (r Rule) Restricts(player Stone) bool { return r == Renju && player == Black }

// CheckSize returns an error unless the rule set is played on a board of that width.
func (r Rule) CheckSize(size int) error {
	switch {
	case r > Renju:
		return fmt.Errorf("unknown rule set %d", r)
	case size < MinSize || size > MaxSize:
		return fmt.Errorf("the board is %d points wide, and must be from %d to %d", size, MinSize, MaxSize)
	case r == Renju && size != DefaultSize:
		return fmt.Errorf("the board is %d points wide, and renju is played on %d only", size, DefaultSize)
	}
	return nil
}
