package opponent

import (
	"context"
	"testing"

	"chuhe/internal/game"
)

func TestAnalysisScoresForTheFirstSide(t *testing.T) {
	variant := game.Variant{Kind: game.Xiangqi, FEN: "3k5/9/9/9/9/9/r8/1r7/9/4K4 b"}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	var best Line
	New(1).Analyse(ctx, variant, []game.Move{"b2b1", "e0f0"}, func(lines []Line) {
		if best = lines[0]; best.MateIn == 1 {
			cancel()
		}
	})
	if !best.Forced || best.MateIn != 1 || best.Score >= 0 {
		t.Errorf("Black mates at once, and the best line is %+v", best)
	}
}
