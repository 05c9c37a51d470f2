package endingpage

import (
	"chuhe/internal/coach/drill"
	"chuhe/screens/internal/shell"
)

// DrillOf returns nil until the ending has been solved.
func DrillOf(top shell.Page) *drill.Drill {
	if p := top.(*page); p.trainer != nil && !p.work.Running() {
		return p.view.Drill
	}
	return nil
}

func SetIdea(top shell.Page, text string) { top.(*page).idea.SetText(text) }
