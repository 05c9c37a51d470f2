package splash

import (
	"chuhe/internal/access"
	"chuhe/screens/internal/ui"
)

// Describe implements ui.Describer.
func (w *Welcome) Describe(text ui.Translate) []ui.Part {
	return []ui.Part{{Role: access.Button, Name: ui.JoinNames(text("menu.name"), text("menu.subtitle")), Press: w.finish}}
}
