package main

import (
	"context"
	"fmt"
	"reflect"
	"strconv"

	"chuhe/internal/ai"
	"chuhe/rules"
)

// builtInName names the engine of this source tree, which plays within the arena's own process.
const builtInName = "builtin"

const builtInHashMB = 4

type builtIn struct {
	spec
	engine ai.Engine
}

func newBuiltIn(s spec) (*builtIn, error) {
	b := &builtIn{spec: s, engine: ai.Engine{HashMB: builtInHashMB, Tuning: ai.DefaultTuning()}}
	for _, option := range s.options {
		field := reflect.ValueOf(&b.engine.Tuning).Elem().FieldByName(option[0])
		if !field.IsValid() {
			return nil, fmt.Errorf("%s has no margin %q; it has %+v", builtInName, option[0], b.engine.Tuning)
		}
		value, err := strconv.ParseInt(option[1], 10, 16)
		if err != nil || value < 1 {
			return nil, fmt.Errorf("%s needs a number from 1 to 32767", option[0])
		}
		field.SetInt(value)
	}
	return b, nil
}

func (b *builtIn) newGame() error {
	b.engine.Clear()
	return nil
}

func (b *builtIn) move(game *rules.Game) (answer, error) {
	limits := ai.Limits{Nodes: b.nodes}
	if b.nodes == 0 {
		limits.MoveTime = b.moveTime
	}
	result := b.engine.Search(context.Background(), ai.Params{Line: game.Line(), Limits: limits})
	mateIn, _ := result.Score().Mate()
	a := b.answerFor([]string{fmt.Sprint(result.Score())})
	a.move, a.mateIn, a.line = result.Move(), max(mateIn, 0), result.Variations[0].Moves
	return a, nil
}

func (*builtIn) close() {}
