package ai

import (
	"fmt"
	"hash/crc32"
	"testing"
)

// Players know these levels, and their ratings rest on them. If a change to the search or the network
// alters this sum, match each level against its released self, as docs/engine.md says, before you renew it.
func TestTheLevelsBelowTheTopAreAsMeasured(t *testing.T) {
	player, sum := Player{Engine{HashMB: 1}}, crc32.NewIEEE()
	for level := MinLevel; level < MaxLevel; level++ {
		for i, fen := range append([]string{longMate}, benchPositions...) {
			// Naming the moves keeps out the book, which may grow.
			line := gameOf(t, fen, "").Line()
			params := Params{Line: line, Limits: Limits{Nodes: 12_000}, Moves: line.Position().LegalMoves()}
			result := player.Think(t.Context(), params, level, seeded(uint64(i)))
			fmt.Fprintln(sum, result.Variations, result.Nodes)
		}
	}
	if got := sum.Sum32(); got != 4255694342 {
		t.Errorf("their searches sum to %d", got)
	}
}
