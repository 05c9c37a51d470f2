package opponent

import (
	"context"
	"time"

	"chuhe/internal/ai/effort"
	gomokuai "chuhe/internal/ai/gomoku"
	"chuhe/internal/coach/advice"
	"chuhe/internal/endgame"
	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/rules/gomoku"
)

type gomokuEngine struct{ player gomokuai.Player }

func gomokuGame(board game.Board) *gomoku.Game { return board.(game.GomokuBoard).Game }

func (e gomokuEngine) Move(ctx context.Context, board game.Board, level int, left time.Duration) (game.Move, effort.Effort) {
	answer := e.player.Play(ctx, gomokuGame(board), level, left)
	return game.Move(answer.Move.String()), answer.Effort
}

func (e gomokuEngine) Hint(ctx context.Context, board game.Board) game.Advice {
	return advice.ForGomoku(gomokuGame(board).Position(), e.player.Hint(ctx, gomokuGame(board)))
}

func (e gomokuEngine) AcceptsDraw(ctx context.Context, board game.Board, side game.Side) bool {
	return e.player.AcceptsDraw(ctx, gomokuGame(board), side.Stone())
}

// Swap2 implements play.Engine. The turn is empty if the board is not at a turn of that opening.
func (c *Computer) Swap2(ctx context.Context, board game.Board, level int, left time.Duration) play.Swap2Turn {
	c.mu.Lock()
	defer c.mu.Unlock()
	g := gomokuGame(board)
	turn, err := c.gomoku.player.Swap2(ctx, g, level, left)
	if err != nil {
		return play.Swap2Turn{}
	}
	var choice play.Choice
	switch {
	case turn.Choice == gomokuai.TakeBlack:
		choice = play.TakeBlack
	case turn.Choice == gomokuai.TakeWhite:
		choice = play.TakeWhite
	case len(g.Moves()) > 0:
		choice = play.AddTwo
	}
	return play.Swap2Turn{Choice: choice, Stones: game.MovesOf(turn.Stones)}
}

// Swap2Hint implements play.Engine.
func (c *Computer) Swap2Hint(ctx context.Context, board game.Board) play.Swap2Turn {
	return c.Swap2(ctx, board, gomokuai.MaxLevel, 0)
}

func (e gomokuEngine) analyse(ctx context.Context, _ game.Variant, board game.Board, moves []game.Move, _ *endgame.Set, report func([]Line)) {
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
			lines[i] = Line{Moves: game.MovesOf(v.Moves), Score: forFirst(int(v.Score), board.Turn()), Forced: v.Score.Proven(), MateIn: v.Score.WinnerMoves()}
		}
		report(lines)
	})
}
