package main

import (
	"context"
	"math/rand/v2"

	"chuhe/internal/ai"
	"chuhe/rules"
	"chuhe/tools/internal/corpus"
)

const (
	// A game is won once one side has been this far ahead for some plies, and
	// drawn once it has been this level.
	winScore, winPlies   = 1100, 6
	drawScore, drawPlies = 25, 24
	// A game with no capture for this long is going nowhere.
	stalePlies = 50
	// One game in playOutEvery is not adjudicated as won, so that mates are learned.
	playOutEvery = 4
)

type generator struct {
	engine  ai.Engine
	random  *rand.Rand
	nodes   int64
	records [][]rules.Move // games to start from, if any
}

func newGenerator(seed uint64, nodes int64) *generator {
	return &generator{engine: ai.Engine{HashMB: 1}, random: rand.New(rand.NewPCG(seed, 0)), nodes: nodes}
}

func (g *generator) search(line *rules.Line, nodes int64) ai.Result {
	return g.engine.Search(context.Background(), ai.Params{Line: line, Limits: ai.Limits{EnoughNodes: nodes, Nodes: 8 * nodes}})
}

func (g *generator) game() corpus.Game {
	for {
		if position, ok := g.start(); ok && rules.NewLine(position).Outcome().Result == rules.Undecided {
			return g.play(position)
		}
	}
}

func (g *generator) play(start rules.Position) corpus.Game {
	game, line := corpus.Game{Start: start}, rules.NewLine(start)
	playOut := g.random.IntN(playOutEvery) == 0
	ahead, level := 0, 0
	for game.Result == rules.Undecided {
		found, mover := g.search(line, g.nodes), line.Turn()
		score := found.Score()
		game.Plies = append(game.Plies, corpus.Ply{Move: found.Move(), Score: score})
		line.Push(found.Move())
		ahead, level = streak(ahead, max(score, -score) >= winScore), streak(level, max(score, -score) <= drawScore)
		game.Result = line.Outcome().Result
		switch {
		case game.Result != rules.Undecided:
		case !playOut && ahead >= winPlies && score > 0:
			game.Result = rules.WinFor(mover)
		case min(level, line.LimitCount()) >= drawPlies || line.LimitCount() >= stalePlies:
			game.Result = rules.Draw
		}
	}
	return game
}

func streak(length int, goesOn bool) int {
	if goesOn {
		return length + 1
	}
	return 0
}
