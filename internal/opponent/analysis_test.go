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
	New(1).Analyse(ctx, variant, []game.Move{"b2b1", "e0f0"}, nil, func(lines []Line) {
		if best = lines[0]; best.MateIn == 1 {
			cancel()
		}
	})
	if !best.Forced || best.MateIn != 1 || best.Score >= 0 {
		t.Errorf("Black mates at once, and the best line is %+v", best)
	}
}

func TestGomokuAnalysis(t *testing.T) {
	analyse := func(moves ...game.Move) (lines []Line) {
		variant := game.Variant{Kind: game.Gomoku, Size: 9, Rule: "standard", FEN: "9/9/9/9/9/9/9/xxxx5/oooo5 o"}
		New(1).Analyse(t.Context(), variant, moves, nil, func(latest []Line) { lines = latest })
		return lines
	}
	if lines := analyse(); len(lines) != 1 || lines[0].Moves[0] != "e1" || lines[0].MateIn != 1 || lines[0].Score >= 0 {
		t.Errorf("White wins at once, and the lines are %+v", lines)
	}
	if over, illegal := analyse("e1"), analyse("a1"); over != nil || illegal != nil {
		t.Errorf("got %v after the end and %v after an illegal move", over, illegal)
	}
}

func TestAnalysisFollowsTheJudgingOfTheGame(t *testing.T) {
	// Only the longer move limit leaves time for Red's mate in two.
	for judging, want := range map[game.Judging]bool{game.Strict: false, game.Lenient: true} {
		variant := game.Variant{Kind: game.Xiangqi, FEN: "4k4/9/R8/1R7/9/9/9/9/9/5K3 w - - 98 80", Judging: judging}
		ctx, cancel := context.WithCancel(t.Context())
		mates, depth := false, 0
		New(1).Analyse(ctx, variant, nil, nil, func(lines []Line) {
			if depth++; depth >= 6 {
				cancel()
			}
			mates = lines[0].MateIn > 0
		})
		cancel()
		if mates != want {
			t.Errorf("under %q a mate is found: %v", judging, mates)
		}
	}
}
