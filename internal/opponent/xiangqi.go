package opponent

import (
	"context"
	"math/rand/v2"
	"time"

	"chuhe/internal/ai"
	"chuhe/internal/ai/effort"
	"chuhe/internal/coach"
	"chuhe/internal/coach/advice"
	"chuhe/internal/endgame"
	"chuhe/internal/game"
	"chuhe/rules"
)

// A hint is as good as a strong level's move, and comes within about half a second.
const hintNodes = 200_000

type xiangqiEngine struct {
	player ai.Player
	random *rand.Rand
}

func xiangqiGame(board game.Board) *rules.Game { return board.(game.XiangqiBoard).Game }

func (e *xiangqiEngine) Move(ctx context.Context, board game.Board, level int, left time.Duration) (game.Move, effort.Effort) {
	answer, err := e.player.Play(ctx, xiangqiGame(board), ai.Level(level), e.random, ai.Clock{Left: left})
	if err != nil {
		return "", effort.Effort{}
	}
	return game.Move(answer.Move.String()), answer.Effort
}

func (e *xiangqiEngine) Hint(ctx context.Context, board game.Board) game.Advice {
	g := xiangqiGame(board)
	best, _, _ := coach.Search(ctx, &e.player, ai.Params{Line: g.Line(), Limits: ai.Limits{Nodes: hintNodes}}) // it fails only if it is stopped
	return advice.ForXiangqi(ctx, g, best)
}

func (e *xiangqiEngine) AcceptsDraw(ctx context.Context, board game.Board, side game.Side) bool {
	return e.player.AcceptsDraw(ctx, xiangqiGame(board), side.Color())
}

func (e *xiangqiEngine) analyse(ctx context.Context, variant game.Variant, start game.Board, moves []game.Move, endings *endgame.Set, report func([]Line)) {
	history := xiangqiGame(start).Line()
	for _, move := range moves {
		m, err := rules.ParseMove(string(move))
		if err != nil || !history.IsLegal(m) {
			return
		}
		// A record may go on where the referee would have stopped it.
		if history.Push(m); history.Outcome() != (rules.Outcome{}) {
			history = variant.Judging.Rules().NewGame(coach.WithoutCounters(history.Position())).Line()
		}
	}
	e.player.Search(ctx, ai.Params{
		Line: history, Limits: ai.Limits{MoveTime: analysisTime}, MultiPV: analysisLines, Endings: endings,
		Progress: func(result ai.Result) { report(xiangqiLines(history.Position(), result.Variations, endings)) },
	})
}

func xiangqiLines(pos rules.Position, variations []ai.Variation, endings *endgame.Set) []Line {
	lines := make([]Line, len(variations))
	for i, v := range variations {
		mateIn, _ := v.Score.Mate()
		after, _ := pos.Play(v.Moves[0])
		verdict, solved := endings.Probe(rules.NewLine(after))
		lines[i] = Line{
			Moves: game.MovesOf(v.Moves), Score: forFirst(int(v.Score), game.SideOf(pos.Turn())), MateIn: max(mateIn, -mateIn),
			Forced: v.Score.Decisive() || solved && verdict.Result != rules.Draw && v.Score != 0, Drawn: solved && verdict.Result == rules.Draw && !v.Score.Decisive(),
		}
	}
	return lines
}
