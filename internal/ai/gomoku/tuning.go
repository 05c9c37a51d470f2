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
		ThreatenedBase: 117, Threatened: 77, ReverseFutility: 89, RazorBase: 134, Razor: 64, SkipBase: 243, Skip: 79,
		LateBase: 166, Late: 247, LateSquare: 32, RatingPerPly: 120, HistoryWeight: 81,
		Defence: 24, Four: 49, Reduction: 44, PrincipalRelief: 81, NullMove: 275,
	}
}

// classicTuning holds the margins of the levels below the top. Players know those levels, so these never change.
var classicTuning = Tuning{
	ThreatenedBase: 140, Threatened: 70, ReverseFutility: 70, RazorBase: 110, Razor: 110, SkipBase: 200, Skip: 70,
	LateBase: 200, Late: 200, LateSquare: 50, RatingPerPly: 200, HistoryWeight: 64,
	Defence: 50, Four: 100, Reduction: 33, PrincipalRelief: 100, NullMove: 300,
}
