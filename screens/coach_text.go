package screens

import (
	"slices"

	"chuhe/internal/coach"
	"chuhe/internal/coach/mate"
	"chuhe/rules"
)

// mateText names the mate on the board, or is empty.
func (a *app) mateText(position rules.Position) string {
	if pattern := mate.Name(position); pattern != mate.NoPattern {
		return a.text("mate.named", a.text("mate."+string(pattern)))
	}
	return ""
}

// claimText is the sentence for a claim about a move from a position. who made the move.
func (a *app) claimText(claim coach.Claim, before rules.Position, who string) string {
	key := "coach.claim_" + string(claim.Kind)
	switch claim.Kind {
	case coach.AllowsMate:
		return a.text(key, claim.MateIn())
	case coach.MissesMate:
		return a.text(key, who, claim.MateIn())
	case coach.Better:
		return a.text(key, a.moveText(before, claim.Line[0]))
	case coach.LosesMaterial:
		return a.tradeText(key, claim.Trade(before), before.Turn())
	case coach.MissesMaterial:
		return a.tradeText(key, claim.Trade(before), before.Turn().Other(), who)
	}
	return a.text(key, who)
}

// tradeText names the pieces of a trade, unless they are too many for a plain sentence.
func (a *app) tradeText(key string, trade coach.Trade, loser rules.Color, values ...any) string {
	won, given := a.pieceCounts(trade.Won, loser), a.pieceCounts(trade.Given, loser.Other())
	if len(won) > 2 || len(given) > 1 {
		return a.text(key+"_material", values...)
	}
	if len(won) == 2 {
		won[0] = a.text("coach.and", won[0], won[1])
	}
	if len(given) == 0 {
		return a.text(key, append(values, won[0])...)
	}
	return a.text(key+"_for", append(values, won[0], given[0])...)
}

// pieceCounts writes a phrase such as "a horse" for each kind in a sorted list.
func (a *app) pieceCounts(kinds []rules.Kind, side rules.Color) (phrases []string) {
	for _, kind := range slices.Compact(slices.Clone(kinds)) {
		key := "coach.count_" + kind.String()
		if _, differs := a.language.Text(key + "_" + side.String()); differs {
			key += "_" + side.String()
		}
		count := len(slices.DeleteFunc(slices.Clone(kinds), func(k rules.Kind) bool { return k != kind }))
		if count == 1 {
			key += "_one" // Chinese has no plural, and still says 一个 or 两个
		}
		phrases = append(phrases, a.text(key, count))
	}
	return phrases
}
