package game

// Purpose is what a suggested move achieves. Its value is a translation key.
type Purpose string

// The purposes of xiangqi, and what an Advice's Line holds for each.
const (
	NoPurpose     Purpose = ""
	Mates         Purpose = "mates"          // a mate that no defence escapes, from the move on
	WinsMaterial  Purpose = "wins"           // the engine's line from the move on, until the exchanges are over
	EscapesCheck  Purpose = "escapes_check"  // nothing
	StopsMate     Purpose = "stops_mate"     // the opponent's mate, if it were their turn now
	SavesPiece    Purpose = "saves"          // the opponent's capture, if it were their turn now
	ThreatensMate Purpose = "threatens_mate" // the move, and the mate that would follow a pass
	GivesCheck    Purpose = "checks"         // nothing
	AttacksPiece  Purpose = "attacks"        // the move, and the capture that would follow a pass
)

// The purposes of gomoku, which have no Line.
const (
	MakesFive   Purpose = "makes_five"
	BlocksFive  Purpose = "blocks_five"
	MakesTwo    Purpose = "makes_two" // points that would make five
	MakesFour   Purpose = "makes_four"
	BlocksThree Purpose = "blocks_three"
	MakesThree  Purpose = "makes_three"
)

// Advice is a suggested move, with its purpose if one can be shown.
type Advice struct {
	Move    Move
	Purpose Purpose
	Line    []Move
}
