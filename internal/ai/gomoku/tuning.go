package gomoku

// Tuning holds the search's margins, which tools/gomoku-train can tune. All are positive.
type Tuning struct {
	// In units of Score, at no depth and for each ply: the lead over beta at which the evaluation
	// is believed when the mover is threatened and when it is not, and the same below alpha.
	ThreatenedBase, Threatened int
	ReverseFutility            int
	RazorBase, Razor           int
	// A move is skipped when rated SkipBase below the likeliest, plus Skip a ply, or when so many
	// have been tried: in hundredths, LateBase + Late × depth + LateSquare × depth².
	SkipBase, Skip             int
	LateBase, Late, LateSquare int
	RatingPerPly               int // the fall in rating that costs a move a ply
	HistoryWeight              int // the rating that a history count of 1,024 is worth
	// In hundredths of a ply:
	Defence, Four   int // the depth that it costs to stop an open three, and to make a four
	Reduction       int // what a late move loses, times ln(depth) × ln(move number)
	PrincipalRelief int // how much less it loses on the principal variation
	NullMove        int // what a null move costs, beside a third of the depth
}

// DefaultTuning returns the margins that the engine plays with.
func DefaultTuning() Tuning {
	return Tuning{
		ThreatenedBase: 147, Threatened: 79, ReverseFutility: 75, RazorBase: 130, Razor: 62, SkipBase: 240, Skip: 92,
		LateBase: 150, Late: 162, LateSquare: 30, RatingPerPly: 100, HistoryWeight: 75,
		Defence: 24, Four: 54, Reduction: 48, PrincipalRelief: 90, NullMove: 270,
	}
}
