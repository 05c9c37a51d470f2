package main

import (
	"context"
	"fmt"
	"io"
	"time"

	ai "chuhe/internal/ai/gomoku"
	"chuhe/internal/ai/gomoku/pattern"
	"chuhe/rules/gomoku"
	"chuhe/tools/internal/spsa"
)

const reportEvery = 200 // pairs of games

// tune plays variants of the search's margins against each other, and reports the best as it goes.
func (p *player) tune(w io.Writer, pairs int) error {
	tuner := spsa.New(ai.DefaultTuning(), pairs)
	for pair := 1; pair <= pairs; pair++ {
		if err := tuner.Step(p.playPair); err != nil {
			return err
		}
		if pair%reportEvery == 0 || pair == pairs {
			fmt.Fprintf(w, "%d games: %+v\n", 2*pair, tuner.Margins())
		}
	}
	return nil
}

// playPair plays a new opening with both colours, and returns the first margins' wins less their losses.
func (p *player) playPair(first, second ai.Tuning) (lead int, err error) {
	opening := p.opening(pattern.ScoreScale/2, p.nodes/10, p.nodes)
	for _, colour := range []gomoku.Stone{gomoku.Black, gomoku.White} {
		winner, err := p.playOut(opening.Clone(), map[gomoku.Stone]*ai.Engine{colour: p.engineWith(first), colour.Other(): p.engineWith(second)})
		if err != nil {
			return 0, err
		}
		lead += map[gomoku.Stone]int{colour: 1, colour.Other(): -1}[winner]
	}
	return lead, nil
}

func (p *player) engineWith(margins ai.Tuning) *ai.Engine {
	engine := ai.New(p.model, tableBytes, time.Now)
	engine.Tuning = margins
	return engine
}

// playOut returns the side that first proves a win, or Empty.
func (p *player) playOut(game *gomoku.Game, engines map[gomoku.Stone]*ai.Engine) (gomoku.Stone, error) {
	for !game.Outcome().Over() && len(game.Moves()) < maxPlies {
		mover := game.Position().Turn()
		result := engines[mover].Search(context.Background(), game, ai.Params{Nodes: p.nodes})
		if result.Score.Proven() && result.Score > 0 {
			return mover, nil
		}
		if err := game.Play(result.Move); err != nil {
			return gomoku.Empty, err
		}
	}
	return game.Outcome().Winner, nil
}
