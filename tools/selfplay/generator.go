package main

import (
	"context"
	"math/rand/v2"

	"chuhe/internal/ai"
	"chuhe/rules"
	"chuhe/tools/internal/corpus"
)

const (
	maxOpeningScore = 500
	// A game is won once one side has been this far ahead for some plies, and
	// drawn once it has been this level.
	winScore, winPlies   = 1100, 6
	drawScore, drawPlies = 25, 24
	// A game with no capture for this long is going nowhere.
	stalePlies = 70
	// One game in playOutEvery is not adjudicated as won, so that mates are learned.
	playOutEvery = 4
	// One game in endingEvery starts from an ending, as few reach one by play.
	endingEvery = 4
)

type generator struct {
	engine ai.Engine
	random *rand.Rand
	nodes  int64
}

func newGenerator(seed uint64, nodes int64) *generator {
	return &generator{engine: ai.Engine{HashMB: 1}, random: rand.New(rand.NewPCG(seed, 0)), nodes: nodes}
}

func (g *generator) search(line *rules.Line, nodes int64) ai.Result {
	return g.engine.Search(context.Background(), ai.Params{Line: line, Limits: ai.Limits{EnoughNodes: nodes, Nodes: 8 * nodes}})
}

func (g *generator) game() corpus.Game {
	start := g.opening
	if g.random.IntN(endingEvery) == 0 {
		start = g.ending
	}
	for {
		if position, ok := start(); ok && rules.NewLine(position).Outcome().Result == rules.Undecided {
			return g.play(position)
		}
	}
}

// opening mixes searched and random moves, at times after taking off a piece.
func (g *generator) opening() (rules.Position, bool) {
	setup := rules.Start().Setup()
	for g.random.IntN(2) == 0 {
		setup.Board[g.random.IntN(rules.NumPoints)] = rules.NoPiece
	}
	position, err := setup.Position()
	if err != nil {
		return position, false
	}
	line := rules.NewLine(position)
	for range 4 + g.random.IntN(14) {
		moves := line.Position().LegalMoves()
		if len(moves) == 0 {
			return position, false
		}
		m := moves[g.random.IntN(len(moves))]
		if g.random.IntN(5) >= 2 {
			m = g.search(line, g.nodes/8+1).Move()
		}
		line.Push(m)
	}
	score := g.search(line, g.nodes).Score()
	return line.Position(), max(score, -score) <= maxOpeningScore
}

// ending scatters a few attackers and any number of defenders.
func (g *generator) ending() (rules.Position, bool) {
	setup := rules.Setup{Turn: rules.Color(g.random.IntN(2))}
	attackers := []rules.Kind{rules.Chariot, rules.Horse, rules.Cannon, rules.Soldier, rules.Soldier}
	most := 1 + g.random.IntN(4)
	for _, c := range []rules.Color{rules.Red, rules.Black} {
		g.scatter(&setup, rules.NewPiece(c, rules.General), 1)
		g.scatter(&setup, rules.NewPiece(c, rules.Advisor), min(g.random.IntN(4), 2))
		g.scatter(&setup, rules.NewPiece(c, rules.Elephant), min(g.random.IntN(4), 2))
		for range most - g.random.IntN(2) {
			g.scatter(&setup, rules.NewPiece(c, attackers[g.random.IntN(len(attackers))]), 1)
		}
	}
	position, err := setup.Position()
	return position, err == nil
}

func (g *generator) scatter(setup *rules.Setup, piece rules.Piece, count int) {
	for count > 0 {
		if pt := rules.Point(g.random.IntN(rules.NumPoints)); piece.CanStand(pt) && setup.Board[pt] == rules.NoPiece {
			setup.Board[pt] = piece
			count--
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
		switch game.Result = line.Outcome().Result; {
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
