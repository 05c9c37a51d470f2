package ai

import (
	"chuhe/internal/ai/terms"
	"chuhe/rules"
)

type evaluator struct{ features terms.Features }

func (e *evaluator) reset(*rules.Line)                   {}
func (e *evaluator) record(*rules.Line, rules.Move, int) {}

func (e *evaluator) evaluate(line *rules.Line, _ int) Score {
	e.features.Find(line)
	return Score(e.features.Score())
}
