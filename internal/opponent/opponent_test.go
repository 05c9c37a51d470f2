package opponent_test

import (
	"context"
	"testing"

	"chuhe/internal/ai/effort"
	"chuhe/internal/game"
	"chuhe/internal/opponent"
)

func boardAfter(t *testing.T, variant game.Variant, moves ...game.Move) game.Board {
	t.Helper()
	board, err := variant.NewBoard()
	for i := 0; err == nil && i < len(moves); i++ {
		err = board.Play(moves[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func TestMoveAndHintWinAtOnceInEitherGame(t *testing.T) {
	computer, ctx := opponent.New(1), context.Background()
	for _, board := range []game.Board{
		boardAfter(t, game.Variant{Kind: game.Xiangqi}, "b2e2", "b7e7", "h2h4", "e7e3", "e2e6", "a6a5"),
		boardAfter(t, game.Variant{Kind: game.Gomoku, Size: 15, Rule: "freestyle"}, "h8", "a1", "i8", "a3", "j8", "a5", "k8", "g8"),
	} {
		played, thought := computer.Move(ctx, board.Clone(), 5, 0)
		if thought.Kind != effort.Winning {
			t.Errorf("%s took the thought %+v", played, thought)
		}
		for _, move := range []game.Move{played, computer.Hint(ctx, board.Clone()).Move} {
			after := board.Clone()
			if err := after.Play(move); err != nil || after.Outcome().Result != game.FirstWins {
				t.Errorf("%s gives %v, %v", move, after.Outcome(), err)
			}
		}
	}
}

func TestDrawIsTakenOnlyByTheSideThatIsLosing(t *testing.T) {
	board := boardAfter(t, game.Variant{Kind: game.Xiangqi, FEN: "3ak4/9/9/p8/9/9/9/9/R7R/5K3 w"})
	computer := opponent.New(1)
	if computer.AcceptsDraw(context.Background(), board, game.First) || !computer.AcceptsDraw(context.Background(), board, game.Second) {
		t.Error("Red should decline, and Black accept")
	}
}
