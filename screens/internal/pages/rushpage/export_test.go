package rushpage

import (
	"chuhe/internal/coach/drill"
	"chuhe/screens/internal/shell"
)

func DrillOf(top shell.Page) *drill.Drill { return top.(*page).view.Drill }
