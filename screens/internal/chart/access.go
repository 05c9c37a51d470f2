package chart

import "chuhe/screens/internal/ui"

// Describe implements ui.Describer. The page's own buttons step through the moves.
func (c *Chart) Describe(text ui.Translate) []ui.Part {
	if c.at >= len(c.chances) {
		return []ui.Part{{Name: text("access.graph")}}
	}
	return []ui.Part{{Name: ui.JoinNames(text("access.graph"), text("access.chances", int(100*c.chances[c.at]+0.5)))}}
}
