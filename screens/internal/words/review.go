package words

import (
	"strconv"

	"chuhe/internal/coach"
	"chuhe/internal/coach/cause"
	"chuhe/internal/coach/review"
	"chuhe/internal/game"
	"chuhe/rules"
)

// Explanation says why a move from a position was bad, what it cost, and which was better. who names its player.
func (w *Words) Explanation(m review.Move, before rules.Position, who string) string {
	why := m.Cause(before)
	var sentences []string
	if why.Kind != cause.None {
		sentences = append(sentences, w.cause(why, m.Claim))
	}
	if m.Claim.Kind != coach.Better && !why.Positional && why.Kind != cause.OverlookedMate {
		sentences = append(sentences, w.Claim(m.Claim, before, who))
	}
	text := w.Better(before, m.Best.Move)
	for i := len(sentences) - 1; i >= 0; i-- {
		text = w.Text("review.sentences", sentences[i], text)
	}
	return text
}

func (w *Words) cause(why cause.Cause, claim coach.Claim) string {
	switch {
	case why.Kind == cause.OverlookedMate && claim.Kind == coach.AllowsMate:
		return w.Text("cause.overlooked_mate", w.number(claim.MateIn()))
	case why.Kind == cause.OverlookedMate:
		return w.Text("cause.overlooked_attack")
	}
	key, piece := "cause."+string(why.Kind), ""
	if why.Missed {
		key = "cause.missed_" + string(why.Kind)
	}
	if why.Piece != rules.NoPiece {
		piece = w.pieceName(why.Piece)
	}
	return w.Text(key, piece)
}

// Praise says what is great about a move from a position. It is empty for any other.
func (w *Words) Praise(m review.Move, before rules.Position) string {
	switch {
	case !m.Great:
		return ""
	case review.Sacrifices(before, m.Played.Move):
		return w.Text("review.great_sacrifice", w.pieceName(before.At(m.Played.From())))
	}
	return w.Text("review.great")
}

// number writes a small count as a player would: in Chinese, in words.
func (w *Words) number(n int) string {
	if numerals := []rune(w.Text("coach.numerals")); w.ReadsChinese() && n >= 1 && n <= len(numerals) {
		return string(numerals[n-1])
	}
	return strconv.Itoa(n)
}

// Lead writes by how much a side stands better, given in hundredths of a soldier: in Chinese as points, and else as soldiers.
func (w *Words) Lead(kind game.Kind, side game.Side, points int) string {
	amount := strconv.Itoa(points)
	if !w.ReadsChinese() {
		amount = strconv.FormatFloat(float64(points)/100, 'f', 1, 64)
	}
	return w.Text(string(kind)+".lead_"+strconv.Itoa(int(side)), amount)
}
