package xiangqi

import (
	"strconv"

	"chuhe/internal/coach"
	"chuhe/internal/coach/mate"
	"chuhe/internal/game"
	"chuhe/rules"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/xiangqiview"
)

// mated reports whether the side to move has no move, which loses whether or not it is in check.
func (b *Board) mated() bool { return len(b.now.LegalMoves()) == 0 }

// dramatize marks a mate, and performs the last move if it has just been played.
func (b *Board) dramatize(justPlayed bool) {
	if b.mated() {
		b.View.SetEnding(kinds.Inscription(b.env, b.endingKey()))
	}
	if justPlayed {
		mover := game.First
		if b.before.Turn() == rules.Black {
			mover = game.Second
		}
		b.View.Perform(xiangqiview.Act{Taken: b.before.At(b.last.To()), Tray: b.taken[mover], Check: kinds.Inscription(b.env, "drama.check")})
	}
}

func (b *Board) endingKey() string {
	switch pattern := mate.Name(b.start, b.line); {
	case pattern != mate.NoPattern:
		return "mate." + string(pattern)
	case b.now.InCheck():
		return "drama.mate"
	default:
		return "drama.stalemate"
	}
}

// leadText counts a lead in soldiers. It is empty for the side that has none.
func leadText(lead int) string {
	if lead <= 0 {
		return ""
	}
	return "+" + strconv.FormatFloat(float64(lead)/float64(coach.Worth(rules.Soldier)), 'f', -1, 64)
}
