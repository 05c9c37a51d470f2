package opponent

import (
	"context"
	"time"

	gomokuai "chuhe/internal/ai/gomoku"
	"chuhe/internal/game"
	"chuhe/rules/gomoku"
)

type gomokuEngine struct{ player gomokuai.Player }

func gomokuGame(board game.Board) *gomoku.Game { return board.(game.GomokuBoard).Game }

func (e gomokuEngine) Move(ctx context.Context, board game.Board, level int, left time.Duration) game.Move {
	return game.Move(e.player.Choose(ctx, gomokuGame(board), level, left).String())
}

func (e gomokuEngine) Hint(ctx context.Context, board game.Board) game.Move {
	return game.Move(e.player.Hint(ctx, gomokuGame(board)).String())
}

func (e gomokuEngine) AcceptsDraw(ctx context.Context, board game.Board, side game.Side) bool {
	return e.player.AcceptsDraw(ctx, gomokuGame(board), side.Stone())
}

// Swap2 takes the computer's turn in the Swap2 opening of a gomoku game that has no,
// three or five moves. Its time is as for Move.
func (c *Computer) Swap2(ctx context.Context, board game.GomokuBoard, level int, left time.Duration) (gomokuai.Swap2Turn, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.gomoku.player.Swap2(ctx, board.Game, level, left)
}

func (e gomokuEngine) analyse(ctx context.Context, board game.Board, moves []game.Move, report func([]Line)) {
	for _, move := range moves {
		if board.Play(move) != nil {
			return
		}
	}
	if board.Outcome().Over() {
		return
	}
	e.player.Analyse(ctx, gomokuGame(board), analysisTime, analysisLines, func(variations []gomokuai.Variation) {
		lines := make([]Line, len(variations))
		for i, v := range variations {
			lines[i] = Line{Moves: movesOf(v.Moves), Score: forFirst(int(v.Score), board.Turn()), Forced: v.Score.Proven(), MateIn: v.Score.WinnerMoves()}
		}
		report(lines)
	})
}
