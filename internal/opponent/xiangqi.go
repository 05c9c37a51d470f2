package opponent

import (
	"context"
	"time"

	"chuhe/internal/ai"
	"chuhe/internal/ai/gomoku"
	"chuhe/internal/game"
	"chuhe/rules"
)

// Analysis shows a few lines, and stops by itself to spare the battery.
const (
	analysisLines = 3
	analysisTime  = 20 * time.Second
)

// Line is one way to go on, with what it is worth to game.First.
type Line struct {
	Moves []game.Move // never empty
	// Score is in hundredths of a soldier, or on a like scale in gomoku. In a forced win only its sign counts.
	Score int
	// Forced is set for a forced win. MateIn then counts the winner's moves, if it is a mate.
	Forced bool
	MateIn int
}

// Analyse reports the best lines after moves, the best first, each time that it
// has looked deeper. It reports nothing if no move can be made.
func (c *Computer) Analyse(ctx context.Context, variant game.Variant, moves []game.Move, report func([]Line)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case ctx.Err() != nil:
	case variant.Kind == game.Gomoku:
		c.analyseGomoku(ctx, variant, moves, report)
	default:
		c.analyseXiangqi(ctx, variant, moves, report)
	}
}

func (c *Computer) analyseGomoku(ctx context.Context, variant game.Variant, moves []game.Move, report func([]Line)) {
	board, err := variant.NewBoard()
	for i := 0; err == nil && i < len(moves); i++ {
		err = board.Play(moves[i])
	}
	if err != nil || board.Outcome().Over() {
		return
	}
	c.gomoku().Analyse(ctx, board, analysisTime, analysisLines, func(variations []gomoku.Variation) {
		lines := make([]Line, len(variations))
		for i, variation := range variations {
			lines[i] = Line{Score: int(variation.Score), Forced: variation.Score.Proven()}
			if board.Turn() == game.Second {
				lines[i].Score = -lines[i].Score
			}
			for _, pt := range variation.Moves {
				lines[i].Moves = append(lines[i].Moves, game.Move(pt.String()))
			}
		}
		report(lines)
	})
}

func (c *Computer) analyseXiangqi(ctx context.Context, variant game.Variant, moves []game.Move, report func([]Line)) {
	start, err := variant.StartPosition()
	if err != nil {
		return
	}
	history := rules.NewLine(start)
	for _, move := range moves {
		m, err := rules.ParseMove(string(move))
		if err != nil || !history.IsLegal(m) {
			return
		}
		// A record may go on where the referee would have stopped it.
		if history.Push(m); history.Outcome() != (rules.Outcome{}) {
			setup := history.Position().Setup()
			setup.QuietPlies = 0
			position, _ := setup.Position()
			history = rules.NewLine(position)
		}
	}
	progress := func(result ai.Result) {
		if len(result.Variations) > 0 {
			report(linesOf(result, history.Turn()))
		}
	}
	progress(c.xiangqi.Search(ctx, ai.Params{
		Line: history, Limits: ai.Limits{MoveTime: analysisTime}, MultiPV: analysisLines, Progress: progress,
	}))
}

func linesOf(result ai.Result, mover rules.Color) []Line {
	lines := make([]Line, len(result.Variations))
	for i, variation := range result.Variations {
		mateIn, _ := variation.Score.Mate()
		lines[i] = Line{Score: int(variation.Score), Forced: variation.Score.Decisive(), MateIn: max(mateIn, -mateIn)}
		if mover == rules.Black {
			lines[i].Score = -lines[i].Score
		}
		for _, m := range variation.Moves {
			lines[i].Moves = append(lines[i].Moves, game.Move(m.String()))
		}
	}
	return lines
}
