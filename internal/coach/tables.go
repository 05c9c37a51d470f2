package coach

import (
	"context"

	"chuhe/internal/ai"
	"chuhe/internal/endgame"
	"chuhe/internal/store"
)

// WithTables is an Engine that first opens the ending on the board. It suits positions whose ending has been solved before.
type WithTables struct {
	Engine Engine
	Cache  store.Disk
}

// Search implements Engine.
func (e WithTables) Search(ctx context.Context, params ai.Params) ai.Result {
	if ending, lacks := params.Endings.Lacks(params.Line); lacks && e.Cache != nil {
		params.Endings, _ = endgame.Open(ctx, ending, e.Cache, nil) // if it is stopped, so is the search
	}
	return e.Engine.Search(ctx, params)
}
