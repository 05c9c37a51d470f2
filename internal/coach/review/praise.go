package review

import (
	"context"
	"slices"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/coach/advice"
	"chuhe/rules"
)

// isGreat reports whether the best move is hard to find, and any other would have been a mistake.
func (a Analyst) isGreat(ctx context.Context, game *rules.Game, best ai.Variation) bool {
	pos, m := game.Position(), best.Moves[0]
	others := slices.DeleteFunc(pos.LegalMoves(), func(other rules.Move) bool { return other == m })
	if best.Score.WinChance() < 2*mistakeLoss || len(others) < 3 || !isHard(pos, best) {
		return false
	}
	params := a.params(game, a.Nodes)
	params.Moves = others
	// Most moves have a good second, which a glance finds.
	for _, params.Limits = range []ai.Limits{{EnoughNodes: a.Nodes / 12}, params.Limits} {
		if second, _, _ := coach.Search(ctx, a.Engine, params); best.Score.WinChance()-second.Score.WinChance() < mistakeLoss {
			return false
		}
	}
	return true
}

// isHard is true of a sacrifice. Any other move must not be the first that comes to mind: an answer
// to a check, a capture that loses nothing, the flight of a piece in danger, or a mate in one.
func isHard(pos rules.Position, best ai.Variation) bool {
	m := best.Moves[0]
	switch mateIn, _ := best.Score.Mate(); {
	case pos.InCheck() || mateIn == 1:
		return false
	case Sacrifices(pos, m):
		return true
	}
	return pos.At(m.To()) == rules.NoPiece && len(advice.Dangers(pos, pos.Turn())) == 0
}

// Sacrifices reports whether a move puts a piece where it can be taken for much less than its worth.
func Sacrifices(pos rules.Position, m rules.Move) bool {
	after, _ := pos.Play(m)
	taken := 0
	if piece := pos.At(m.To()); piece != rules.NoPiece {
		taken = coach.Worth(piece.Kind())
	}
	return slices.ContainsFunc(advice.Threats(after, pos.Turn()), func(t advice.Threat) bool {
		return t.Move.To() == m.To() && t.Gain-taken >= coach.Worth(rules.Advisor)
	})
}
