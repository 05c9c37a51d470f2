package words

import (
	"slices"

	"chuhe/internal/coach"
	"chuhe/internal/coach/mate"
	"chuhe/rules"
)

// Mate names the mate in which some moves end, or is empty.
func (w *Words) Mate(start rules.Position, moves []rules.Move) string {
	if pattern := mate.Name(start, moves); pattern != mate.NoPattern {
		return w.Text("mate.named", w.Text("mate."+string(pattern)))
	}
	return ""
}

// Claim is the sentence for a claim about a move from a position. who names the player who made it.
func (w *Words) Claim(claim coach.Claim, before rules.Position, who string) string {
	key := "coach.claim_" + string(claim.Kind)
	switch claim.Kind {
	case coach.AllowsMate:
		return w.Text(key, w.number(claim.MateIn()))
	case coach.MissesMate:
		return w.Text(key, who, w.number(claim.MateIn()))
	case coach.Better:
		return w.Better(before, claim.Line[0])
	case coach.LosesMaterial:
		return w.Trade(key, claim.Trade(before), before.Turn())
	case coach.MissesMaterial:
		return w.Trade(key, claim.Trade(before), before.Turn().Other(), who)
	}
	return w.Text(key, who)
}

// Trade names the pieces of a trade, unless they are too many for a plain sentence.
func (w *Words) Trade(key string, trade coach.Trade, loser rules.Color, values ...any) string {
	won, given := w.pieceCounts(trade.Won, loser), w.pieceCounts(trade.Given, loser.Other())
	if len(won)+len(given) > 2 {
		return w.Text(key+"_material", values...)
	}
	if len(won) == 2 {
		won[0] = w.Text("coach.and", won[0], won[1])
	}
	if len(given) == 0 {
		return w.Text(key, append(values, won[0])...)
	}
	return w.Text(key+"_for", append(values, won[0], given[0])...)
}

// pieceCounts writes a phrase such as "a horse" for each kind in a sorted list.
func (w *Words) pieceCounts(kinds []rules.Kind, side rules.Color) (phrases []string) {
	for _, kind := range slices.Compact(slices.Clone(kinds)) {
		key := "coach.count_" + kind.String()
		if w.Has(key + "_" + side.String()) {
			key += "_" + side.String()
		}
		count := len(slices.DeleteFunc(slices.Clone(kinds), func(k rules.Kind) bool { return k != kind }))
		if count == 1 {
			key += "_one" // Chinese has no plural, and still says 车 or 双车
		}
		many := w.number(count)
		if count == 2 && w.ReadsChinese() {
			many = w.Text("coach.pair")
		}
		phrases = append(phrases, w.Text(key, many))
	}
	return phrases
}
